#include "core/profile/folded.h"

#include <string.h>

enum { WHOLE_STACKS = 400, WHOLE_BYTES = 96 << 10, LEAVES = 400 };

struct Fold {
    GHashTable *stacks; /* from frames to a FoldedStack, whose cost is a weight */
    double weight;
    int samples;
};

Fold *fold_new(void) {
    Fold *fold = g_new0(Fold, 1);
    fold->stacks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return fold;
}

void fold_free(Fold *fold) {
    g_hash_table_unref(fold->stacks);
    g_free(fold);
}

void fold_add(Fold *fold, const char *frames, double weight) {
    FoldedStack *stack = g_hash_table_lookup(fold->stacks, frames);
    if (!stack) {
        stack = g_new0(FoldedStack, 1);
        stack->frames = g_strdup(frames);
        g_hash_table_insert(fold->stacks, stack->frames, stack);
    }
    stack->cost += weight;
    fold->weight += weight;
    fold->samples++;
}

const char *folded_leaf(const char *frames) {
    const char *separator = strrchr(frames, ';');
    return separator ? separator + 1 : frames;
}

static int compare_stacks(const void *left, const void *right) {
    const FoldedStack *one = left;
    const FoldedStack *other = right;
    return one->cost > other->cost   ? -1
           : one->cost < other->cost ? 1
                                     : strcmp(one->frames, other->frames);
}

static GList *dearest_first(const Fold *fold) {
    return g_list_sort(g_hash_table_get_values(fold->stacks), compare_stacks);
}

void fold_finish(const Fold *fold, double cost, Sampling *sampling) {
    double scale = cost / fold->weight;
    sampling->samples = fold->samples;
    g_autoptr(Fold) leaves = fold_new();
    g_autoptr(GList) stacks = dearest_first(fold);
    size_t bytes = 0;
    for (const GList *at = stacks; at; at = at->next) {
        const FoldedStack *stack = at->data;
        bytes += strlen(stack->frames);
        if (bytes <= WHOLE_BYTES && sampling->stacks->len < WHOLE_STACKS) {
            run_add_stack(sampling, stack->frames, stack->cost * scale);
        } else {
            g_autofree char *cut = g_strconcat(FOLDED_REST ";", folded_leaf(stack->frames), NULL);
            fold_add(leaves, cut, stack->cost);
        }
    }
    g_autoptr(GList) cut_stacks = dearest_first(leaves);
    int kept = 0;
    double rest = 0;
    for (const GList *at = cut_stacks; at; at = at->next) {
        const FoldedStack *stack = at->data;
        if (kept++ < LEAVES)
            run_add_stack(sampling, stack->frames, stack->cost * scale);
        else
            rest += stack->cost;
    }
    if (rest > 0)
        run_add_stack(sampling, FOLDED_REST, rest * scale);
}
