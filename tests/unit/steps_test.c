#include "core/history/steps.h"

#include <gsl/gsl_randist.h>
#include <math.h>

enum { POINTS = 120, SEEDS = 200 };

#define LEAST log(1.05)

static gsl_rng *rng;

static void fill(double *logs, size_t count, double noise) {
    for (size_t i = 0; i < count; i++)
        logs[i] = 7 + gsl_ran_gaussian(rng, noise);
}

static void lift(double *logs, size_t from, size_t to, double ratio) {
    for (size_t i = from; i < to; i++)
        logs[i] += log(ratio);
}

static size_t between(size_t low, size_t high) {
    return low + gsl_rng_uniform_int(rng, high - low + 1);
}

/* Whether the sure steps are those at `places`, to within `margin`. */
static bool finds(const double *logs, size_t count, const size_t *places, size_t wanted,
                  size_t margin) {
    g_autoptr(GArray) steps = steps_find(logs, count, LEAST);
    size_t found = 0;
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        g_assert_true(step->earliest <= step->at && step->at <= step->latest);
        g_assert_cmpuint(step->latest, <, count);
        if (!step->sure)
            continue;
        if (found == wanted || step->at + margin < places[found] ||
            step->at > places[found] + margin)
            return false;
        found++;
    }
    return found == wanted;
}

/* Each case makes one series, and says whether it was judged rightly. */

static bool constant(double *logs) {
    fill(logs, POINTS, 0);
    g_autoptr(GArray) steps = steps_find(logs, between(0, POINTS), between(0, 1) ? LEAST : 0);
    return steps->len == 0;
}

static bool clear_step(double *logs) {
    size_t at = between(5, POINTS - 5);
    fill(logs, POINTS, 0.005);
    lift(logs, at, POINTS, 1.2);
    g_autoptr(GArray) steps = steps_find(logs, POINTS, LEAST);
    const Step *step = (Step *)steps->data;
    return steps->len == 1 && step->sure && step->earliest == at && step->latest == at &&
           fabs(step->before - 7) < 0.01 && fabs(step->after - 7 - log(1.2)) < 0.01;
}

static bool scaled_and_mirrored(double *logs) {
    fill(logs, POINTS, 0.02);
    lift(logs, between(10, POINTS - 10), POINTS, 1.15);
    g_autoptr(GArray) plain = steps_find(logs, POINTS, LEAST);
    lift(logs, 0, POINTS, 1e9);
    g_autoptr(GArray) scaled = steps_find(logs, POINTS, LEAST);
    for (size_t i = 0; i < POINTS; i++)
        logs[i] = -logs[i];
    g_autoptr(GArray) mirrored = steps_find(logs, POINTS, LEAST);
    if (plain->len == 0 || scaled->len != plain->len || mirrored->len != plain->len)
        return false;
    const Step *a = (Step *)plain->data, *b = (Step *)scaled->data, *c = (Step *)mirrored->data;
    return a->at == b->at && a->at == c->at && fabs(b->after - a->after - log(1e9)) < 1e-6 &&
           fabs(b->after + c->after) < 0.005;
}

static bool exact(double *logs) {
    size_t at = between(3, POINTS - 3);
    fill(logs, POINTS, 0);
    lift(logs, at, POINTS, 1.012);
    g_autoptr(GArray) past = steps_find(logs, POINTS, log(1.01));
    g_autoptr(GArray) within = steps_find(logs, POINTS, log(1.015));
    const Step *step = (Step *)past->data;
    bool settled = at >= 5 && at <= POINTS - 5;
    return within->len == 0 && (!settled || (past->len == 1 && step->at == at && step->sure));
}

static bool at_threshold(double *logs) {
    size_t at = between(20, POINTS - 20);
    fill(logs, POINTS, 0.01);
    lift(logs, at, POINTS, 1.05);
    return finds(logs, POINTS, &at, 1, 2);
}

static bool spikes(double *logs) {
    size_t count = between(4, POINTS), at = between(0, 1) ? count - 2 : between(0, count - 2);
    fill(logs, count, between(0, 1) ? 0.005 : 0);
    lift(logs, at + between(0, 1), at + 2, 1.1 + 3 * gsl_rng_uniform(rng));
    return finds(logs, count, NULL, 0, 0);
}

static bool reverted(double *logs) {
    size_t at = between(10, 100), places[] = {at, at + between(5, 6)};
    fill(logs, POINTS, 0.005);
    lift(logs, places[0], places[1], 1.15);
    return finds(logs, POINTS, places, 2, 0);
}

static bool short_series(double *logs) {
    size_t count = between(6, 10), at = between(3, count - 3);
    fill(logs, count, 0.005);
    lift(logs, at, count, 1.2);
    return finds(logs, count, &at, 1, 0);
}

static bool fresh(double *logs) {
    size_t age = between(1, 3), count = between(20, POINTS);
    fill(logs, count, 0.005);
    lift(logs, count - age, count, 1.3);
    g_autoptr(GArray) steps = steps_find(logs, count, LEAST);
    const Step *step = (Step *)steps->data;
    return steps->len == 1 && step->at == count - age && step->sure == (age == 3);
}

static bool step_between_modes(double *logs) {
    size_t at = between(30, POINTS - 30);
    fill(logs, POINTS, 0.005);
    for (size_t i = 0; i < POINTS; i++)
        lift(logs, i, i + (gsl_rng_uniform(rng) < 0.3), 1.4);
    lift(logs, at, POINTS, 1.08);
    return finds(logs, POINTS, &at, 1, 2);
}

static bool mode_in_runs(double *logs) {
    fill(logs, POINTS, 0.005);
    for (size_t at = between(5, 15); at < POINTS - 5; at += between(10, 25))
        lift(logs, at, at + between(1, 5), 1.3);
    return finds(logs, POINTS, NULL, 0, 0);
}

static bool creep(double *logs) {
    size_t count = between(35, 70);
    fill(logs, count, 0.005);
    for (size_t at = 30; at < MIN(count, 50); at++)
        lift(logs, at, count, 1.01);
    return finds(logs, count, NULL, 0, 0);
}

static bool vague_place(double *logs) {
    size_t at = between(40, 80);
    fill(logs, POINTS, 0.05);
    lift(logs, at, POINTS, 1.1);
    g_autoptr(GArray) steps = steps_find(logs, POINTS, LEAST);
    const Step *step = (Step *)steps->data;
    return steps->len == 1 && step->earliest <= at && at <= step->latest;
}

typedef struct {
    const char *path;
    bool (*judged_rightly)(double *logs);
    int percent; /* of the seeds, at least */
} Case;

static const Case cases[] = {
    {"/steps/constant", constant, 100},
    {"/steps/clear-step", clear_step, 100},
    {"/steps/scaled-and-mirrored", scaled_and_mirrored, 99},
    {"/steps/exact", exact, 100},
    {"/steps/at-threshold", at_threshold, 98},
    {"/steps/spikes", spikes, 100},
    {"/steps/reverted", reverted, 99},
    {"/steps/short-series", short_series, 99},
    {"/steps/fresh", fresh, 99},
    {"/steps/step-between-modes", step_between_modes, 97},
    {"/steps/mode-in-runs", mode_in_runs, 97},
    {"/steps/creep", creep, 99},
    {"/steps/vague-place", vague_place, 90},
};

static void test_case(gconstpointer data) {
    const Case *one = data;
    int right = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        double logs[POINTS];
        gsl_rng_set(rng, seed);
        right += one->judged_rightly(logs);
    }
    g_assert_cmpint(100 * right, >=, one->percent * SEEDS);
}

/* Steps fall at every distance from the seams between windows. */
static void test_long_series(void) {
    enum { STEPS = 1000, APART = 60 };
    g_autofree double *logs = g_new(double, STEPS *APART);
    size_t places[STEPS], count = 0;
    gsl_rng_set(rng, 1);
    for (size_t i = 0; i < STEPS; i++) {
        size_t length = between(12, APART);
        fill(logs + count, length, 0.005);
        lift(logs, count, count + length, 1 + 0.2 * (double)(i % 5));
        places[i] = count += length;
    }
    g_assert_true(finds(logs, count, places, STEPS - 1, 0));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    rng = gsl_rng_alloc(gsl_rng_mt19937);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].path, &cases[i], test_case);
    g_test_add_func("/steps/long-series", test_long_series);
    int status = g_test_run();
    gsl_rng_free(rng);
    return status;
}
