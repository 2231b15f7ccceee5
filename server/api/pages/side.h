/* One side of a comparison: a stored run, and which of its revisions is meant. */
#pragma once

#include "core/run/run.h"
#include "server/http/request.h"

typedef struct {
    json_t *run;          /* as the API shows it; for a shard, the whole run */
    const char *revision; /* borrowed; NULL for an imported history of which none was named */
    bool is_base;         /* the revision is the run's base, and not its head */
} Side;

void side_clear(Side *side);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

/* Without a `revision`, it is the run's head. */
bool side_find(const Request *request, const char *uuid, const char *revision, Side *side,
               GError **error);

/* The run's shards, each as {"document": text or null, "comparisons", "base_revision"}. */
json_t *side_parts(const Request *request, const Side *side, GError **error);

/* Fills `run` with the part's document, or leaves it NULL if there is none. */
bool side_parse(const json_t *part, Run **run, GError **error);

/* A run whose one subject is the side's revision, with the workloads of every shard. */
Run *side_load(const Request *request, const Side *side, GError **error);
