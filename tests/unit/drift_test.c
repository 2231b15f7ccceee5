#include "core/history/drift.h"

#include <glib.h>
#include <math.h>

enum { NIGHTS = 140, SEEDS = 200 };

#define LEAST log(1.05)

/* Flat up to night `flat`, and then `pace` more each night. */
static void make(double *logs, guint32 seed, double noise, size_t flat, double pace) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    for (size_t i = 0; i < NIGHTS; i++) {
        double nearly_normal = -3;
        for (int term = 0; term < 3; term++)
            nearly_normal += 2 * g_rand_double(rand);
        logs[i] = 0.3 + noise * nearly_normal + pace * (double)(MAX(i, flat) - flat);
    }
}

/* The night on which a drift is first found, or NIGHTS. */
static size_t first_night(const double *logs, double least, Drift *drift) {
    size_t night = 0;
    while (night < NIGHTS && !drift_find(logs, night + 1, least, drift))
        night++;
    return night;
}

static void test_spikes(void) {
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        double logs[NIGHTS];
        make(logs, seed, 0.005 * (seed % 3), NIGHTS, 0);
        for (size_t at = seed % 40; at < NIGHTS - 1; at += 40) {
            logs[at] += 0.1;
            logs[at + 1] += 0.1 * (seed % 4);
        }
        g_assert_cmpuint(first_night(logs, LEAST, &(Drift){0}), ==, NIGHTS);
    }
}

/* 1% a night passes the threshold on the fifth. */
static void test_creep(void) {
    int prompt = 0, placed = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        double logs[NIGHTS], side = seed % 2 ? 1 : -1;
        size_t flat = seed % 100;
        make(logs, seed, 0.005, flat, side * log(1.01));
        Drift drift = {0};
        size_t night = first_night(logs, LEAST, &drift);
        g_assert_cmpuint(night, >=, flat + 5);
        g_assert_cmpuint(night, <=, flat + 11);
        g_assert_cmpfloat_with_epsilon(drift.before, 0.3, 0.015);
        g_assert_cmpfloat(side * (drift.after - drift.before), >, LEAST);
        prompt += night <= flat + 8;
        placed += drift.since + 2 >= flat && drift.since <= flat + 2;
    }
    g_assert_cmpint(prompt, >=, SEEDS * 9 / 10);
    g_assert_cmpint(placed, >=, SEEDS * 9 / 10);
}

static void test_slow_creep_in_wide_noise(void) {
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        double logs[NIGHTS];
        make(logs, seed, 0.02, 30, 0.002);
        g_assert_cmpuint(first_night(logs, LEAST, &(Drift){0}), <, 100);
    }
}

static void test_exact(void) {
    double logs[NIGHTS];
    make(logs, 0, 0, 20, 0.0015);
    Drift drift = {0};
    size_t night = first_night(logs, log(1.01), &drift);
    g_assert_cmpuint(night, >=, 27);
    g_assert_cmpuint(night, <=, 30);
    g_assert_cmpuint(drift.since, ==, 20);
}

/* Only a move past the threshold counts, however clear and however long ago. */
static void test_creep_that_stops(void) {
    double logs[NIGHTS];
    make(logs, 0, 0, 20, 0.01);
    for (size_t i = 25; i < NIGHTS; i++)
        logs[i] = logs[24];
    g_assert_cmpuint(first_night(logs, LEAST, &(Drift){0}), ==, NIGHTS);
    g_assert_true(drift_find(logs, NIGHTS, log(1.03), &(Drift){0}));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/drift/spikes", test_spikes);
    g_test_add_func("/drift/creep", test_creep);
    g_test_add_func("/drift/slow-creep-in-wide-noise", test_slow_creep_in_wide_noise);
    g_test_add_func("/drift/exact", test_exact);
    g_test_add_func("/drift/creep-that-stops", test_creep_that_stops);
    return g_test_run();
}
