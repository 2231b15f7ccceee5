/* Judges made-up pairs of result files whose truth is known, and prints the counts as JSON.
 *
 * Usage: simulate_files NOISE BENCHMARKS FORKS MOVED LEAST MOST PAIRS SEED. MOVED of the benchmarks
 * get slower by LEAST to MOST percent. Each benchmark's forks scatter by its own 1% to 3%. */
#include "core/run/unit.h"
#include "core/verdict/judge.h"

#include <gsl/gsl_randist.h>
#include <stdio.h>

typedef struct {
    const char *name;
    double tail_freedom; /* of Student's distribution; 0 for the normal one */
    double with_modes;   /* the share of benchmarks that have a second mode, 5% to 40% slower */
    double least_slow;   /* the share of their forks in it lies between this and 1 less this */
    double unevenness;   /* the scatter is also multiplied by a lognormal number of this width */
} Noise;

static const Noise noises[] = {
    {"normal"},
    {"uneven", .unevenness = 1},
    {"heavy", .tail_freedom = 3},
    {"some-modes", .with_modes = 0.1, .least_slow = 0.1},
    {"modes", .with_modes = 1, .least_slow = 0.5},
};

typedef struct {
    const Noise *noise;
    int benchmarks, forks, moved;
    double least, most;
    gsl_rng *random;
} World;

typedef struct {
    int alarmed; /* pairs in which a benchmark that did not move was called regressed */
    int found, false_rows, missed, same;
} Totals;

static void add_benchmark(Run *run, const World *world, double change) {
    const Noise *noise = world->noise;
    gsl_rng *random = world->random;
    Trial *trial = run_add_trial(run, "benchmark", "jmh", NULL);
    trial->unit = g_strdup(UNIT_TIME);
    run_add_row(trial, 0, METRIC_TIME, metric_default_threshold(METRIC_TIME));
    double scatter = gsl_ran_flat(random, 0.01, 0.03);
    scatter *= gsl_ran_lognormal(random, 0, noise->unevenness);
    double gap = gsl_ran_bernoulli(random, noise->with_modes) ? gsl_ran_flat(random, 0.05, 0.4) : 0;
    double slow = gsl_ran_flat(random, noise->least_slow, 1 - noise->least_slow);
    for (int block = 0; block < 2 * world->forks; block++) {
        double error = noise->tail_freedom ? gsl_ran_tdist(random, noise->tail_freedom)
                                           : gsl_ran_ugaussian(random);
        double score = (block % 2 ? change : 1) * exp(scatter * error) *
                       (1 + gap * gsl_ran_bernoulli(random, slow));
        Fork *fork = run_add_fork(trial, block % 2, block);
        g_array_append_val(run_add_measurement(fork, 0, METRIC_TIME)->samples, score);
    }
}

static void judge_pair(const World *world, Totals *totals) {
    g_autoptr(Run) run = run_new();
    g_ptr_array_add(run->subjects, subject_new());
    g_ptr_array_add(run->subjects, subject_new());
    run->false_alarm_rate = RUN_FALSE_ALARM_RATE;
    run->family = world->benchmarks;
    for (int i = 0; i < world->benchmarks; i++) {
        double percent = gsl_ran_flat(world->random, world->least, world->most);
        add_benchmark(run, world, i < world->moved ? 1 + percent / 100 : 1);
    }
    g_autoptr(GArray) comparisons = judge_run(run);
    int false_before = totals->false_rows;
    for (int i = 0; i < world->benchmarks; i++) {
        Verdict verdict = g_array_index(comparisons, Comparison, i).verdict;
        *(i < world->moved ? &totals->found : &totals->false_rows) += verdict == VERDICT_REGRESSED;
        *(i < world->moved ? &totals->missed : &totals->same) += verdict == VERDICT_SAME;
    }
    totals->alarmed += totals->false_rows > false_before;
}

static int whole(const char *text) {
    return (int)g_ascii_strtoll(text, NULL, 10);
}

int main(int argc, char **argv) {
    const Noise *noise = NULL;
    for (size_t i = 0; argc == 9 && i < G_N_ELEMENTS(noises); i++)
        noise = g_str_equal(argv[1], noises[i].name) ? &noises[i] : noise;
    if (!noise) {
        fputs("usage: simulate_files NOISE BENCHMARKS FORKS MOVED LEAST MOST PAIRS SEED\n", stderr);
        return 2;
    }
    World world = {noise,
                   whole(argv[2]),
                   whole(argv[3]),
                   whole(argv[4]),
                   whole(argv[5]),
                   whole(argv[6]),
                   gsl_rng_alloc(gsl_rng_mt19937)};
    gsl_rng_set(world.random, whole(argv[8]));
    Totals totals = {0};
    for (int pair = whole(argv[7]); pair > 0; pair--)
        judge_pair(&world, &totals);
    gsl_rng_free(world.random);
    printf("{\"alarmed\":%d,\"found\":%d,\"false\":%d,\"missed\":%d,\"same\":%d}\n", totals.alarmed,
           totals.found, totals.false_rows, totals.missed, totals.same);
    return 0;
}
