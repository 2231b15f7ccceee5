#include "runner/bisect/search.h"

#include <glib.h>
#include <stdbool.h>

enum { COMMITS = 64, PLACES = COMMITS + 1, SEEDS = 2000 };

typedef struct {
    Bracket bracket;
    int built;
    int failed;
} Outcome;

static Outcome search(int culprit, const bool *broken) {
    Place line[PLACES];
    for (int i = 0; i < PLACES; i++)
        line[i] = (Place){FINDING_UNKNOWN, 1};
    Outcome outcome = {0};
    for (int next; (next = search_next(line, PLACES));) {
        g_assert_cmpint(line[next].finding, ==, FINDING_UNKNOWN);
        Finding truth = next < culprit ? FINDING_GOOD : FINDING_BAD;
        line[next].finding = broken[next] ? FINDING_SKIPPED : truth;
        ++*(broken[next] ? &outcome.failed : &outcome.built);
    }
    outcome.bracket = search_bracket(line, PLACES);
    return outcome;
}

static void test_every_place(void) {
    for (int culprit = 1; culprit < PLACES; culprit++) {
        Outcome outcome = search(culprit, (bool[PLACES]){false});
        g_assert_cmpint(outcome.bracket.good, ==, culprit - 1);
        g_assert_cmpint(outcome.bracket.bad, ==, culprit);
        g_assert_cmpint(outcome.built, ==, 6);
    }
}

/* The bracket must end at the nearest commits that build. */
static void test_seeded_skips(void) {
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        bool broken[PLACES] = {false};
        for (int i = 1; i < COMMITS; i++)
            broken[i] = g_rand_int_range(random, 0, 10) == 0;
        int culprit = g_rand_int_range(random, 1, PLACES);
        Bracket tightest = {culprit - 1, culprit};
        while (broken[tightest.good])
            tightest.good--;
        while (broken[tightest.bad])
            tightest.bad++;
        Outcome outcome = search(culprit, broken);
        g_assert_cmpint(outcome.bracket.good, ==, tightest.good);
        g_assert_cmpint(outcome.bracket.bad, ==, tightest.bad);
        g_assert_cmpint(outcome.built, <=, 6 + MAX(outcome.failed, 1));
    }
}

static void test_long_breakage(void) {
    bool broken[PLACES] = {false};
    for (int i = 20; i < 44; i++)
        broken[i] = true;
    Outcome outcome = search(5, broken);
    g_assert_cmpint(outcome.bracket.bad, ==, 5);
    g_assert_cmpint(outcome.failed, <=, 6);
}

static void test_merges_weigh_more(void) {
    Place line[] = {{FINDING_GOOD}, {0, 1}, {0, 1}, {0, 1}, {0, 1}, {0, 1}, {FINDING_BAD, 20}};
    g_assert_cmpint(search_next(line, G_N_ELEMENTS(line)), ==, 5);
}

static void test_classify(void) {
    g_assert_cmpint(search_classify((Estimate){1.1, 1.05, 1.15}, 2), ==, FINDING_GOOD);
    g_assert_cmpint(search_classify((Estimate){3, 2.5, 3.5}, 2), ==, FINDING_BAD);
    g_assert_cmpint(search_classify((Estimate){30, 30, NAN}, 2), ==, FINDING_BAD);
    g_assert_cmpint(search_classify((Estimate){2.2, 1.9, 2.5}, 2), ==, FINDING_UNKNOWN);
    g_assert_cmpint(search_classify((Estimate){1, NAN, NAN}, 2), ==, FINDING_UNKNOWN);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/search/every-place", test_every_place);
    g_test_add_func("/search/seeded-skips", test_seeded_skips);
    g_test_add_func("/search/long-breakage", test_long_breakage);
    g_test_add_func("/search/merges-weigh-more", test_merges_weigh_more);
    g_test_add_func("/search/classify", test_classify);
    return g_test_run();
}
