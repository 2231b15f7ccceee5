/* A workload, as its manifest describes it. docs/workloads.md explains each key. */
#pragma once

#include "core/error.h"
#include "core/run/metric.h"

/* Every workload from a user's folder is in this suite. */
#define WORKLOAD_USERS_SUITE "own"

/* Owns all of its fields. Lists are never NULL. */
typedef struct Workload {
    char *name;
    char *manifest; /* its path */
    char *compiled; /* the folder of a user's classes; NULL for tiperf's own */
    char *description;
    char *class_name;
    char *argument;
    GStrv functions;
    GStrv events;
    GStrv capabilities;
    GStrv jvm_arguments;
    char *axis;
    GArray *sizes;  /* int, rising; one 0 where there is no ladder */
    int count_size; /* where instructions are counted */
    int jdk;        /* the first feature release that can run it */
    bool many_threads;
    bool parallel; /* its threads must run at the same time, so it is not pinned */
    bool jvmti;    /* the fork takes an environment */
    bool memory;
    bool resident;  /* memory is the whole process's, and not its growth */
    bool cpu_clock; /* time is the process's CPU time, and not elapsed time */
    bool shared;    /* may run in a JVM that other workloads have used */
    GStrv suites;
    char *baseline_name;
    const struct Workload *baseline; /* belongs to the catalogue */
    double slice_ms;
    double warm_ms;
    double threshold_percent; /* for time; 0 for the default */
    char *jvm_kind;           /* the same for workloads whose forks start the same way */
    char *definition;         /* hash of the manifest's section and of the sources */
} Workload;

void workload_free(Workload *workload);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workload, workload_free)

/* A folder of workloads. */
typedef struct {
    const char *manifest; /* its path */
    const char *sources;  /* a hash of the code that they run */
    const char *compiled;
} Family;

/* Appends a Workload to `workloads` for each section of the manifest. */
bool workload_read_manifest(const Family *family, GPtrArray *workloads, GError **error);

bool workload_has_metric(const Workload *workload, Metric metric);
