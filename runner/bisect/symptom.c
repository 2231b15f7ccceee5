#include "runner/bisect/symptom.h"

#include "core/verdict/judge.h"

/* A change of this much is plain in a few forks, however much larger another row's is. */
#define PLAIN_RATIO 2.0

static const Workload *find_workload(const Plan *plan, const char *name) {
    for (guint i = 0; i < plan->workloads->len; i++)
        if (g_str_equal(((const Workload *)plan->workloads->pdata[i])->name, name))
            return plan->workloads->pdata[i];
    return NULL;
}

/* What the row's forks spent on its size, or on the whole ladder for growth. */
static double seconds_to_decide(const Comparison *comparison) {
    const Row *row = comparison->head.row;
    const GPtrArray *forks = comparison->head.trial->forks;
    double seconds = 0;
    for (guint i = 0; i < forks->len; i++) {
        const Fork *fork = forks->pdata[i];
        for (guint j = 0; fork->block < row->blocks && j < fork->measurements->len; j++) {
            const Measurement *taken = fork->measurements->pdata[j];
            if (taken->metric == metric_sampled(row->metric) &&
                (taken->size == row->size || row->metric == METRIC_GROWTH))
                seconds += taken->seconds;
        }
    }
    return seconds;
}

static int rank(const Comparison *comparison) {
    /* An exact count needs one fork a step. A bound takes a whole deadline in each fork. */
    if (isnan(comparison->ratio.high))
        return 2;
    return comparison->head.row->metric != METRIC_INSTRUCTIONS;
}

static bool is_cheaper(const Comparison *one, const Comparison *other) {
    return rank(one) != rank(other) ? rank(one) < rank(other)
                                    : seconds_to_decide(one) < seconds_to_decide(other);
}

bool symptom_choose(const Run *run, const Plan *plan, Symptom *symptom) {
    g_autoptr(GArray) comparisons = judge_run(run);
    const Comparison *rows = (const void *)comparisons->data;
    double largest = 1;
    for (guint i = 0; i < comparisons->len; i++)
        if (rows[i].verdict == VERDICT_REGRESSED)
            largest = fmax(largest, rows[i].ratio.value);
    /* A far smaller change than the largest may well be another commit's. */
    double least = fmin(sqrt(largest), PLAIN_RATIO);
    const Comparison *best = NULL;
    for (guint i = 0; i < comparisons->len; i++)
        if (rows[i].verdict == VERDICT_REGRESSED && rows[i].ratio.value >= least &&
            (!best || is_cheaper(&rows[i], best)))
            best = &rows[i];
    if (best)
        *symptom = (Symptom){find_workload(plan, best->head.trial->name), best->head.row->size,
                             best->head.row->metric, best->ratio.value, best->head.row->threshold};
    return best != NULL;
}

double symptom_midpoint(const Symptom *symptom) {
    return sqrt(symptom->ratio);
}

json_t *symptom_to_json(const Symptom *symptom) {
    return json_pack("{ss si ss sf sf}", "workload", symptom->workload->name, "size", symptom->size,
                     "metric", metric_names[symptom->metric], "overall_ratio", symptom->ratio,
                     "threshold", symptom->threshold);
}

bool symptom_from_json(json_t *json, const Plan *plan, Symptom *symptom) {
    const char *workload, *metric;
    if (json_unpack(json, "{ss si ss sF sF}", "workload", &workload, "size", &symptom->size,
                    "metric", &metric, "overall_ratio", &symptom->ratio, "threshold",
                    &symptom->threshold) != 0)
        return false;
    symptom->workload = find_workload(plan, workload);
    for (symptom->metric = 0; symptom->metric < METRIC_COUNT; symptom->metric++)
        if (g_str_equal(metric, metric_names[symptom->metric]))
            return symptom->workload != NULL;
    return false;
}

char *symptom_options(const Symptom *symptom) {
    g_autofree char *size = g_strdup_printf(" --size %d", symptom->size);
    return g_strconcat("--only ", symptom->workload->name, " --metric ",
                       metric_names[symptom->metric], symptom->size ? size : NULL, NULL);
}
