#include "runner/commands/options.h"

#include "runner/jdk/agent.h"
#include "runner/jdk/files.h"
#include "runner/system/host.h"
#include "runner/workloads/catalogue.h"

#include <string.h>

enum { DEFAULT_DEADLINE_SECONDS = 60, MAX_SECONDS = 1000000 };

/* Options that are checked and converted after parsing. */
typedef struct {
    GStrv metrics;
    GStrv thresholds;
    char *budget;
    char *deadline;
} Raw;

static void raw_clear(Raw *raw) {
    g_strfreev(raw->metrics);
    g_strfreev(raw->thresholds);
    g_free(raw->budget);
    g_free(raw->deadline);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Raw, raw_clear)

static void add_entries(GOptionContext *context, OptionGroups groups, Options *options, Raw *raw) {
    const GOptionArg one = G_OPTION_ARG_FILENAME, many = G_OPTION_ARG_FILENAME_ARRAY;
    // clang-format off
    const struct { OptionGroups group; GOptionEntry entry; } entries[] = {
        {OPTIONS_SELECT, {"only", 0, 0, many, &options->only, "Only the workloads that match; repeatable", "GLOB"}},
        {OPTIONS_SELECT, {"suite", 0, 0, many, &options->suites, "Only the workloads of this suite; repeatable", "NAME"}},
        {OPTIONS_SELECT | OPTIONS_OWN, {"workloads", 0, 0, many, &options->workload_folders, "A folder of your own workloads; repeatable", "DIR"}},
        {OPTIONS_MEASURE, {"jdk", 0, 0, one, &options->jdk, "The JDK on which to test an agent", "JDK"}},
        {OPTIONS_MEASURE, {"agent", 0, 0, one, &options->agent, "Operands are versions of an agent, with its .so or .jar here", "PATH[=OPTIONS]"}},
        {OPTIONS_MEASURE, {"size", 0, 0, G_OPTION_ARG_INT, &options->plan.size, "Only this step of each ladder", "N"}},
        {OPTIONS_MEASURE, {"metric", 0, 0, many, &raw->metrics, "Only this metric; repeatable", "NAME"}},
        {OPTIONS_MEASURE, {"arg", 0, 0, many, &options->arguments, "A JVM argument for every subject; repeatable", "ARG"}},
        {OPTIONS_PAIR, {"base-arg", 0, 0, many, &options->base_arguments, "A JVM argument for the base; repeatable", "ARG"}},
        {OPTIONS_PAIR, {"head-arg", 0, 0, many, &options->head_arguments, "A JVM argument for the head; repeatable", "ARG"}},
        {OPTIONS_PAIR, {"threshold", 0, 0, many, &raw->thresholds, "The least change that matters, as time=2% or growth=2x; repeatable", "METRIC=SIZE"}},
        {OPTIONS_BISECT, {"no-explain", 0, 0, G_OPTION_ARG_NONE, &options->no_explain, "Name the commit, but do not profile it", NULL}},
        {OPTIONS_PAIR, {"explain", 0, 0, G_OPTION_ARG_NONE, &options->explain, "Profile what changed, and name the functions (track does so for regressions anyway)", NULL}},
        {OPTIONS_MEASURE, {"budget", 0, 0, one, &raw->budget, "Start no more forks after this long", "SECONDS"}},
        {OPTIONS_MEASURE, {"forks", 0, 0, G_OPTION_ARG_INT, &options->plan.forks, "Run at most this many forks of each subject for a workload", "N"}},
        {OPTIONS_MEASURE, {"deadline", 0, 0, one, &raw->deadline, "Kill a fork that takes this long over one step (60)", "SECONDS"}},
        {OPTIONS_BUILD, {"build", 0, 0, one, &options->build, "The shell command that builds a git: checkout", "COMMAND"}},
        {OPTIONS_BUILD, {"home", 0, 0, one, &options->home, "Where in the checkout the JDK then lies", "PATH"}},
        {OPTIONS_BUILD, {"configure-arg", 0, 0, many, &options->configure_arguments, "An argument for OpenJDK's configure, in place of --build; repeatable", "ARG"}},
        {OPTIONS_HISTORY | OPTIONS_LABELS, {"project", 0, 0, one, &options->project, "The project to post to (default)", "NAME"}},
        {OPTIONS_HISTORY | OPTIONS_LABELS, {"branch", 0, 0, one, &options->branch, "Its branch (the one that a git: operand names, or main)", "NAME"}},
        {OPTIONS_HISTORY, {"revision", 0, 0, many, &options->revisions, "A revision's name, once for each JDK (its commit or version)", "NAME"}},
        {OPTIONS_HISTORY | OPTIONS_LABELS, {"configuration", 0, 0, one, &options->configuration, "A label for this choice of arguments and agents (default)", "NAME"}},
        {OPTIONS_MEASURE | OPTIONS_LABELS, {"machine", 0, 0, one, &options->machine, "A label for this machine (architecture, processor and cores)", "NAME"}},
        {OPTIONS_MEASURE, {"strict", 0, 0, G_OPTION_ARG_NONE, &options->strict, "Exit with 3 if a row is inconclusive", NULL}},
        {OPTIONS_SELECT | OPTIONS_JSON, {"json", 0, 0, one, &options->json, "Write the results as JSON; - is standard output", "FILE"}},
        {~0U, {G_OPTION_REMAINING, 0, 0, many, &options->operands, NULL, NULL}},
    };
    // clang-format on
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++)
        if (entries[i].group & groups || entries[i].group == ~0U)
            g_option_context_add_main_entries(context, (GOptionEntry[]){entries[i].entry, {NULL}},
                                              NULL);
}

static bool read_metric(const char *name, Metric *metric, GError **error) {
    for (*metric = 0; *metric < METRIC_COUNT; ++*metric)
        if (g_ascii_strcasecmp(name, metric_names[*metric]) == 0)
            return true;
    g_autofree char *known = g_strjoinv(", ", (char **)metric_names);
    return error_set(error, ERROR_INPUT, "there is no metric \"%s\"; choose from %s", name, known);
}

static bool read_threshold(const char *text, Plan *plan, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, "=", 2);
    char *unit = "";
    double size = parts[0] && parts[1] ? g_ascii_strtod(parts[1], &unit) : 0;
    double ratio = strcmp(unit, "%") == 0 ? 1 + size / 100 : strcmp(unit, "x") == 0 ? size : 0;
    if (!(ratio >= 1.00001 && ratio < 1e6))
        return error_set(error, ERROR_INPUT,
                         "--threshold %s is not a metric and a change; write it as time=2%% or "
                         "growth=2x",
                         text);
    Metric metric;
    if (!read_metric(parts[0], &metric, error))
        return false;
    plan->thresholds[metric] = ratio;
    return true;
}

static bool read_seconds(const char *option, const char *text, double *seconds, GError **error) {
    if (!text)
        return true;
    char *unit;
    *seconds = g_ascii_strtod(text, &unit);
    return ((!*unit || strcmp(unit, "s") == 0) && *seconds > 0 && *seconds <= MAX_SECONDS) ||
           error_set(error, ERROR_INPUT, "%s takes seconds, above 0 and up to %d, not \"%s\"",
                     option, MAX_SECONDS, text);
}

static bool read_plan(const Raw *raw, Plan *plan, GError **error) {
    for (char **name = raw->metrics; name && *name; name++) {
        Metric metric;
        if (!read_metric(*name, &metric, error))
            return false;
        plan->metrics |= 1U << metric;
    }
    for (char **threshold = raw->thresholds; threshold && *threshold; threshold++)
        if (!read_threshold(*threshold, plan, error))
            return false;
    if (plan->forks < 0 || plan->size < 0)
        return error_set(error, ERROR_INPUT, "--forks and --size take a whole number above 0");
    plan->deadline = DEFAULT_DEADLINE_SECONDS;
    return read_seconds("--budget", raw->budget, &plan->budget, error) &&
           read_seconds("--deadline", raw->deadline, &plan->deadline, error);
}

static bool check_label(const char *option, const char *label, GError **error) {
    return !label || record_is_name(label) ||
           error_set(error, ERROR_INPUT, "%s takes 1 to %d bytes of UTF-8 on one line", option,
                     RECORD_MAX_NAME_BYTES);
}

static bool check_labels(const Options *options, GError **error) {
    for (char **revision = options->revisions; revision && *revision; revision++)
        if (!check_label("--revision", *revision, error))
            return false;
    return check_label("--project", options->project, error) &&
           check_label("--branch", options->branch, error) &&
           check_label("--machine", options->machine, error) &&
           check_label("--configuration", options->configuration, error);
}

static bool check_agent(const Options *options, GError **error) {
    if (!options->jdk != !options->agent)
        return error_set(error, ERROR_INPUT,
                         "--jdk and --agent go together; to add an agent to one side of a "
                         "comparison, use --head-arg=-agentpath:PATH");
    g_autofree char *path = options->agent ? agent_path(options->agent) : NULL;
    if (path && (!*path || !files_stays_inside(path)))
        return error_set(
            error, ERROR_INPUT,
            "--agent takes a path inside each operand, such as build/libagent.so, not \"%s\"",
            path);
    return !path || !options->home ||
           error_set(error, ERROR_INPUT,
                     "--home is for a JDK's checkout; --agent says where an agent lies");
}

/* With no choice made, users who bring workloads or an agent get the ones that are about those. */
static GPtrArray *choose_workloads(const Options *options, GError **error) {
    const char *usual[] = {options->workload_folders ? WORKLOAD_USERS_SUITE
                           : options->agent          ? "agent"
                                                     : NULL,
                           NULL};
    bool by_default = *usual && !options->only && !options->suites;
    return catalogue_select(options->catalogue, (const char *const *)options->only,
                            by_default ? usual : (const char *const *)options->suites, error);
}

static char *quote_all(GStrv words) {
    if (!words)
        return NULL;
    g_auto(GStrv) quoted = g_new0(char *, g_strv_length(words) + 1);
    for (guint i = 0; words[i]; i++)
        quoted[i] = g_shell_quote(words[i]);
    return g_strjoinv(" ", quoted);
}

static bool check_count(const Options *options, const Syntax *syntax, GError **error) {
    guint count = options->operands ? g_strv_length(options->operands) : 0;
    return (count >= syntax->least_operands && count <= syntax->most_operands) ||
           error_set(error, ERROR_INPUT, "%s takes %s, and got %u; see `tiperf %s --help`",
                     syntax->name, *syntax->operands ? syntax->operands : "no operands", count,
                     syntax->name);
}

bool options_parse(Options *options, char **argv, const Syntax *syntax, GError **error) {
    g_autofree char *program = g_strconcat("tiperf ", argv[0], NULL);
    g_set_prgname(program);
    g_auto(Raw) raw = {0};
    g_autoptr(GOptionContext) context = g_option_context_new(syntax->operands);
    g_option_context_set_summary(context, syntax->summary);
    if (syntax->entries)
        g_option_context_add_main_entries(context, syntax->entries, NULL);
    add_entries(context, syntax->groups, options, &raw);
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse_strv(context, &words, &cause))
        return error_set(error, ERROR_INPUT, "%s; see `%s --help`", cause->message, program);
    if (!read_plan(&raw, &options->plan, error) || !check_labels(options, error) ||
        !check_agent(options, error) || !check_count(options, syntax, error))
        return false;
    options->configure = quote_all(options->configure_arguments);
    if (!(syntax->groups & (OPTIONS_SELECT | OPTIONS_OWN)))
        return true;
    options->catalogue = catalogue_load((const char *const *)options->workload_folders, error);
    if (!options->catalogue)
        return false;
    options->workloads = choose_workloads(options, error);
    options->plan.workloads = options->workloads;
    return options->workloads && measure_check_plan(&options->plan, error);
}

void options_clear(Options *options) {
    GStrv lists[] = {options->operands,
                     options->only,
                     options->arguments,
                     options->base_arguments,
                     options->head_arguments,
                     options->revisions,
                     options->suites,
                     options->workload_folders,
                     options->configure_arguments};
    char *texts[] = {options->build,   options->home,          options->project, options->branch,
                     options->machine, options->configuration, options->json,    options->jdk,
                     options->agent,   options->configure};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_strfreev(lists[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&options->workloads, g_ptr_array_unref);
    g_clear_pointer(&options->catalogue, g_ptr_array_unref);
}

Setup options_setup(const Options *options) {
    return (Setup){options->build,
                   options->home,
                   options->jdk,
                   options->agent,
                   (const char *const *)options->arguments,
                   options->configure};
}

bool options_check_operands(const Options *options, GError **error) {
    Setup setup = options_setup(options);
    for (char **operand = options->operands; *operand; operand++)
        if (!contender_check_operand(*operand, &setup, error))
            return false;
    return true;
}

Contender *options_contender(const Options *options, const char *operand, GStrv extra,
                             GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (options->arguments)
        g_strv_builder_addv(builder, (const char **)options->arguments);
    if (extra)
        g_strv_builder_addv(builder, (const char **)extra);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    Setup setup = options_setup(options);
    setup.arguments = (const char *const *)arguments;
    return contender_get(operand, &setup, error);
}

Run *options_new_run(const Options *options) {
    Run *run = run_new();
    run->project = g_strdup(options->project ? options->project : "default");
    run->branch = g_strdup(options->branch ? options->branch : "main");
    run->configuration = g_strdup(options->configuration ? options->configuration : "default");
    run->machine = options->machine ? g_strdup(options->machine) : host_machine_label();
    host_describe(run->host);
    return run;
}
