#include "core/profile/culprits.h"

#include "core/profile/folded.h"

#include <string.h>

/* In standard errors. A profile has some hundred functions, so two would let a few through. */
#define LEAST_DIFFERENCE 3.0

typedef struct {
    double cost;
    const FoldedStack *dearest;
} Share;

bool culprits_wanted(const Comparison *comparison) {
    Metric metric = comparison->head.row->metric;
    return comparison->verdict <= VERDICT_IMPROVED &&
           (metric == METRIC_TIME || metric == METRIC_INSTRUCTIONS || metric == METRIC_GROWTH);
}

bool culprits_known(const Comparison *comparison) {
    const Profile *profile = comparison->head.trial->profile;
    return profile && culprits_wanted(comparison) &&
           profile->improved == (comparison->verdict == VERDICT_IMPROVED);
}

/* Maps each leaf to its Share, and gives the cost that one sample stands for. */
static GHashTable *share_out(const Sampling *sampling, double *sample_cost) {
    GHashTable *shares = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    *sample_cost = 0;
    for (guint i = 0; i < sampling->stacks->len; i++) {
        const FoldedStack *stack = sampling->stacks->pdata[i];
        const char *leaf = folded_leaf(stack->frames);
        Share *share = g_hash_table_lookup(shares, leaf);
        if (!share)
            g_hash_table_insert(shares, (char *)leaf, share = g_new0(Share, 1));
        share->cost += stack->cost;
        if (!share->dearest || stack->cost > share->dearest->cost)
            share->dearest = stack;
        *sample_cost += stack->cost / sampling->samples;
    }
    return shares;
}

static int compare_culprits(const void *left, const void *right) {
    const Culprit *one = left;
    const Culprit *other = right;
    double lead = fabs(one->head - one->base) - fabs(other->head - other->base);
    return lead > 0 ? -1 : lead < 0 ? 1 : strcmp(one->function, other->function);
}

GArray *culprits_rank(const Profile *profile) {
    bool improved = profile->improved;
    double slow_sample;
    double fast_sample;
    g_autoptr(GHashTable) slow = share_out(improved ? profile->base : profile->head, &slow_sample);
    g_autoptr(GHashTable) fast = share_out(improved ? profile->head : profile->base, &fast_sample);
    GArray *culprits = g_array_new(false, false, sizeof(Culprit));
    GHashTableIter each;
    g_hash_table_iter_init(&each, slow);
    for (void *function, *value; g_hash_table_iter_next(&each, &function, &value);) {
        const Share *share = value;
        const Share *other = g_hash_table_lookup(fast, function);
        double more = share->cost;
        double less = other ? other->cost : 0;
        /* The number of samples in a function is close to a Poisson count. */
        double error = sqrt(more * slow_sample + less * fast_sample);
        Culprit culprit = {function, improved ? more : less, improved ? less : more,
                           share->dearest->frames};
        if (more - less > LEAST_DIFFERENCE * error && strcmp(function, FOLDED_REST) != 0)
            g_array_append_val(culprits, culprit);
    }
    g_array_sort(culprits, compare_culprits);
    return g_array_set_size(culprits, MIN(culprits->len, CULPRITS_MAX));
}

json_t *culprits_to_json(const Profile *profile) {
    g_autoptr(GArray) culprits = culprits_rank(profile);
    json_t *list = json_array();
    for (guint i = 0; i < culprits->len; i++) {
        const Culprit *culprit = &g_array_index(culprits, Culprit, i);
        json_array_append_new(list, json_pack("{s:o, s:f, s:f, s:o}", "function",
                                              json_text_or_null(culprit->function), "base",
                                              culprit->base, "head", culprit->head, "stack",
                                              json_text_or_null(culprit->stack)));
    }
    return list;
}
