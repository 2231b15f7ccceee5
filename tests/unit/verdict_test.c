/* The stopping rule and the verdicts, on made-up forks whose truth is known. */
#include "core/verdict/judge.h"
#include "runner/measure/review.h"

#include <gsl/gsl_randist.h>

enum { SEED = 20260104, FORK_LIMIT = 40 };

typedef struct {
    double change;     /* head over base */
    double noise;      /* between forks, as a fraction */
    double mode_gap;   /* half of all forks are this much slower */
    int family;        /* rows in the suite */
    bool shared_first; /* the first forks are shared */
} World;

static Run *new_run(int family) {
    Run *run = run_new();
    g_ptr_array_add(run->subjects, subject_new());
    g_ptr_array_add(run->subjects, subject_new());
    run->paired = true;
    run->false_alarm_rate = 0.01;
    run->family = family;
    return run;
}

static void add_sample(Fork *fork, int size, Metric metric, double cost) {
    g_array_append_val(run_add_measurement(fork, size, metric)->samples, cost);
}

static Verdict simulate(const World *world, gsl_rng *random, int *forks) {
    g_autoptr(Run) run = new_run(world->family);
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    Task task = {.trial = run_add_trial(run, "work", "hash", NULL),
                 .open = open,
                 .fork_limit = FORK_LIMIT,
                 .sharing = world->shared_first};
    Row *row = run_add_row(task.trial, 0, METRIC_TIME, 1.05);
    g_ptr_array_add(open, row);
    while (open->len) {
        for (int subject = 0; subject < 2; subject++) {
            Fork *fork = run_add_fork(task.trial, subject, task.blocks);
            fork->shared = task.sharing;
            add_sample(fork, 0, METRIC_TIME,
                       (subject ? world->change : 1) * gsl_ran_lognormal(random, 0, world->noise) *
                           (1 + world->mode_gap * gsl_ran_bernoulli(random, 0.5)));
        }
        task.blocks++;
        review_task(&task, run);
    }
    *forks = task.blocks;
    return judge_row(run, task.trial, row).verdict;
}

static double share_of(Verdict verdict, World world, int runs, double *mean_forks) {
    gsl_rng *random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(random, SEED);
    int hits = 0;
    int all_forks = 0;
    for (int i = 0, forks; i < runs; i++) {
        hits += simulate(&world, random, &forks) == verdict;
        all_forks += forks;
    }
    gsl_rng_free(random);
    if (mean_forks)
        *mean_forks = (double)all_forks / runs;
    return (double)hits / runs;
}

static void test_noise_rarely_alarms(void) {
    g_assert_cmpfloat(share_of(VERDICT_REGRESSED, (World){1, 0.15, 0, 1}, 1500, NULL), <=, 0.01);
}

static void test_two_modes_rarely_alarm(void) {
    g_assert_cmpfloat(share_of(VERDICT_REGRESSED, (World){1, 0.002, 0.3, 1}, 1500, NULL), <=, 0.01);
}

static void test_a_suite_shares_its_allowance(void) {
    g_assert_cmpfloat(share_of(VERDICT_REGRESSED, (World){1, 0.002, 0.3, 100}, 1000, NULL), <=,
                      0.001);
}

static void test_a_clear_change_stops_early(void) {
    double forks;
    g_assert_cmpfloat(share_of(VERDICT_REGRESSED, (World){1.1, 0.01, 0, 1}, 200, &forks), ==, 1);
    g_assert_cmpfloat(forks, <, 5);
    g_assert_cmpfloat(share_of(VERDICT_IMPROVED, (World){0.9, 0.01, 0, 1}, 200, NULL), ==, 1);
}

static void test_a_small_change_is_no_regression(void) {
    g_assert_cmpfloat(share_of(VERDICT_SAME, (World){1.02, 0.002, 0, 1}, 200, NULL), ==, 1);
}

static void test_a_change_past_the_threshold_is_rarely_same(void) {
    g_assert_cmpfloat(share_of(VERDICT_SAME, (World){1.055, 0.03, 0, 1}, 1000, NULL), <=, 0.025);
}

static void test_shared_forks_only_screen(void) {
    double alone, screened;
    share_of(VERDICT_REGRESSED, (World){2, 0.01, 0, 1}, 20, &alone);
    g_assert_cmpfloat(share_of(VERDICT_REGRESSED, (World){2, 0.01, 0, 1, true}, 20, &screened), ==,
                      1);
    g_assert_cmpfloat(screened, >=, 2 * alone);
}

static void test_slices_are_not_forks(void) {
    g_autoptr(Run) run = new_run(1);
    Trial *trial = run_add_trial(run, "work", "hash", NULL);
    for (int subject = 0; subject < 2; subject++) {
        GArray *samples = run_add_measurement(run_add_fork(trial, subject, 0), 0, 0)->samples;
        for (int slice = 0; slice < 1000; slice++)
            g_array_append_vals(samples, &(double){subject ? 200 : 100}, 1);
    }
    Comparison comparison = judge_row(run, trial, run_add_row(trial, 0, METRIC_TIME, 1.05));
    g_assert_cmpint(comparison.verdict, ==, VERDICT_INCONCLUSIVE);
    g_assert_cmpfloat_with_epsilon(comparison.ratio.value, 2, 1e-9);
}

/* Base is flat at 1 and reaches 100,000. Head costs size^exponent and stops at 10,000. */
static Comparison judge_growth(Run *run, double exponent) {
    Trial *trial = run_add_trial(run, "work", "hash", "ids");
    for (int block = 0; block < 4; block++) {
        Fork *base = run_add_fork(trial, 0, block);
        Fork *head = run_add_fork(trial, 1, block);
        for (int size = 100; size <= 10000; size *= 10) {
            add_sample(base, size, METRIC_TIME, 1);
            add_sample(head, size, METRIC_TIME, pow(size, exponent));
        }
        add_sample(base, 100000, METRIC_TIME, 50);
    }
    return judge_row(run, trial, run_add_row(trial, 0, METRIC_GROWTH, 3));
}

static void test_growth(void) {
    g_autoptr(Run) run = new_run(1);
    Comparison linear = judge_growth(run, 1);
    g_assert_cmpint(linear.verdict, ==, VERDICT_REGRESSED);
    g_assert_cmpfloat_with_epsilon(linear.base.estimate.value, 0, 1e-9);
    g_assert_cmpfloat_with_epsilon(linear.head.estimate.value, 1, 1e-9);
    g_assert_cmpfloat_with_epsilon(linear.ratio.value, 10, 1e-6);
    /* Five times dearer over two tenfold steps, as cache misses make it. */
    g_assert_cmpint(judge_growth(run, log10(5) / 2).verdict, ==, VERDICT_SAME);
}

static void test_counts_across_compilers_fail_nothing(void) {
    g_autoptr(Run) run = new_run(1);
    Trial *trial = run_add_trial(run, "work", "hash", NULL);
    run_add_row(trial, 0, METRIC_INSTRUCTIONS, 1.01);
    for (int i = 0; i < 8; i++)
        add_sample(run_add_fork(trial, i % 2, i / 2), 0, METRIC_INSTRUCTIONS, i % 2 ? 102 : 100);
    g_autoptr(GArray) same_compiler = judge_run(run);
    Tally tally = comparison_tally(same_compiler);
    g_assert_cmpint(tally_status(&tally, true), ==, STATUS_REGRESSED);
    run_head(run)->compiler = g_strdup("another");
    g_autoptr(GArray) other_compiler = judge_run(run);
    tally = comparison_tally(other_compiler);
    g_assert_cmpint(tally_status(&tally, true), ==, STATUS_OK);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/verdict/noise-rarely-alarms", test_noise_rarely_alarms);
    g_test_add_func("/verdict/two-modes-rarely-alarm", test_two_modes_rarely_alarm);
    g_test_add_func("/verdict/a-suite-shares-its-allowance", test_a_suite_shares_its_allowance);
    g_test_add_func("/verdict/a-clear-change-stops-early", test_a_clear_change_stops_early);
    g_test_add_func("/verdict/a-small-change", test_a_small_change_is_no_regression);
    g_test_add_func("/verdict/misses", test_a_change_past_the_threshold_is_rarely_same);
    g_test_add_func("/verdict/shared-forks-only-screen", test_shared_forks_only_screen);
    g_test_add_func("/verdict/slices-are-not-forks", test_slices_are_not_forks);
    g_test_add_func("/verdict/growth", test_growth);
    g_test_add_func("/verdict/compilers", test_counts_across_compilers_fail_nothing);
    return g_test_run();
}
