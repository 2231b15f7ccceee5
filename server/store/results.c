#include "server/store/results.h"

#include "core/verdict/judge.h"

/* Takes `json`. */
static char *to_text(json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT | JSON_MEASURED);
    json_decref(json);
    return text;
}

char *results_subject(const Subject *subject) {
    return to_text(record_to_json(&subject_shape, subject));
}

char *results_points(const Run *run, int subject) {
    g_autoptr(GArray) costs = cost_of_run(run, subject);
    json_t *points = json_array();
    for (guint i = 0; i < costs->len; i++) {
        Cost cost = g_array_index(costs, Cost, i);
        if (cost.outcome != OUTCOME_OK)
            cost.estimate = ESTIMATE_UNKNOWN;
        json_t *point = cost_to_json(&cost);
        json_object_set_new(point, "definition", json_string(cost.trial->definition));
        json_array_append_new(points, point);
    }
    return to_text(points);
}

char *results_verdicts(const Run *run, bool *regressed) {
    g_autoptr(GArray) comparisons = judge_run(run);
    json_t *verdicts = json_array();
    for (guint i = 0; i < comparisons->len; i++)
        json_array_append_new(verdicts,
                              comparison_to_json(&g_array_index(comparisons, Comparison, i)));
    *regressed = comparison_tally(comparisons).rows[VERDICT_REGRESSED] > 0;
    return to_text(verdicts);
}
