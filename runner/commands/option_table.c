#include "runner/commands/option_table.h"

#include <string.h>

#define ONE(member) G_OPTION_ARG_FILENAME, offsetof(Options, member)
#define MANY(member) G_OPTION_ARG_FILENAME_ARRAY, offsetof(Options, member)
#define NUMBER(member) G_OPTION_ARG_INT, offsetof(Options, member)
#define FLAG(member) G_OPTION_ARG_NONE, offsetof(Options, member)

// clang-format off
static const Option table[] = {
    {"only", OPTIONS_SELECT, MANY(only), KEY_WORDS, "Only the workloads that match; repeatable", "GLOB"},
    {"suite", OPTIONS_SELECT, MANY(suites), KEY_WORDS, "Only the workloads of this suite; repeatable", "NAME"},
    {"workloads", OPTIONS_SELECT | OPTIONS_OWN, MANY(workload_folders), KEY_PATH, "A folder of your own workloads; repeatable", "DIR"},
    {"jdk", OPTIONS_MEASURE, ONE(jdk), KEY_OPERAND, "The JDK on which to test an agent", "JDK"},
    {"agent", OPTIONS_MEASURE, ONE(agent), KEY_TEXT, "Operands are versions of an agent, with its .so or .jar here", "PATH[=OPTIONS]"},
    {"size", OPTIONS_MEASURE, NUMBER(plan.size), KEY_TEXT, "Only this step of each ladder", "N"},
    {"metric", OPTIONS_MEASURE, MANY(typed.metrics), KEY_WORDS, "Only this metric; repeatable", "NAME"},
    {"arg", OPTIONS_MEASURE, MANY(arguments), KEY_ARGUMENT, "A JVM argument for every subject; repeatable", "ARG"},
    {"base-arg", OPTIONS_PAIR, MANY(base_arguments), KEY_NONE, "A JVM argument for the base; repeatable", "ARG"},
    {"head-arg", OPTIONS_PAIR, MANY(head_arguments), KEY_NONE, "A JVM argument for the head; repeatable", "ARG"},
    {"threshold", OPTIONS_PAIR, MANY(typed.thresholds), KEY_WORDS, "The least change that matters, as time=2% or growth=2x; repeatable", "METRIC=SIZE"},
    {"no-explain", OPTIONS_BISECT, FLAG(no_explain), KEY_NONE, "Name the commit, but do not profile it", NULL},
    {"explain", OPTIONS_PAIR, FLAG(explain), KEY_TEXT, "Profile what changed, and name the functions (track does so for regressions anyway)", NULL},
    {"budget", OPTIONS_MEASURE, ONE(typed.budget), KEY_TEXT, "Start no more forks after this long", "SECONDS"},
    {"forks", OPTIONS_MEASURE, NUMBER(plan.forks), KEY_TEXT, "Run at most this many forks of each subject for a workload", "N"},
    {"deadline", OPTIONS_MEASURE, ONE(typed.deadline), KEY_TEXT, "Kill a fork that takes this long over one step (60)", "SECONDS"},
    {"build", OPTIONS_BUILD, ONE(build), KEY_COMMAND, "The shell command that builds a git: checkout", "COMMAND"},
    {"home", OPTIONS_BUILD, ONE(home), KEY_TEXT, "Where in the checkout the JDK then lies", "PATH"},
    {"configure-arg", OPTIONS_BUILD, MANY(configure_arguments), KEY_ARGUMENT, "An argument for OpenJDK's configure, in place of --build; repeatable", "ARG"},
    {"project", OPTIONS_HISTORY | OPTIONS_LABELS, ONE(project), KEY_TEXT, "The project to post to (default)", "NAME"},
    {"branch", OPTIONS_HISTORY | OPTIONS_LABELS, ONE(branch), KEY_TEXT, "Its branch (the one that a git: operand names, or main)", "NAME"},
    {"revision", OPTIONS_HISTORY, MANY(revisions), KEY_NONE, "A revision's name, once for each JDK (its commit or version)", "NAME"},
    {"configuration", OPTIONS_HISTORY | OPTIONS_LABELS, ONE(configuration), KEY_TEXT, "A label for this choice of arguments and agents (default)", "NAME"},
    {"machine", OPTIONS_MEASURE | OPTIONS_LABELS, ONE(machine), KEY_TEXT, "A label for this machine (architecture, processor and cores; for import, imported)", "NAME"},
    {"strict", OPTIONS_MEASURE, FLAG(strict), KEY_TEXT, "Exit with 3 if a row is inconclusive", NULL},
    {"shard", OPTIONS_SHARD, ONE(typed.shard), KEY_TEXT, "Only this part of the workloads, as 2/4", "I/N"},
    {"anchor", OPTIONS_WATCHES, ONE(anchor), KEY_REVISION, "A pinned build to compare with too, so that slow creep shows; or none", "JDK"},
    {"backfill", OPTIONS_WATCHES, ONE(backfill), KEY_TEXT, "Also measure these commits or tags of a watch's source", "A..B|GLOB"},
    {"stride", OPTIONS_WATCHES, NUMBER(stride), KEY_TEXT, "Thin a range to every Nth commit or tag, and its last", "N"},
    {"points", OPTIONS_WATCHES, NUMBER(points), KEY_TEXT, "Thin a range to N in all, its ends among them", "N"},
    {"watch", OPTIONS_WATCHES, MANY(watches), KEY_NONE, "Only this section of the configuration file; repeatable", "NAME"},
    {"print-tips", OPTIONS_WATCHES, FLAG(print_tips), KEY_NONE, "Only print where each watch's source stands, for --tips", NULL},
    {"tips", OPTIONS_WATCHES, ONE(tips), KEY_NONE, "Measure the tips that --print-tips printed, wherever the sources are now", "TEXT"},
    {"verbose", OPTIONS_WATCHES, FLAG(verbose), KEY_NONE, "Print progress and every report, even without a terminal", NULL},
    {"quiet", OPTIONS_WATCHES, FLAG(quiet), KEY_NONE, "Print only what someone must act on", NULL},
    {"config", OPTIONS_SERVER | OPTIONS_HISTORY | OPTIONS_LABELS, ONE(config), KEY_NONE, "The configuration file (~/.config/tiperf/tiperf.ini, or /etc/tiperf/tiperf.ini)", "FILE"},
    {"json", OPTIONS_SELECT | OPTIONS_JSON, ONE(json), KEY_NONE, "Write the results as JSON; - is standard output", "FILE"},
    {G_OPTION_REMAINING, ~0U, MANY(operands), KEY_NONE, NULL, NULL},
};
// clang-format on

static void *member_of(const Options *options, const Option *option) {
    return (char *)options + option->offset;
}

void option_table_offer(GOptionContext *context, unsigned groups, Options *options) {
    for (const Option *option = table; option < table + G_N_ELEMENTS(table); option++) {
        GOptionEntry entries[] = {{option->name, 0, 0, option->type, member_of(options, option),
                                   option->help, option->placeholder},
                                  {NULL}};
        if (option->groups & groups || option->groups == ~0U)
            g_option_context_add_main_entries(context, entries, NULL);
    }
}

const Option *option_table_find(const char *key) {
    for (const Option *option = table; option < table + G_N_ELEMENTS(table); option++)
        if (option->key != KEY_NONE && strcmp(option->name, key) == 0)
            return option;
    return NULL;
}

void option_table_append(GStrv *list, const char *value) {
    guint length = *list ? g_strv_length(*list) : 0;
    *list = g_renew(char *, *list, length + 2);
    (*list)[length] = g_strdup(value);
    (*list)[length + 1] = NULL;
}

bool option_table_read_flag(const char *text, gboolean *flag, GError **error) {
    *flag = g_regex_match_simple("^(yes|true|on|1)$", text, G_REGEX_CASELESS, 0);
    return *flag || g_regex_match_simple("^(no|false|off|0)$", text, G_REGEX_CASELESS, 0) ||
           error_set(error, ERROR_INPUT, "write yes or no, not \"%s\"", text);
}

static bool read_number(const char *text, int *number, GError **error) {
    gint64 value = 0;
    bool read = g_ascii_string_to_signed(text, 10, 1, G_MAXINT, &value, NULL);
    *number = (int)value;
    return read || error_set(error, ERROR_INPUT, "write a whole number above 0, not \"%s\"", text);
}

static void clear(Options *options, const Option *option) {
    void *member = member_of(options, option);
    if (option->type == G_OPTION_ARG_FILENAME)
        g_clear_pointer((char **)member, g_free);
    else if (option->type == G_OPTION_ARG_FILENAME_ARRAY)
        g_clear_pointer((GStrv *)member, g_strfreev);
}

bool option_table_set(Options *options, const Option *option, const char *value, GError **error) {
    void *member = member_of(options, option);
    if (option->type == G_OPTION_ARG_NONE)
        return option_table_read_flag(value, member, error);
    if (option->type == G_OPTION_ARG_INT)
        return read_number(value, member, error);
    if (option->type == G_OPTION_ARG_FILENAME_ARRAY) {
        option_table_append(member, value);
    } else {
        clear(options, option);
        *(char **)member = g_strdup(value);
    }
    return true;
}

void option_table_override(Options *options, const Options *given) {
    for (const Option *option = table; option < table + G_N_ELEMENTS(table); option++) {
        void *to = member_of(options, option), *from = member_of(given, option);
        if (option->type == G_OPTION_ARG_NONE || option->type == G_OPTION_ARG_INT) {
            *(int *)to = *(int *)from ? *(int *)from : *(int *)to;
        } else if (*(void **)from && *option->name) {
            clear(options, option);
            *(void **)to = option->type == G_OPTION_ARG_FILENAME
                               ? (void *)g_strdup(*(char **)from)
                               : (void *)g_strdupv(*(GStrv *)from);
        }
    }
}

void option_table_clear(Options *options) {
    for (const Option *option = table; option < table + G_N_ELEMENTS(table); option++)
        clear(options, option);
}
