/* A job's own process. Killing it ends all of the job's work, and frees all of its locks. */
#pragma once

#include "runner/nightly/config.h"

typedef struct {
    pid_t process;
    int notes;
    GString *unread;
    json_t *progress; /* the latest, or NULL */
    json_t *result;   /* NULL until the process has ended */
} Worker;

/* From now on, SIGTERM and SIGINT kill the worker, and only a second one ends the runner. */
void worker_catch_signals(void);
bool worker_told_to_stop(void);

/* A process that cannot start, or that dies, has an error as its result. */
void worker_start(Worker *worker, json_t *job, const Config *config, double build_seconds,
                  bool verbose);

/* Sleeps until there is new progress or a result, but no longer than `seconds`. */
void worker_listen(Worker *worker, double seconds);

void worker_clear(Worker *worker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Worker, worker_clear)
