/* A run: the forks of one or two subjects, measured together on one machine.
 *
 * A Run owns all that it points to. Its parts are made by the run_add_* functions, which return a
 * borrowed pointer. docs/run-document.md describes each field. */
#pragma once

#include "core/run/metric.h"
#include "core/run/record.h"

enum { RUN_FORMAT = 1, RUN_MAX_SUBJECTS = 2, RUN_MAX_WORKLOAD_BYTES = 1000 };

#define RUN_FALSE_ALARM_RATE 0.01

/* The labels of a run that was given none. */
#define RUN_DEFAULT_PROJECT "default"
#define RUN_DEFAULT_BRANCH "main"
#define RUN_DEFAULT_CONFIGURATION "default"

/* Where a subject stands in its branch's history. */
typedef struct {
    char *name;
    char *commit;  /* NULL for a released version, which is appended to the branch */
    char *parent;  /* the commit's first parent, if it has one */
    int depth;     /* commits on the first-parent path from the root, this one included */
    bool merge;    /* the commit has more than one parent */
    char *summary; /* the commit message's first line */
    /* The newest of the branch's posted commits that is this commit's ancestor or itself. */
    char *known_ancestor;
    /* Set when the branch's newest posted commit is neither ancestor nor descendant of this one. */
    bool diverged;
} Revision;

typedef struct {
    char *name;            /* as the user wrote it */
    char *source;          /* an operand that gets this very build again */
    char *build_command;   /* --build */
    char *build_home;      /* --home */
    char *build_configure; /* each --configure-arg, quoted for a shell */
    char *build;           /* hash of the JDK's content */
    char *version;         /* the output of java -version */
    char *compiler;        /* the compiler that built the VM */
    char *jdk;             /* where `source` is an agent's: the source of the JDK that it ran on */
    char *agent;           /* and then --agent */
    GPtrArray *arguments;
    GPtrArray *agents; /* hash of each agent file that the JVM loads */
    Revision *revision;
    bool anchor; /* a base that is pinned, so that every night can be set against it */
} Subject;

typedef struct {
    char *name;
    char *kernel;
} Host;

/* What one fork measured for one size. */
typedef struct {
    int size; /* 0 where the workload has no ladder */
    Metric metric;
    GArray *samples; /* cost of one operation in each slice */
    double seconds;  /* how long the fork worked on this size, set-up included */
} Measurement;

/* From best to worst. */
typedef enum { OUTCOME_OK, OUTCOME_UNSUPPORTED, OUTCOME_TIMEOUT, OUTCOME_FAILED } Outcome;

extern const char *const outcome_names[];

typedef struct {
    int subject;
    int block;     /* forks of one block took turns, and are compared as a pair */
    int order;     /* place among all forks of the run, by start */
    bool baseline; /* ran the workload's baseline, for the overhead metric */
    bool shared;   /* its JVM ran other workloads too, so it screens and does not confirm */
    bool pooled;   /* stands for all of another tool's forks, of which only the mean is known */
    double weight; /* in another tool's mean over forks; 0 counts as 1 */
    Outcome outcome;
    char *reason;
    char *crash_report;
    GPtrArray *measurements; /* after a timeout, the unfinished size has no time samples */
} Fork;

typedef enum {
    STOP_DECIDED,
    STOP_BUDGET,
    STOP_FORK_LIMIT,
    STOP_TOO_NOISY,
    STOP_TOO_SLOW,
    STOP_UNCOUNTABLE,
    STOP_OUTCOME,
} Stop;

/* One question that the run set out to answer. */
typedef struct {
    int size; /* 0 for growth, and where the workload has no ladder */
    Metric metric;
    double threshold;
    Stop stopped;
    bool head_alone; /* uncountable on the head, where the base was easy to count */
    int first_block; /* earlier ones only screened the row */
    int blocks;      /* how many blocks had run when it stopped; later ones served other rows */
    char *reason;
} Row;

typedef struct {
    char *frames; /* from the root to the leaf, joined by semicolons */
    double cost;  /* nanoseconds for one operation */
} FoldedStack;

/* One subject's half of a profile. */
typedef struct {
    int samples;
    GPtrArray *stacks; /* of FoldedStack */
} Sampling;

/* Where the two subjects spend a workload's time. No verdict rests on it. */
typedef struct {
    int size;
    bool improved; /* it was taken to explain an improvement, and not a regression */
    Sampling *base;
    Sampling *head;
} Profile;

/* Everything measured for one workload. */
typedef struct {
    char *name;
    char *definition; /* hash of the workload's manifest and code */
    char *axis;       /* what the size counts */
    char *folder;     /* the --workloads that it came from, or NULL */
    /* Set for another tool's results alone. Each fork then holds one sample, its score in this
     * unit, and a cost is the forks' arithmetic mean. */
    char *unit;
    bool higher_is_better;
    GPtrArray *rows;
    GPtrArray *forks;
    Profile *profile; /* or NULL */
} Trial;

/* Why a run was made. Only the first three add points to a branch's series. */
typedef enum {
    PURPOSE_TRACK,   /* a revision, against the one before it */
    PURPOSE_ANCHOR,  /* a revision, against an anchor that need not be on the branch */
    PURPOSE_IMPORT,  /* results of another tool */
    PURPOSE_CONFIRM, /* the last three are the results of jobs */
    PURPOSE_BISECT,
    PURPOSE_PULL,
} Purpose;

extern const char *const purpose_names[];

typedef struct {
    int format;
    char *id; /* a UUID: a server stores each id once */
    char *tiperf;
    char *started; /* ISO 8601 */
    double seconds;
    char *project;
    char *branch;
    char *machine;
    char *configuration;
    Purpose purpose;
    int shard;  /* which part of the suite this is, from 1; or 0 for all of it */
    int shards; /* how many parts share the allowance of false alarms, or 0 */
    Host *host;
    char *timing_agent; /* hash */
    bool paired;
    double false_alarm_rate; /* allowed chance of any false `regressed` in the run */
    int family;              /* the number of rows that share that allowance */
    GPtrArray *subjects;     /* base, then head; or one alone */
    GPtrArray *workloads;    /* of Trial */
} Run;

extern const Shape run_shape;
extern const Shape subject_shape;

/* An empty run with a fresh id that starts now. */
Run *run_new(void);
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

Subject *subject_new(void);
Subject *subject_copy(const Subject *subject);
void subject_free(Subject *subject);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Subject, subject_free)

Revision *revision_copy(const Revision *revision);
void revision_free(Revision *revision);

Profile *profile_new(int size, bool improved);
void profile_free(Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profile, profile_free)

Trial *run_add_trial(Run *run, const char *name, const char *definition, const char *axis);
Row *run_add_row(Trial *trial, int size, Metric metric, double threshold);
Fork *run_add_fork(Trial *trial, int subject, int block);
Measurement *run_add_measurement(Fork *fork, int size, Metric metric);
void run_add_stack(Sampling *sampling, const char *frames, double cost);

/* Removes the trials for which `keep` returns false. */
void run_keep_trials(Run *run, bool (*keep)(Trial *trial, const void *data), const void *data);

void run_remove_trial(Run *run, Trial *trial);
void run_remove_row(Trial *trial, Row *row);

/* The size that a fork was working on when it timed out. */
int run_unfinished_size(const Fork *fork);

/* The last subject: the head, or the only one. */
Subject *run_head(const Run *run);
