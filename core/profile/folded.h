/* Folded stacks: frames from the root to the leaf, joined by semicolons, as flame graphs take
 * them. A Fold adds up samples, and gives a Sampling of bounded size. */
#pragma once

#include "core/run/run.h"

/* Stands for the frames that were left out to bound the size. */
#define FOLDED_REST "[rest]"

enum { FOLDED_MAX_STACKS = 1000 };

typedef struct Fold Fold;

Fold *fold_new(void);
void fold_free(Fold *fold);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fold, fold_free)

/* `weight` is above 0, in any unit. */
void fold_add(Fold *fold, const char *frames, double weight);

/* Fills an empty `sampling` with stacks whose costs add up to `cost`. Cheap stacks
 * lose their callers before any loses its leaf. */
void fold_finish(const Fold *fold, double cost, Sampling *sampling);

/* Points into `frames`. */
const char *folded_leaf(const char *frames);
