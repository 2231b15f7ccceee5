/* Seeded properties of core/stats. */
#include "core/stats/contrast.h"
#include "core/stats/looks.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sort_double.h>

enum { TRIALS = 4000, MOST = 40 };
#define TAIL 0.05

static void draw(GRand *random, double *values, size_t count, double mean, double deviation) {
    for (size_t i = 0; i < count; i++)
        values[i] = mean + gsl_cdf_gaussian_Pinv(g_rand_double(random), deviation);
}

typedef struct {
    int low, high;
} Misses;

static void count_miss(Misses *misses, Estimate estimate, double truth) {
    misses->low += !(estimate.low <= truth);
    misses->high += !(estimate.high >= truth);
}

/* Each bound misses TAIL of the time, give or take four standard errors. */
static void assert_covers(Misses misses) {
    double margin = 4 * sqrt(TRIALS * TAIL * (1 - TAIL));
    g_assert_cmpfloat_with_epsilon(misses.low, TRIALS * TAIL, margin);
    g_assert_cmpfloat_with_epsilon(misses.high, TRIALS * TAIL, margin);
}

static void test_means_cover(void) {
    static const size_t shapes[][2] = {{2, 0}, {5, 0}, {10, 1}, {15, 3}, {MOST, 8}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        Misses misses = {0};
        for (int trial = 0; trial < TRIALS; trial++) {
            double values[MOST];
            draw(random, values, shapes[i][0], 7, 3);
            count_miss(&misses, estimate_trimmed_mean(values, shapes[i][0], shapes[i][1], TAIL), 7);
        }
        assert_covers(misses);
    }
}

static ContrastSample draw_sample(GRand *random, size_t count, double mean) {
    double values[MOST];
    draw(random, values, count, mean, 1);
    gsl_sort(values, 1, count);
    return contrast_sample(values, count);
}

static void test_contrasts_cover(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (size_t count = 2; count <= MOST; count *= 4) {
        Misses misses = {0};
        for (int trial = 0; trial < TRIALS; trial++) {
            Contrast contrast = {draw_sample(random, count, 1), draw_sample(random, count, 3)};
            count_miss(&misses, contrast_interval(&contrast, TAIL), 2);
        }
        assert_covers(misses);
    }
}

static void assert_equal(Estimate one, Estimate other) {
    g_assert_cmpfloat_with_epsilon(one.value, other.value, 1e-9);
    g_assert_cmpfloat_with_epsilon(one.low, other.low, 1e-9);
    g_assert_cmpfloat_with_epsilon(one.high, other.high, 1e-9);
}

static void test_means_are_invariant(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (size_t count = 2; count <= MOST; count++) {
        double values[MOST], changed[MOST];
        size_t trim = count / 5;
        draw(random, values, count, 0, 1);
        Estimate mean = estimate_trimmed_mean(values, count, trim, TAIL);
        for (size_t i = 0; i < count; i++)
            changed[count - 1 - i] = 5 - 3 * values[i];
        assert_equal(estimate_trimmed_mean(changed, count, trim, TAIL),
                     (Estimate){5 - 3 * mean.value, 5 - 3 * mean.high, 5 - 3 * mean.low});
        gsl_sort(values, 1, count);
        for (size_t i = 0; i < trim; i++)
            values[count - 1 - i] = 1e6;
        assert_equal(estimate_trimmed_mean(values, count, trim, TAIL), mean);
    }
}

static void test_slices_are_invariant(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (size_t count = 2; count <= MOST; count++) {
        double first[MOST], second[MOST], line[MOST];
        draw(random, first, count, 100, 5);
        draw(random, second, count, 150, 5);
        g_assert_cmpfloat_with_epsilon(estimate_median_ratio(first, second, count) *
                                           estimate_median_ratio(second, first, count),
                                       1, 1e-12);
        for (size_t i = 0; i < count; i++)
            line[i] = 4 + 2.5 * first[i];
        g_assert_cmpfloat_with_epsilon(estimate_slope(first, line, count), 2.5, 1e-9);
        double typical = estimate_typical(first, count);
        g_assert_cmpfloat_with_epsilon(estimate_typical(line, count), 4 + 2.5 * typical, 1e-9);
        gsl_sort(first, 1, count);
        for (size_t i = 0; i < count / 2; i++)
            first[count - 1 - i] *= 1000;
        g_assert_cmpfloat(estimate_typical(first, count), ==, typical);
    }
}

static void test_contrasts_are_symmetric(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Modes) modes = modes_new(1);
    modes_finish(modes);
    for (size_t count = 3; count < 20; count++) {
        Contrast forth = {draw_sample(random, count, 0), draw_sample(random, 6, 3), .modes = modes};
        Contrast back = {forth.second, forth.first, .modes = modes};
        Estimate interval = contrast_guarded_interval(&forth, TAIL);
        assert_equal(contrast_guarded_interval(&back, TAIL),
                     (Estimate){-interval.value, -interval.high, -interval.low});
        double chance = contrast_chance(&forth);
        g_assert_cmpfloat(contrast_guarded_interval(&forth, chance * 1.01).low, >, 0);
        g_assert_cmpfloat(contrast_guarded_interval(&forth, chance * 0.99).low, <, 0);
    }
}

static void test_looks_share_the_allowance(void) {
    static const double allowances[] = {0.5, 0.01, 1e-5, 1e-12};
    for (size_t i = 0; i < G_N_ELEMENTS(allowances); i++) {
        double spent = 0;
        for (int forks = 0; forks < 1000000;) {
            Look look = looks_next(allowances[i], forks + 1);
            g_assert_cmpint(look.forks, >, forks);
            g_assert_cmpfloat(looks_next(allowances[i], look.forks).tail, ==, look.tail);
            g_assert_cmpint(looks_trim(look.forks, look.tail), <=, look.forks / 5);
            spent += look.tail;
            forks = look.forks;
        }
        g_assert_cmpfloat(spent, <=, allowances[i]);
        g_assert_cmpfloat(spent, >, 0.95 * allowances[i]);
    }
}

/* Where nothing changed, Benjamini and Hochberg's rule finds something TAIL of the time. */
static void test_stepping_up(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    int alarms = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        double chances[MOST];
        for (int i = 0; i < MOST; i++)
            chances[i] = g_rand_double(random);
        double tail = contrast_step_up(chances, MOST, TAIL / MOST);
        alarms += chances[0] <= tail;
    }
    assert_covers((Misses){alarms, alarms});
}

static void test_suite_spread(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    Spread rows[1000];
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        rows[i] = (Spread){draw_sample(random, 5, 0).variance, 4};
    Spread suite = spread_of_suite(rows, G_N_ELEMENTS(rows));
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        Spread moderated = spread_moderate(rows[i], suite);
        g_assert_cmpfloat(moderated.variance, >=, rows[i].variance);
        g_assert_cmpfloat(moderated.variance, <=, fmax(rows[i].variance, suite.variance));
        rows[i].variance *= 100;
    }
    Spread scaled = spread_of_suite(rows, G_N_ELEMENTS(rows));
    g_assert_cmpfloat_with_epsilon(scaled.variance / suite.variance, 100, 1e-6);
    g_assert_cmpfloat_with_epsilon(scaled.freedom, suite.freedom, 1e-6);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/stats/means-cover", test_means_cover);
    g_test_add_func("/stats/contrasts-cover", test_contrasts_cover);
    g_test_add_func("/stats/means-are-invariant", test_means_are_invariant);
    g_test_add_func("/stats/slices-are-invariant", test_slices_are_invariant);
    g_test_add_func("/stats/contrasts-are-symmetric", test_contrasts_are_symmetric);
    g_test_add_func("/stats/looks-share-the-allowance", test_looks_share_the_allowance);
    g_test_add_func("/stats/stepping-up", test_stepping_up);
    g_test_add_func("/stats/suite-spread", test_suite_spread);
    return g_test_run();
}
