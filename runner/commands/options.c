#include "runner/commands/options.h"

#include "runner/commands/option_table.h"
#include "runner/commands/plan.h"
#include "runner/commands/result_file.h"
#include "runner/jdk/agent.h"
#include "runner/jdk/files.h"
#include "runner/nightly/shard.h"
#include "runner/service/settings.h"
#include "runner/system/host.h"
#include "runner/workloads/catalogue.h"

#include <string.h>

static bool check_label(const char *option, const char *label, GError **error) {
    return !label || record_is_name(label) ||
           error_set(error, ERROR_INPUT, "%s takes 1 to %d bytes of UTF-8 on one line", option,
                     RECORD_MAX_NAME_BYTES);
}

bool options_check_revisions(GStrv revisions, GError **error) {
    for (; revisions && *revisions; revisions++)
        if (!check_label("--revision", *revisions, error))
            return false;
    return true;
}

static bool check_labels(const Options *options, GError **error) {
    return options_check_revisions(options->revisions, error) &&
           check_label("--project", options->project, error) &&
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

static bool check_thinning(const Options *options, GError **error) {
    if (options->stride < 0 || options->points < 0 || options->points == 1)
        return error_set(error, ERROR_INPUT, "--stride takes 1 or more, and --points 2 or more");
    return !options->stride || !options->points ||
           error_set(error, ERROR_INPUT, "give --stride or --points, not both");
}

bool options_read_values(Options *options, GError **error) {
    g_free(options->configure);
    options->configure = quote_all(options->configure_arguments);
    return plan_read(options, error) && check_labels(options, error) &&
           check_thinning(options, error) &&
           (!options->typed.shard ||
            shard_read(options->typed.shard, &options->shard, &options->shards, error));
}

bool options_complete(Options *options, GError **error) {
    if (!check_agent(options, error))
        return false;
    g_clear_pointer(&options->workloads, g_ptr_array_unref);
    g_clear_pointer(&options->catalogue, g_ptr_array_unref);
    options->catalogue = catalogue_load((const char *const *)options->workload_folders, error);
    options->workloads = options->catalogue ? choose_workloads(options, error) : NULL;
    options->plan.workloads = options->workloads;
    if (!options->workloads || !measure_check_plan(&options->plan, error))
        return false;
    if (options->shards) {
        shard_keep(options->workloads, options->shard, options->shards);
        if (!measure_check_plan(&options->plan, NULL))
            g_ptr_array_set_size(options->workloads, 0);
    }
    return true;
}

bool options_parse(Options *options, char **argv, const Syntax *syntax, GError **error) {
    g_autofree char *program = g_strconcat("tiperf ", argv[0], NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(syntax->operands);
    g_option_context_set_summary(context, syntax->summary);
    if (syntax->entries)
        g_option_context_add_main_entries(context, syntax->entries, NULL);
    option_table_offer(context, syntax->groups, options);
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse_strv(context, &words, &cause))
        return error_set(error, ERROR_INPUT, "%s; see `%s --help`", cause->message, program);
    if (!options_read_values(options, error) || !check_count(options, syntax, error))
        return false;
    if (options->config)
        settings_choose_file(options->config);
    if (syntax->groups & OPTIONS_WATCHES && !options->operands)
        return true;
    /* Result files name their own workloads. */
    if (strcmp(syntax->name, "compare") == 0 &&
        (result_file_is(options->operands[0]) || result_file_is(options->operands[1])))
        return !options->shards ||
               error_set(error, ERROR_INPUT, "--shard splits a measurement, so it takes no file");
    return syntax->groups & (OPTIONS_SELECT | OPTIONS_OWN) ? options_complete(options, error)
                                                           : check_agent(options, error);
}

void options_clear(Options *options) {
    option_table_clear(options);
    g_free(options->configure);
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
    run->project = g_strdup(options->project ? options->project : RUN_DEFAULT_PROJECT);
    run->branch = g_strdup(options->branch ? options->branch : RUN_DEFAULT_BRANCH);
    run->configuration =
        g_strdup(options->configuration ? options->configuration : RUN_DEFAULT_CONFIGURATION);
    run->machine = options->machine ? g_strdup(options->machine) : host_machine_label();
    run->shard = options->shard;
    run->shards = options->shards;
    host_describe(run->host);
    return run;
}
