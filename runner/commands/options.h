/* The command line. Each command takes some of the groups of options. */
#pragma once

#include "runner/measure/measure.h"

typedef enum {
    OPTIONS_SELECT = 1 << 0,  /* which workloads */
    OPTIONS_MEASURE = 1 << 1, /* how to measure a subject */
    OPTIONS_PAIR = 1 << 2,    /* what differs between base and head */
    OPTIONS_HISTORY = 1 << 3, /* where a run belongs on the server */
    OPTIONS_BUILD = 1 << 4,   /* how a checkout becomes a JDK */
    OPTIONS_JSON = 1 << 5,
    OPTIONS_BISECT = 1 << 6,
    OPTIONS_OWN = 1 << 7,      /* where the user's workloads lie */
    OPTIONS_LABELS = 1 << 8,   /* project, branch, machine and configuration alone */
    OPTIONS_SERVER = 1 << 9,   /* --config alone; commands that take labels have it too */
    OPTIONS_WATCHES = 1 << 10, /* with no operands, the configuration file says what to measure */
    OPTIONS_SHARD = 1 << 11,
    OPTIONS_MEASURING = OPTIONS_SELECT | OPTIONS_BUILD | OPTIONS_MEASURE | OPTIONS_SHARD,
} OptionGroups;

/* How a command is typed. */
typedef struct {
    const char *name;
    const char *operands;
    guint least_operands;
    guint most_operands;
    unsigned groups; /* of OptionGroups */
    const char *summary;
    const GOptionEntry *entries; /* options that no other command takes, or NULL */
} Syntax;

/* Owns all of its fields. Lists are NULL where the option was not given. */
typedef struct {
    GStrv operands;
    GStrv only;
    GStrv suites;
    GStrv workload_folders;
    GStrv arguments;
    GStrv base_arguments;
    GStrv head_arguments;
    GStrv revisions;
    char *build;
    char *home;
    GStrv configure_arguments;
    char *configure; /* the same, quoted for a shell */
    char *jdk;
    char *agent;
    char *project;
    char *branch;
    char *machine;
    char *configuration;
    char *json;
    char *config;
    char *anchor;
    char *backfill;
    int stride;
    int points;
    GStrv watches;
    char *tips;
    gboolean print_tips;
    gboolean verbose;
    gboolean quiet;
    gboolean strict;
    gboolean explain;
    gboolean no_explain;
    struct {
        GStrv metrics;
        GStrv thresholds;
        char *budget;
        char *deadline;
        char *shard;
    } typed;   /* what `plan` and the shard are read from */
    int shard; /* from 1; or 0 without --shard */
    int shards;
    GPtrArray *catalogue;
    GPtrArray *workloads; /* those chosen from it; a shard may have none */
    Plan plan;
} Options;

/* `argv` starts with the command's name. --help prints and exits. */
bool options_parse(Options *options, char **argv, const Syntax *syntax, GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* The steps of options_parse, for options that come from elsewhere: checks and converts each value
 * by itself; and checks them together and chooses the workloads. */
bool options_read_values(Options *options, GError **error);
bool options_complete(Options *options, GError **error);

/* Refuses a --revision that is no name. `revisions` may be NULL. */
bool options_check_revisions(GStrv revisions, GError **error);

/* What turns each operand into a contender, with --arg. It borrows from `options`. */
Setup options_setup(const Options *options);

/* Refuses operands that are wrong on their face, before any is fetched or built. */
bool options_check_operands(const Options *options, GError **error);

/* The contender for an operand, with --arg and then `extra`. */
Contender *options_contender(const Options *options, const char *operand, GStrv extra,
                             GError **error);

/* An empty run with this host and the labels that the options give. */
Run *options_new_run(const Options *options);
