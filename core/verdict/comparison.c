#include "core/verdict/comparison.h"

#include "core/profile/culprits.h"

const char *const verdict_names[VERDICT_COUNT] = {"regressed",    "improved",    "failed",
                                                  "inconclusive", "unsupported", "same"};

bool comparison_shows_change(const Comparison *comparison, Estimate ratio) {
    double threshold = comparison->head.row->threshold;
    return (ratio.low > 1 && ratio.value > threshold) ||
           (ratio.high < 1 && ratio.value < 1 / threshold);
}

bool comparison_shows_same(const Comparison *comparison, Estimate ratio) {
    double threshold = comparison->head.row->threshold;
    return ratio.low >= 1 / threshold && ratio.high <= threshold;
}

bool comparison_is_worse(const Comparison *comparison) {
    return comparison->head.trial->higher_is_better ? comparison->ratio.value < 1
                                                    : comparison->ratio.value > 1;
}

Verdict comparison_change(const Comparison *comparison) {
    return comparison_is_worse(comparison) ? VERDICT_REGRESSED : VERDICT_IMPROVED;
}

json_t *comparison_to_json(const Comparison *comparison) {
    json_t *json = cost_row_to_json(&comparison->head);
    json_object_set_new(json, "base", json_real_or_null(comparison->base.estimate.value));
    json_object_set_new(json, "head", json_real_or_null(comparison->head.estimate.value));
    json_object_set_new(json, "ratio", json_real_or_null(comparison->ratio.value));
    json_object_set_new(json, "low", json_real_or_null(comparison->ratio.low));
    json_object_set_new(json, "high", json_real_or_null(comparison->ratio.high));
    json_object_set_new(json, "forks", json_integer(comparison->forks));
    json_object_set_new(json, "verdict", json_string(verdict_names[comparison->verdict]));
    json_object_set_new(json, "reason", json_text_or_null(comparison->reason));
    if (culprits_known(comparison))
        json_object_set_new(json, "culprits", culprits_to_json(comparison->head.trial->profile));
    return json;
}

Tally comparison_tally(const GArray *comparisons) {
    Tally tally = {0};
    for (guint i = 0; i < comparisons->len; i++) {
        const Comparison *comparison = &g_array_index(comparisons, Comparison, i);
        tally.rows[comparison->verdict]++;
        tally.lost_support += comparison->lost_support;
        tally.suspects += comparison->suspect && comparison_is_worse(comparison);
        tally.advisory += comparison->advisory;
        tally.too_few_forks += comparison->too_few_forks;
    }
    return tally;
}

Status status_worse(Status one, Status other) {
    static const int ranks[] = {
        [STATUS_INCOMPLETE] = 1, [STATUS_REGRESSED] = 2, [STATUS_USAGE] = 3};
    return ranks[one] > ranks[other] ? one : other;
}

Status tally_status(const Tally *tally, bool strict) {
    if (tally->rows[VERDICT_REGRESSED])
        return STATUS_REGRESSED;
    bool decided = tally->rows[VERDICT_IMPROVED] || tally->rows[VERDICT_SAME] || tally->advisory;
    bool doubtful = tally->rows[VERDICT_INCONCLUSIVE] > tally->advisory;
    if (tally->rows[VERDICT_FAILED] || tally->lost_support || !decided || (strict && doubtful))
        return STATUS_INCOMPLETE;
    return STATUS_OK;
}
