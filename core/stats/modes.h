/* How often a suite's forks fall into a fast and a slow mode, and how far apart those lie.
 *
 * If all of a row's base forks fell into one mode and all its head forks into the other, nothing in
 * that row tells it from a change. The other rows say how likely that is. */
#pragma once

#include <glib.h>

typedef struct Modes Modes;

/* `usual_gap` is how far apart modes are taken to lie until forks show otherwise. */
Modes *modes_new(double usual_gap);
void modes_free(Modes *modes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Modes, modes_free)

/* Adds one row: the scores of its two sides, each in rising order and at least two. */
void modes_add(Modes *modes, const double *base, size_t base_count, const double *head,
               size_t head_count);

/* Comes after the last modes_add, and before the questions below. */
void modes_finish(Modes *modes);

/* The chance that modes alone put all of `upper` forks at least `gap` above all of `lower`. */
double modes_chance(const Modes *modes, size_t lower, size_t upper, double gap);

/* The least gap whose chance is within `tail`, or -INFINITY if every gap's is. */
double modes_least_gap(const Modes *modes, size_t lower, size_t upper, double tail);
