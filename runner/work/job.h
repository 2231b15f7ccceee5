/* A job as the server sent it. All of it is a stranger's text: it names things, and the watch
 * says what the names mean. */
#pragma once

#include "runner/nightly/config.h"

/* Borrows from the job's JSON. */
typedef struct {
    const char *name;
    const char *commit; /* NULL for a released version */
} JobEnd;

/* Borrows all that it points to. */
typedef struct {
    Purpose kind;
    Watch *watch;
    JobEnd base;
    JobEnd head;
    int pull;
    const json_t *workloads; /* strings */
    const json_t *metrics;   /* strings */
} Job;

/* What a runner with this configuration asks for. */
json_t *job_offers(const Config *config);

/* Refuses a job that is malformed, or that was not asked for. */
bool job_read(json_t *json, const Config *config, Job *job, GError **error);

/* Narrows the watch's plan to the job's workloads and metrics, so call it in the job's process. */
bool job_choose(const Job *job, GError **error);
