#include "server/scan/stretch.h"

#include <gsl/gsl_statistics_double.h>

enum {
    RECENT_POINTS = 120,
    EARLIEST_POINTS = 20,
    SHOWN_POINTS = 30,
    /* A revision gets its ratio to the anchor some time after its value. */
    NIGHTS_WITHOUT_ANCHOR = 3,
};

/* The columns of scans/recent.sql. */
enum { REVISION, PLACE, VALUE, ANCHOR_RATIO, PAIRED_LOW, PAIRED_HIGH, SETTING, DEFINITION, ANCHOR };

static double real_at(const PGresult *rows, int row, int column) {
    return PQgetisnull(rows, row, column) ? NAN
                                          : g_ascii_strtod(PQgetvalue(rows, row, column), NULL);
}

static bool same(const PGresult *rows, int one, int other, int column) {
    return g_str_equal(PQgetvalue(rows, one, column), PQgetvalue(rows, other, column));
}

/* The row after the last one of this row's revision. */
static int next_revision(const PGresult *rows, int row) {
    int next = row + 1;
    while (next < PQntuples(rows) && same(rows, row, next, REVISION))
        next++;
    return next;
}

/* The newest row with a ratio to the anchor, if that is recent; otherwise the newest with a value.
 */
static int find_model(const PGresult *rows) {
    int valued = -1;
    for (int row = 0, nights = 0; row < PQntuples(rows) && nights < NIGHTS_WITHOUT_ANCHOR; row++) {
        if (!PQgetisnull(rows, row, ANCHOR))
            return row;
        if (PQgetisnull(rows, row, VALUE))
            continue;
        valued = valued < 0 ? row : valued;
        nights += next_revision(rows, row) == row + 1;
    }
    return valued;
}

static double log_at(const Stretch *stretch, const PGresult *rows, int row, bool exponents) {
    if (stretch->anchor)
        return log(real_at(rows, row, ANCHOR_RATIO));
    return exponents ? real_at(rows, row, VALUE) * G_LN10 : log(real_at(rows, row, VALUE));
}

/* Puts the revisions that are like row `model` before the samples that the stretch has. Returns
 * false if it met one that is not. */
static bool take_rows(Stretch *stretch, const PGresult *rows, int model, bool exponents) {
    int condition = stretch->anchor ? ANCHOR : SETTING;
    bool adjoins = false;
    for (int first = model, next; first < PQntuples(rows); first = next) {
        Sample sample = {{g_ascii_strtoll(PQgetvalue(rows, first, REVISION), NULL, 10),
                          g_ascii_strtoll(PQgetvalue(rows, first, PLACE), NULL, 10)},
                         NAN,
                         real_at(rows, first, PAIRED_LOW),
                         real_at(rows, first, PAIRED_HIGH)};
        double sum = 0;
        int count = 0;
        bool differs = false;
        next = next_revision(rows, first);
        for (int row = first; row < next; row++) {
            double logarithm = log_at(stretch, rows, row, exponents);
            bool alike = same(rows, model, row, condition) && same(rows, model, row, DEFINITION);
            differs |= isfinite(logarithm) && !alike;
            if (isfinite(logarithm) && alike) {
                sample.value = real_at(rows, row, VALUE);
                sum += logarithm;
                count++;
            }
        }
        if (differs && !count)
            return false;
        /* A paired run spans only the way from the revision before. */
        if (!adjoins && stretch->samples->len) {
            Sample *later = &g_array_index(stretch->samples, Sample, 0);
            later->paired_low = later->paired_high = NAN;
        }
        adjoins = count > 0;
        if (count) {
            g_array_prepend_val(stretch->samples, sample);
            g_array_prepend_vals(stretch->logs, &(double){sum / count}, 1);
        }
    }
    return true;
}

static json_t *recent_values(const PGresult *rows) {
    json_t *values = json_array();
    for (int row = 0; row < PQntuples(rows) && json_array_size(values) < SHOWN_POINTS;
         row = next_revision(rows, row))
        json_array_insert_new(values, 0, json_real_or_null(real_at(rows, row, VALUE)));
    return values;
}

bool stretch_read(Connection *connection, gint64 series_id, bool exponents, const char *abandoned,
                  Stretch *stretch, GError **error) {
    *stretch = (Stretch){g_array_new(false, false, sizeof(Sample)),
                         g_array_new(false, false, sizeof(double))};
    g_autoptr(PGresult) rows =
        query_result(connection, "scans/recent",
                     VALUES(NUMBER(series_id), NUMBER(RECENT_POINTS), abandoned), error);
    if (!rows)
        return false;
    stretch->recent = recent_values(rows);
    int model = find_model(rows);
    if (model < 0)
        return true;
    stretch->anchor =
        PQgetisnull(rows, model, ANCHOR) ? NULL : g_strdup(PQgetvalue(rows, model, ANCHOR));
    stretch->definition = g_strdup(PQgetvalue(rows, model, DEFINITION));
    stretch->cut_short =
        take_rows(stretch, rows, model, exponents) && PQntuples(rows) == RECENT_POINTS;
    return true;
}

guint stretch_drop_between(Stretch *stretch, gint64 after, gint64 before) {
    guint first = 0;
    while (first < stretch->samples->len && stretch_sample(stretch, first)->spot.place <= after)
        first++;
    guint end = first;
    while (end < stretch->samples->len && stretch_sample(stretch, end)->spot.place < before)
        end++;
    g_array_remove_range(stretch->samples, first, end - first);
    g_array_remove_range(stretch->logs, first, end - first);
    return end - first;
}

bool stretch_begin_at(Connection *connection, gint64 series_id, gint64 since, const char *abandoned,
                      Stretch *stretch, GError **error) {
    if (stretch_drop_between(stretch, G_MININT64, since) || !stretch->cut_short)
        return true;
    g_autoptr(PGresult) rows = query_result(
        connection, "scans/earliest",
        VALUES(NUMBER(series_id), NUMBER(EARLIEST_POINTS), abandoned, stretch->anchor,
               stretch->definition, NUMBER(since), NUMBER(stretch_sample(stretch, 0)->spot.place)),
        error);
    if (rows)
        take_rows(stretch, rows, 0, false);
    return rows != NULL;
}

double stretch_level(const Stretch *stretch, size_t first, size_t count) {
    g_autofree double *logs = g_memdup2(stretch_logs(stretch) + first, count * sizeof *logs);
    return gsl_stats_median(logs, 1, count);
}

void stretch_clear(Stretch *stretch) {
    g_clear_pointer(&stretch->samples, g_array_unref);
    g_clear_pointer(&stretch->logs, g_array_unref);
    g_free(stretch->anchor);
    g_free(stretch->definition);
    json_decref(stretch->recent);
}
