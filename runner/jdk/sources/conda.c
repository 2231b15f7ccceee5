/* conda:VERSION[=BUILD], conda-forge's openjdk package. */
#include "core/json.h"
#include "runner/jdk/cache.h"
#include "runner/jdk/home.h"
#include "runner/jdk/memo.h"
#include "runner/jdk/prefix.h"
#include "runner/jdk/source.h"
#include "runner/jdk/text.h"
#include "runner/jdk/tool.h"

#include <string.h>

#define PREFIX "conda:"

enum { DEADLINE_SECONDS = 3600 };

static bool claims(const char *operand) {
    return g_str_has_prefix(operand, PREFIX);
}

static bool is_well_formed(const char *operand) {
    return g_regex_match_simple("^" PREFIX "\\d{1,4}((\\.\\d{1,4}){1,4}(=[\\w.]{1,100})?)?\\z",
                                operand, G_REGEX_RAW, 0);
}

static bool check(const char *operand, GError **error) {
    return is_well_formed(operand) ||
           error_set(error, ERROR_INPUT,
                     "'%s' names no version; write conda:21, conda:21.0.1 or conda:8.0.412",
                     operand);
}

static char *find_client(GError **error) {
    const char *names[] = {g_getenv("MAMBA_EXE"), "micromamba", "mamba", g_getenv("CONDA_EXE"),
                           "conda"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        char *client = names[i] ? g_find_program_in_path(names[i]) : NULL;
        if (client)
            return client;
    }
    error_set(error, ERROR_INPUT,
              "conda: needs micromamba, mamba or conda, and none is on PATH; install one, or use "
              "temurin:VERSION");
    return NULL;
}

static void explain(const char *operand, const ToolResult *result, const char *log,
                    GError **error) {
    /* A client that cannot read the channel may go on to say that the package does not exist. */
    g_autofree char *offline = text_find(
        result->output, "(?i)(download error|not loaded|CondaHTTPError|failed to load subdir)");
    g_autofree char *missing =
        text_find(result->output, "(does not exist|nothing provides|PackagesNotFound)");
    if (missing && !offline)
        error_set(error, ERROR_INPUT,
                  "%s is not a version that conda-forge has for this machine; list them with "
                  "`micromamba search -c conda-forge openjdk`",
                  operand);
    else
        error_set(error, ERROR_FAILED, "cannot install %s (%s); check the network, and see %s",
                  operand, result->failure, log);
}

/* The client's output. With `only_plan`, that is JSON that says what it would install. */
static char *create(const char *operand, const char *prefix, bool only_plan, GError **error) {
    g_autofree char *client = find_client(error);
    g_autofree char *log = client ? cache_path("logs", operand, error) : NULL;
    if (!log)
        return NULL;
    /* `=21` matches every 21.x, and `==21.0.0` only itself. */
    g_autofree char *package =
        g_strconcat(only_plan ? "openjdk=" : "openjdk==", operand + strlen(PREFIX), NULL);
    const char *argv[] = {client,
                          "create",
                          "-y",
                          "-p",
                          prefix,
                          "-c",
                          "conda-forge",
                          "--override-channels",
                          "--no-deps",
                          package,
                          only_plan ? "--dry-run" : NULL,
                          "--json",
                          NULL};
    g_auto(GStrv) environment = child_build_environment();
    Tool tool = {argv, (const char *const *)environment, NULL, log, DEADLINE_SECONDS};
    g_autoptr(ToolResult) result = tool_run(&tool, error);
    if (result && result->failure)
        explain(operand, result, log, error);
    return result && !result->failure ? g_steal_pointer(&result->output) : NULL;
}

/* The operand for a package record, or NULL if the record is another package's. */
static char *pin(const json_t *record) {
    const char *version = json_text_at(record, "version");
    const char *build = json_text_at(record, "build_string");
    build = build ? build : json_text_at(record, "build");
    if (g_strcmp0(json_text_at(record, "name"), "openjdk") != 0 || !version || !build)
        return NULL;
    g_autofree char *operand = g_strconcat(PREFIX, version, "=", build, NULL);
    return is_well_formed(operand) ? g_steal_pointer(&operand) : NULL;
}

static char *find_newest(const char *operand, GError **error) {
    g_autoptr(CacheEntry) room = cache_open(operand, operand, error);
    g_autofree char *output = room ? create(operand, room->tree, true, error) : NULL;
    if (!output)
        return NULL;
    /* Warnings may come before and after the JSON. */
    g_autofree char *json = text_find(output, "(?s)^(\\{.*)");
    g_autoptr(json_t) plan = json ? json_loads(json, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    const json_t *records = json_object_get(json_object_get(plan, "actions"), "LINK");
    char *pinned = NULL;
    for (size_t i = 0; !pinned && i < json_array_size(records); i++)
        pinned = pin(json_array_get(records, i));
    if (!pinned)
        error_set(error, ERROR_FAILED,
                  "the conda client does not say which version %s is; name the version in full",
                  operand);
    return pinned;
}

static bool install(CacheEntry *entry, const char *operand, GError **error) {
    g_printerr("Installing %s\n", operand);
    g_autofree char *output = create(operand, entry->tree, false, error);
    if (!output)
        return false;
    g_autoptr(json_t) package = prefix_read_package(entry->tree);
    g_autofree char *pinned = pin(package);
    g_autofree char *home = home_find(entry->tree);
    if (!pinned || !home)
        return error_set(error, ERROR_FAILED,
                         "the conda client installed no JDK for %s; update the client, or use "
                         "temurin:VERSION",
                         operand);
    g_autoptr(json_t) tree = json_string(entry->tree);
    if (!cache_complete(entry, json_pack("{ss}", "source", pinned), error))
        return false;
    memo_keep("conda", pinned, tree, NULL);
    return true;
}

static bool get_exact(const char *operand, Jdk *jdk, GError **error) {
    /* This build may have been installed under its version alone. */
    g_autoptr(json_t) tree = memo_recall("conda", operand);
    jdk->home = json_is_string(tree) ? home_find(json_string_value(tree)) : NULL;
    if (jdk->home) {
        jdk->source = g_strdup(operand);
        return true;
    }
    g_autoptr(CacheEntry) entry = cache_open(operand, operand, error);
    if (!entry || (!entry->facts && !install(entry, operand, error)))
        return false;
    jdk->source = g_strdup(json_text_at(entry->facts, "source"));
    jdk->home = home_in_cache(entry->tree, error);
    return jdk->home != NULL;
}

static bool get(const char *operand, G_GNUC_UNUSED const Recipe *recipe, Jdk *jdk, GError **error) {
    g_autofree char *exact = strchr(operand, '.') ? g_strdup(operand) : find_newest(operand, error);
    if (!exact || !get_exact(exact, jdk, error))
        return false;
    jdk->revision->name = text_find(jdk->source, ":(.+)=");
    return true;
}

const Source conda_source = {claims, check, get};
