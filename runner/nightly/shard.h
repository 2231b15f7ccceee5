/* --shard I/N: one of N parts of the chosen workloads. */
#pragma once

#include "core/error.h"

bool shard_read(const char *text, int *shard, int *shards, GError **error);

/* Leaves the workloads of this shard in the array, which borrows them. A workload and its baseline
 * stay together. The same choice of workloads gives the same parts on every machine. */
void shard_keep(GPtrArray *workloads, int shard, int shards);
