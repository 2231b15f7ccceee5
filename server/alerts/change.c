#include "server/alerts/change.h"

static const char *const cause_names[] = {"step", "drift", "failure"};
static const char *const standing_names[] = {"doubtful", "dismissed", "reported", "recovery"};

bool span_runs_forward(Span span) {
    return span.base.id && span.base.place < span.head.place;
}

static gint64 after(Span span) {
    return span_runs_forward(span) ? span.base.place : span.head.place - 1;
}

bool span_overlaps(Span one, Span other) {
    return after(one) < other.head.place && after(other) < one.head.place;
}

bool span_holds(Span outer, Span inner) {
    return after(outer) <= after(inner) && inner.head.place <= outer.head.place;
}

bool span_equals(Span one, Span other) {
    return span_holds(one, other) && span_holds(other, one);
}

Span span_meet(Span one, Span other) {
    return (Span){after(one) >= after(other) ? one.base : other.base,
                  one.head.place <= other.head.place ? one.head : other.head};
}

Span span_from_row(const json_t *row) {
    return (Span){{query_integer(row, "base_revision_id"), query_integer(row, "base_place")},
                  {query_integer(row, "revision_id"), query_integer(row, "place")}};
}

/* The column holds only what this program wrote. */
static int choice(const json_t *row, const char *column, const char *const *names, int count) {
    for (int index = 0; index < count; index++)
        if (g_str_equal(names[index], query_column(row, column)))
            return index;
    g_assert_not_reached();
}

Change *change_from_row(gint64 series_id, const json_t *row) {
    Change *change = g_new(Change, 1);
    *change = (Change){
        .id = query_integer(row, "id"),
        .series_id = series_id,
        .alert_id = query_integer(row, "alert_id"),
        .cause = choice(row, "cause", cause_names, G_N_ELEMENTS(cause_names)),
        .verdict = choice(row, "verdict", verdict_names, VERDICT_COUNT),
        .standing = choice(row, "standing", standing_names, G_N_ELEMENTS(standing_names)),
        .span = span_from_row(row),
        .recovered = {query_integer(row, "recovered_revision_id"),
                      query_integer(row, "recovered_place")},
        .figures = json_incref(json_object_get(row, "figures")),
        .pending = query_is(row, "pending"),
        .denied = query_is(row, "denied"),
        .changed = query_is(row, "relapsed"),
    };
    return change;
}

static json_t *id_to_json(gint64 id) {
    return id ? json_integer(id) : json_null();
}

json_t *change_to_json(const Change *change) {
    return json_pack("{so so ss ss ss so so so sO}", "id", id_to_json(change->id), "series",
                     id_to_json(change->series_id), "cause", cause_names[change->cause], "verdict",
                     verdict_names[change->verdict], "standing", standing_names[change->standing],
                     "base", id_to_json(change->span.base.id), "head",
                     id_to_json(change->span.head.id), "recovered",
                     id_to_json(change->recovered.id), "figures", change->figures);
}

void change_free(Change *change) {
    json_decref(change->figures);
    g_free(change);
}

double change_harm(const Change *change) {
    double size = fabs(log(query_real(change->figures, "ratio")));
    return change->verdict == VERDICT_IMPROVED ? -size : size;
}

double change_error(const Change *change) {
    double width = log(query_real(change->figures, "high") / query_real(change->figures, "low"));
    return isfinite(width) ? width / 2 : INFINITY;
}

bool change_is_used_up(const Change *whole, double rest, double error) {
    return rest <= log(query_real(whole->figures, "threshold")) ||
           rest <= fmin(error, fabs(change_harm(whole)) / 4);
}

bool change_is_ruled_out(double ratio, double low, double high) {
    double least = log(ratio > 1 ? low : high) / log(ratio);
    double most = log(ratio > 1 ? high : low) / log(ratio);
    return most < 0.75 && (least + most) / 2 < 0.5;
}
