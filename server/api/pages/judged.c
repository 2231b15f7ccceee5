#include "server/api/pages/judged.h"

#include "core/profile/culprits.h"
#include "core/report/command.h"
#include "core/report/figures.h"
#include "core/verdict/judge.h"
#include "core/verdict/scores.h"
#include "server/database/query.h"

Judged judged_new(json_t *workloads) {
    return (Judged){workloads, g_ptr_array_new_with_free_func((GDestroyNotify)run_free),
                    g_array_new(false, false, sizeof(Comparison)), json_array()};
}

void judged_clear(Judged *judged) {
    g_array_unref(judged->comparisons);
    g_ptr_array_unref(judged->runs);
    json_decref(judged->rows);
}

static bool is_wanted(const Judged *judged, const char *workload) {
    for (size_t i = 0; i < json_array_size(judged->workloads); i++)
        if (g_str_equal(workload, json_string_value(json_array_get(judged->workloads, i))))
            return true;
    return !judged->workloads;
}

static json_t *fork_values(const Cost *cost, int subject) {
    g_auto(Scores) scores = scores_of_row(cost->trial, cost->row, subject);
    json_t *values = json_array();
    for (guint i = 0; i < scores.values->len; i++) {
        double score = scores_values(&scores)[i];
        json_array_append_new(
            values, json_real_or_null(cost->row->metric == METRIC_GROWTH ? score : pow(10, score)));
    }
    return values;
}

/* The note leaves the reason out, since a visitor may read the one and not the other. */
static void add_details(json_t *row, Comparison comparison) {
    comparison.reason = NULL;
    g_autofree char *note = figures_note(&comparison);
    json_object_update_new(row, json_pack("{ss? so so}", "note", note, "base_forks",
                                          fork_values(&comparison.base, 0), "head_forks",
                                          fork_values(&comparison.head, 1)));
}

static void add_costs(const Judged *judged, const Run *run) {
    g_autoptr(GArray) costs = cost_of_run(run, 0);
    for (guint i = 0; i < costs->len; i++)
        json_array_append_new(judged->rows, cost_to_json(&g_array_index(costs, Cost, i)));
}

static Verdict verdict_of(const json_t *row) {
    Verdict verdict = 0;
    while (verdict < VERDICT_SAME &&
           g_strcmp0(verdict_names[verdict], query_column(row, "verdict")))
        verdict++;
    return verdict;
}

void judged_add(Judged *judged, Run *run, const json_t *kept) {
    if (run)
        g_ptr_array_add(judged->runs, run);
    if (run && run->subjects->len == 1) {
        add_costs(judged, run);
        return;
    }
    g_autoptr(GArray) fresh = run ? judge_run(run) : NULL;
    size_t count = kept || !fresh ? json_array_size(kept) : fresh->len;
    bool has_forks = fresh && fresh->len == count;
    for (size_t i = 0; i < count; i++) {
        Comparison comparison = has_forks ? g_array_index(fresh, Comparison, i) : (Comparison){0};
        g_autoptr(json_t) row =
            kept ? json_incref(json_array_get(kept, i)) : comparison_to_json(&comparison);
        if (!is_wanted(judged, query_column(row, "workload")))
            continue;
        comparison.verdict = verdict_of(row);
        if (has_forks)
            add_details(row, comparison);
        json_array_append(judged->rows, row);
        g_array_append_val(judged->comparisons, comparison);
    }
}

/* An alert that a search of the history found may show no change between its two points. */
static char *reproduce(const Judged *judged) {
    Verdict last = judged->workloads ? VERDICT_SAME : VERDICT_FAILED;
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    for (Verdict verdict = 0; verdict <= last && !changed->len; verdict++)
        for (guint i = 0; i < judged->comparisons->len; i++) {
            Comparison *comparison = &g_array_index(judged->comparisons, Comparison, i);
            if (comparison->verdict == verdict && comparison->head.trial)
                g_ptr_array_add(changed, comparison);
        }
    return changed->len ? command_reproduce_run(judged->runs->pdata[0], changed, false) : NULL;
}

static json_t *stacks_to_json(const Sampling *sampling) {
    json_t *stacks = json_array();
    for (guint i = 0; i < sampling->stacks->len; i++) {
        const FoldedStack *stack = sampling->stacks->pdata[i];
        json_array_append_new(stacks,
                              json_pack("{ss sf}", "frames", stack->frames, "cost", stack->cost));
    }
    return stacks;
}

static json_t *profiles_to_json(const Judged *judged) {
    json_t *profiles = json_array();
    const Trial *last = NULL;
    for (guint i = 0; i < judged->comparisons->len; i++) {
        const Trial *trial = g_array_index(judged->comparisons, Comparison, i).head.trial;
        const Profile *profile = trial && trial != last ? trial->profile : NULL;
        last = trial;
        if (profile)
            json_array_append_new(profiles,
                                  json_pack("{ss si sb so so so}", "workload", trial->name, "size",
                                            profile->size, "improved", profile->improved,
                                            "culprits", culprits_to_json(profile), "base",
                                            stacks_to_json(profile->base), "head",
                                            stacks_to_json(profile->head)));
    }
    return profiles;
}

json_t *judged_to_json(const Judged *judged) {
    static const char *const statuses[] = {
        [STATUS_OK] = "ok", [STATUS_REGRESSED] = "regressed", [STATUS_INCOMPLETE] = "incomplete"};
    const Run *run = judged->runs->len ? judged->runs->pdata[0] : NULL;
    Tally tally = comparison_tally(judged->comparisons);
    g_autofree char *headline = judged->comparisons->len ? figures_headline(&tally) : NULL;
    g_autofree char *command = reproduce(judged);
    json_t *subjects = json_array();
    for (guint i = 0; run && i < run->subjects->len; i++)
        json_array_append_new(subjects, record_to_json(&subject_shape, run->subjects->pdata[i]));
    return json_pack("{ss? ss? sb so ss? ss? ss? sO so*}", "headline", headline, "status",
                     headline ? statuses[tally_status(&tally, false)] : NULL, "paired",
                     run && run->paired, "subjects", subjects, "host", run ? run->host->name : NULL,
                     "kernel", run ? run->host->kernel : NULL, "reproduce", command, "rows",
                     judged->rows, "profiles", judged->workloads ? profiles_to_json(judged) : NULL);
}
