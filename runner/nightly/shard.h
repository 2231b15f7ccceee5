/* --shard I/N: one of N parts of the chosen workloads. */
#pragma once

#include "core/verdict/comparison.h"
#include "runner/commands/options.h"

bool shard_read(const char *text, int *shard, int *shards, GError **error);

/* Leaves the workloads of this shard in the array, which borrows them. A workload and its baseline
 * stay together. The same choice of workloads gives the same parts on every machine. */
void shard_keep(GPtrArray *workloads, int shard, int shards);

/* What a command does in place of its work when its shard has no workload. */
Status shard_report_empty(const Options *options, GError **error);
