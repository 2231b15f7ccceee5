/* Folding keeps every function's cost within a bounded size, and ranking finds what moved. */
#include "core/profile/culprits.h"
#include "core/profile/folded.h"

#include <string.h>

static void fill(Sampling *sampling, double cost, const char *const *stacks, const int *counts) {
    g_autoptr(Fold) fold = fold_new();
    for (; *stacks; stacks++, counts++)
        for (int i = 0; i < *counts; i++)
            fold_add(fold, *stacks, 1);
    fold_finish(fold, cost, sampling);
}

static const char *const stacks[] = {"run;steady", "run;one;search", "run;other;search",
                                     "run;lock",   "run;gone",       NULL};
static const int fast[] = {800, 0, 0, 100, 100};
static const int slow[] = {405, 100, 345, 150, 0};

static void test_ranking(gconstpointer improved) {
    g_autoptr(Profile) profile = profile_new(0, improved != NULL);
    fill(improved ? profile->head : profile->base, 100, stacks, fast);
    fill(improved ? profile->base : profile->head, 200, stacks, slow);
    g_autoptr(GArray) culprits = culprits_rank(profile);
    g_assert_cmpuint(culprits->len, ==, 2);
    if (culprits->len != 2)
        return;
    const Culprit *top = &g_array_index(culprits, Culprit, 0);
    g_assert_cmpstr(top->function, ==, "search");
    g_assert_cmpstr(top->stack, ==, "run;other;search");
    g_assert_cmpfloat_with_epsilon(top->head - top->base, (improved ? -89 : 89), 1e-9);
    g_assert_cmpstr(top[1].function, ==, "lock");
}

static void test_bounds(void) {
    enum { STACKS = 5000, LEAVES = 50 };
    g_autoptr(Fold) fold = fold_new();
    g_autofree char *callers = g_strnfill(1000, 'c');
    for (int i = 0; i < 2 * STACKS; i++) {
        bool rare = i >= STACKS;
        g_autofree char *frames = g_strdup_printf("%s%d;f%d", callers, i, rare ? i : i % LEAVES);
        fold_add(fold, frames, 1);
    }
    g_autoptr(Profile) profile = profile_new(0, false);
    fold_finish(fold, 2 * STACKS, profile->head);
    double total = 0;
    double in_one_leaf = 0;
    size_t bytes = 0;
    for (guint i = 0; i < profile->head->stacks->len; i++) {
        const FoldedStack *stack = profile->head->stacks->pdata[i];
        total += stack->cost;
        in_one_leaf += strcmp(folded_leaf(stack->frames), "f7") == 0 ? stack->cost : 0;
        bytes += strlen(stack->frames);
    }
    g_assert_cmpuint(profile->head->stacks->len, <=, FOLDED_MAX_STACKS);
    g_assert_cmpuint(bytes, <, 128 << 10);
    g_assert_cmpfloat_with_epsilon(total, 2 * STACKS, 1e-6);
    g_assert_cmpfloat_with_epsilon(in_one_leaf, (double)STACKS / LEAVES, 1e-6);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_data_func("/profile/regression", NULL, test_ranking);
    g_test_add_data_func("/profile/improvement", "improved", test_ranking);
    g_test_add_func("/profile/bounds", test_bounds);
    return g_test_run();
}
