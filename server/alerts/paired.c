#include "server/alerts/paired.h"

#include "server/alerts/filing.h"
#include "server/alerts/hindsight.h"
#include "server/alerts/recovery.h"

typedef struct {
    Ledger *ledger;
    const Run *run;
    bool backfill;          /* later revisions have been measured */
    GHashTable *recovering; /* the alerts of the regressions that this run undid */
} Review;

static json_t *figures_of(const Review *review, const Comparison *row) {
    static const char *const keys[] = {"base",      "head",  "ratio",  "low",     "high",
                                       "threshold", "forks", "reason", "culprits"};
    g_autoptr(json_t) all = comparison_to_json(row);
    json_t *figures = json_pack("{ss ss}", "source", "paired", "run", review->run->id);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        json_object_set(figures, keys[i], json_object_get(all, keys[i]));
    return figures;
}

static bool is_change(const Comparison *row) {
    return row->verdict == VERDICT_REGRESSED || row->verdict == VERDICT_IMPROVED;
}

static bool is_failure(const Comparison *row) {
    return row->lost_support ||
           (row->verdict == VERDICT_FAILED && row->head.outcome > OUTCOME_UNSUPPORTED);
}

static void read_outcome(GPtrArray *changes, const Comparison *row, const Change *found) {
    bool known = false;
    for (guint i = 0; i < changes->len; i++) {
        Change *change = changes->pdata[i];
        if (change->cause != CAUSE_FAILURE || change->recovered.id)
            continue;
        known = true;
        if (row->head.outcome == OUTCOME_OK) {
            change->recovered = found->span.head;
            change->changed = true;
        }
    }
    if (!known && is_failure(row)) {
        Change *failure = ledger_add(changes, found);
        failure->cause = CAUSE_FAILURE;
        failure->standing = STANDING_REPORTED;
    }
}

/* The run looked where the change was thought to be, and did not find it. */
static void read_absence(const Review *review, Change *change, const Comparison *row) {
    Span span = review->ledger->span;
    if (change->cause != CAUSE_STEP || !span_runs_forward(span) ||
        !span_holds(change->span, span) ||
        !change_is_ruled_out(query_real(change->figures, "ratio"), row->ratio.low, row->ratio.high))
        return;
    if (span_equals(change->span, span)) {
        if (change->standing == STANDING_DOUBTFUL ||
            (change->standing == STANDING_REPORTED && !points_come_from(review->run)))
            change->standing = STANDING_DISMISSED;
    } else if (span.base.id == change->span.base.id) {
        change->span.base = span.head;
    } else if (span.head.id == change->span.head.id) {
        change->span.head = span.base;
    }
    change->changed = true;
    g_hash_table_add(review->ledger->disproven,
                     ledger_row_key(row->head.trial->name, row->head.row->size,
                                    metric_names[row->head.row->metric]));
}

static void read_row(const Review *review, GPtrArray *changes, const Comparison *row,
                     const Change *found) {
    if (points_come_from(review->run) && !review->backfill)
        read_outcome(changes, row, found);
    for (guint i = 0; i < changes->len; i++)
        if (((Change *)changes->pdata[i])->verdict != row->verdict)
            read_absence(review, changes->pdata[i], row);
    if (is_change(row))
        ledger_report(review->ledger, changes, found);
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = changes->pdata[i];
        if (change->changed && change->recovered.id == found->span.head.id)
            g_hash_table_add(review->recovering, ID_KEY(change->alert_id));
    }
}

/* When a revert is plain in some of an alert's rows, the others need only go most of the way: half
 * of it if they are too noisy to show a change. */
static void follow_recovery(const Review *review, GPtrArray *changes, const Comparison *row,
                            const Change *found) {
    for (guint i = 0; i < changes->len; i++) {
        Change *change = changes->pdata[i];
        double rest = log(row->ratio.value) / log(query_real(change->figures, "ratio")) + 1;
        if (!recovery_is_awaited(change) || !(rest < (is_change(row) ? 0.1 : 0.5)) ||
            !g_hash_table_contains(review->recovering, ID_KEY(change->alert_id)))
            continue;
        change->recovered = found->span.head;
        change->changed = true;
        Change *newest = changes->pdata[changes->len - 1];
        bool just_added = !newest->id && newest->verdict == VERDICT_IMPROVED;
        if (just_added || !is_change(row)) {
            Change *recovery = just_added ? newest : ledger_add(changes, found);
            recovery->verdict = VERDICT_IMPROVED;
            recovery->standing = STANDING_RECOVERY;
        }
        return;
    }
}

/* Whatever such a run finds is noise. */
static bool compares_subject_with_itself(const Measured *measured) {
    const Subject *base = measured->run->subjects->pdata[0];
    const Subject *head = run_head(measured->run);
    return measured->spots[0].id == measured->spots[1].id &&
           g_str_equal(base->build, head->build) &&
           record_texts_equal(base->arguments, head->arguments) &&
           record_texts_equal(base->agents, head->agents);
}

/* Comparisons that hold only how each row ended. */
static GArray *outcomes_of(const Run *run) {
    g_autoptr(GArray) costs = cost_of_run(run, (int)run->subjects->len - 1);
    GArray *rows = g_array_new(false, false, sizeof(Comparison));
    for (guint i = 0; i < costs->len; i++) {
        Cost cost = g_array_index(costs, Cost, i);
        Comparison row = {.base.estimate = ESTIMATE_UNKNOWN,
                          .head = cost,
                          .ratio = ESTIMATE_UNKNOWN,
                          .verdict = cost.outcome > OUTCOME_UNSUPPORTED ? VERDICT_FAILED
                                                                        : VERDICT_INCONCLUSIVE,
                          .reason = cost.reason};
        g_array_append_val(rows, row);
    }
    return rows;
}

typedef void (*Reader)(const Review *, GPtrArray *changes, const Comparison *, const Change *found);

static bool read_rows(const Review *review, const GArray *rows, const json_t *series,
                      GHashTable *in_play, Reader read, GError **error) {
    for (guint i = 0; i < rows->len; i++) {
        const Comparison *row = &g_array_index(rows, Comparison, i);
        gint64 id = json_integer_value(json_array_get(series, i));
        if (!id ||
            !(is_change(row) || is_failure(row) || g_hash_table_contains(in_play, ID_KEY(id))))
            continue;
        GPtrArray *changes = ledger_open(review->ledger, id, error);
        if (!changes)
            return false;
        g_autoptr(json_t) figures = figures_of(review, row);
        Change found = {.series_id = id,
                        .verdict = row->verdict,
                        .span = review->ledger->span,
                        .figures = figures};
        read(review, changes, row, &found);
        if (review->backfill && row->verdict == VERDICT_REGRESSED &&
            points_come_from(review->run) && span_runs_forward(found.span) &&
            !hindsight_apply(review->ledger, changes, &found, error))
            return false;
    }
    return true;
}

bool paired_file(const Scope *scope, const Measured *measured, const json_t *series,
                 gint64 alert_id, GError **error) {
    const Spot *spots = measured->spots;
    g_auto(Ledger) ledger = ledger_new(scope);
    ledger.run_id = measured->run_id;
    ledger.span = measured->comparisons ? (Span){spots[0], spots[1]} : (Span){.head = spots[0]};
    ledger.bisected_id = measured->run->purpose == PURPOSE_BISECT ? alert_id : 0;
    g_autoptr(json_t) state = query_row(
        scope->connection, "changes/in-play",
        VALUES(SCOPE(scope), NUMBER(ledger.span.base.place), NUMBER(ledger.span.head.place)),
        error);
    if (!state)
        return false;
    g_autoptr(GHashTable) in_play = g_hash_table_new(NULL, NULL);
    const json_t *ids = json_object_get(state, "series");
    for (size_t i = 0; i < json_array_size(ids); i++)
        g_hash_table_add(in_play, ID_KEY(json_integer_value(json_array_get(ids, i))));
    g_autoptr(GHashTable) recovering = g_hash_table_new(NULL, NULL);
    Review review = {&ledger, measured->run, query_is(state, "backfill"), recovering};
    g_autoptr(GArray) rows = measured->comparisons && !compares_subject_with_itself(measured)
                                 ? g_array_ref(measured->comparisons)
                                 : outcomes_of(measured->run);
    return read_rows(&review, rows, series, in_play, read_row, error) &&
           (!g_hash_table_size(recovering) ||
            read_rows(&review, rows, series, in_play, follow_recovery, error)) &&
           filing_finish(&ledger, error);
}
