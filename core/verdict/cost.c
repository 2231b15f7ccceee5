#include "core/verdict/cost.h"

#include "core/history/units.h"
#include "core/run/unit.h"
#include "core/stats/looks.h"
#include "core/verdict/scores.h"

#define COST_TAIL 0.025

/* A fork that ends badly taints the rows that it had not finished. Rows at smaller sizes keep
 * their results when it was only too slow for a larger one. */
static bool taints(const Fork *fork, const Row *row) {
    if (fork->outcome == OUTCOME_OK || (fork->baseline && row->metric != METRIC_OVERHEAD))
        return false;
    if (fork->outcome != OUTCOME_TIMEOUT || !run_unfinished_size(fork))
        return true;
    return row->size >= run_unfinished_size(fork);
}

static Estimate scaled(Estimate estimate, double factor) {
    return (Estimate){estimate.value * factor, estimate.low * factor, estimate.high * factor};
}

static Estimate estimate_cost(const Trial *trial, const Row *row, const Scores *scores) {
    int forks = (int)scores->values->len;
    int trim = trial->unit ? 0 : looks_trim(forks, COST_TAIL);
    Estimate score = estimate_trimmed_mean(scores_values(scores), forks, trim, COST_TAIL);
    if (row->metric == METRIC_GROWTH)
        return score;
    Estimate cost = estimate_power(10, score);
    /* Another tool's cost is the figure that it printed. */
    return trial->unit ? scaled(cost, scores->total / scores->weight / cost.value) : cost;
}

Cost cost_of_row(const Trial *trial, const Row *row, int subject) {
    g_auto(Scores) scores = scores_of_row(trial, row, subject);
    Cost cost = {
        .trial = trial,
        .row = row,
        .estimate = estimate_cost(trial, row, &scores),
        .forks = (int)scores.values->len,
        .reason = row->reason,
    };
    for (guint i = 0; i < trial->forks->len; i++) {
        const Fork *fork = trial->forks->pdata[i];
        if (fork->subject != subject || !taints(fork, row))
            continue;
        bool lone_stall = fork->outcome == OUTCOME_TIMEOUT &&
                          ++cost.timeouts < COST_TIMEOUTS_TO_COUNT && cost.forks;
        if (!lone_stall && fork->outcome > cost.outcome) {
            cost.outcome = fork->outcome;
            cost.reason = fork->reason;
        }
    }
    if (row->stopped == STOP_UNCOUNTABLE && (subject > 0 || !row->head_alone) &&
        cost.outcome == OUTCOME_OK)
        cost.outcome = OUTCOME_UNSUPPORTED;
    return cost;
}

GArray *cost_of_run(const Run *run, int subject) {
    GArray *costs = g_array_new(false, false, sizeof(Cost));
    for (guint i = 0; i < run->workloads->len; i++) {
        const Trial *trial = run->workloads->pdata[i];
        for (guint j = 0; j < trial->rows->len; j++) {
            if (!cost_row_is_reported(trial->rows->pdata[j]))
                continue;
            Cost cost = cost_of_row(trial, trial->rows->pdata[j], subject);
            g_array_append_val(costs, cost);
        }
    }
    return costs;
}

bool cost_row_is_reported(const Row *row) {
    return row->stopped != STOP_TOO_SLOW;
}

const char *cost_unit(const Cost *cost) {
    return cost->trial->unit ? cost->trial->unit : metric_unit(cost->row->metric);
}

json_t *cost_row_to_json(const Cost *cost) {
    return json_pack("{s:s, s:o, s:s?, s:s, s:s, s:b, s:f}", "workload", cost->trial->name, "size",
                     cost->row->size ? json_integer(cost->row->size) : json_null(), "axis",
                     cost->trial->axis, "metric", metric_names[cost->row->metric], "unit",
                     cost_unit(cost), "higher_is_better", cost->trial->higher_is_better,
                     "threshold", cost->row->threshold);
}

json_t *cost_to_json(const Cost *cost) {
    json_t *json = cost_row_to_json(cost);
    const char *unit = unit_standard(cost_unit(cost));
    Estimate estimate = scaled(cost->estimate, units_factor(cost_unit(cost), unit));
    json_object_update_new(
        json, json_pack("{s:s, s:o, s:o, s:o, s:i, s:s, s:o}", "unit", unit, "value",
                        json_real_or_null(estimate.value), "low", json_real_or_null(estimate.low),
                        "high", json_real_or_null(estimate.high), "forks", cost->forks, "outcome",
                        outcome_names[cost->outcome], "reason", json_text_or_null(cost->reason)));
    return json;
}
