/* Scores steps_find and drift_find on recorded noise. Each line of standard input is one series of
 * values. Usage: simulate_history [SERIES] */
#include "core/history/drift.h"
#include "core/history/steps.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { POINTS = 120, BLOCK = 8, HALF_MEDIAN = 10, MARGIN = 2, NEAR = 10, LONG = 1000000 };

#define LEAST log(1.05)

static GRand *chance;
static GPtrArray *noises; /* of GArray of double */

/* Keeps what is left of the logarithms after their rolling median. */
static void add_noise(const char *line) {
    g_autoptr(GArray) logs = g_array_new(FALSE, FALSE, sizeof(double));
    char *end;
    for (double value; (value = g_ascii_strtod(line, &end)) > 0; line = end)
        g_array_append_vals(logs, &(double){log(value)}, 1);
    if (logs->len <= BLOCK)
        return;
    GArray *noise = g_array_copy(logs);
    for (guint i = 0; i < logs->len; i++) {
        double around[2 * HALF_MEDIAN + 1];
        guint first = i - MIN(i, HALF_MEDIAN), count = MIN(logs->len, i + HALF_MEDIAN + 1) - first;
        memcpy(around, &g_array_index(logs, double, first), count * sizeof *around);
        g_array_index(noise, double, i) -= gsl_stats_median(around, 1, count);
    }
    g_ptr_array_add(noises, noise);
}

/* Blocks of one series, so that its runs and modes survive. */
static void draw(double *logs, size_t count) {
    const GArray *noise = noises->pdata[g_rand_int_range(chance, 0, (int)noises->len)];
    for (size_t at = 0; at < count; at += BLOCK) {
        int start = g_rand_int_range(chance, 0, (int)noise->len - BLOCK);
        memcpy(logs + at, &g_array_index(noise, double, start), BLOCK * sizeof *logs);
    }
}

static void score_quiet(int series) {
    int sure = 0, doubtful = 0, drifts = 0;
    for (int i = 0; i < series; i++) {
        double logs[POINTS];
        draw(logs, POINTS);
        g_autoptr(GArray) steps = steps_find(logs, g_rand_int_range(chance, 30, 101), LEAST);
        for (guint s = 0; s < steps->len; s++)
            ++*(g_array_index(steps, Step, s).sure ? &sure : &doubtful);
        for (size_t count = 1; count <= POINTS; count++)
            drifts += drift_find(logs, count, LEAST, &(Drift){0});
    }
    printf("%d quiet series: %d sure steps, %d doubtful ones, %d drifts in %d calls\n", series,
           sure, doubtful, drifts, series * POINTS);
}

static void score_steps(int series) {
    int found = 0, placed = 0, held = 0;
    for (int i = 0; i < series; i++) {
        double logs[POINTS], size = log1p(0.05 * pow(20, g_rand_double(chance)));
        size_t at = g_rand_int_range(chance, NEAR, POINTS - NEAR);
        draw(logs, POINTS);
        for (size_t point = at; point < POINTS; point++)
            logs[point] += i % 2 ? size : -size;
        g_autoptr(GArray) steps = steps_find(logs, POINTS, LEAST);
        for (guint s = 0; s < steps->len; s++) {
            const Step *step = &g_array_index(steps, Step, s);
            long distance = labs((long)step->at - (long)at);
            if (step->sure && distance <= NEAR) {
                found++;
                placed += distance <= MARGIN;
                held += step->earliest <= at && at <= step->latest;
                break;
            }
        }
    }
    printf("%d steps of 5%% to 100%%: %d found, %d within %d points, %d inside their range\n",
           series, found, placed, MARGIN, held);
}

static void time_long(size_t apart) {
    g_autofree double *logs = g_new(double, LONG);
    draw(logs, LONG);
    for (size_t i = 0; i < LONG; i++)
        logs[i] += 0.3 * (double)(i / apart % 4);
    clock_t start = clock();
    g_autoptr(GArray) steps = steps_find(logs, LONG, LEAST);
    printf("%d points with %zu steps: %u reported in %.2f s of CPU\n", LONG, LONG / apart - 1,
           steps->len, (double)(clock() - start) / CLOCKS_PER_SEC);
}

int main(int argc, char **argv) {
    chance = g_rand_new_with_seed(1);
    noises = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, stdin) > 0;)
        add_noise(line);
    free(line);
    if (noises->len == 0) {
        fprintf(stderr, "give a line of more than %d values on standard input\n", BLOCK);
        return 2;
    }
    int series = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 10000;
    score_quiet(series);
    score_steps(series);
    time_long(LONG);
    time_long(100);
    return 0;
}
