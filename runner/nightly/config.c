#include "runner/nightly/config.h"

#include "runner/commands/option_table.h"
#include "runner/git/range.h"
#include "runner/nightly/keys.h"
#include "runner/nightly/operand.h"
#include "runner/service/settings.h"

#include <string.h>

enum { DEFAULT_EVERY_SECONDS = 24 * 60 * 60, MAX_LINES = 5000, MAX_SECTION_LINES = 200 };

/* A heading, and then its keys. */
typedef struct {
    IniLine *const *lines;
    guint length;
} Section;

static Section section_at(const GPtrArray *lines, guint start) {
    Section section = {(IniLine *const *)lines->pdata + start, 1};
    while (start + section.length < lines->len && section.lines[section.length]->key)
        section.length++;
    return section;
}

static bool is_named(Section section, const char *name) {
    return g_ascii_strcasecmp(section.lines[0]->section, name) == 0;
}

static bool is_defaults(Section section) {
    return is_named(section, "defaults") || is_named(section, "default") || is_named(section, "*");
}

static bool has_key(Section section, const char *key) {
    for (guint i = 1; i < section.length; i++)
        if (strcmp(section.lines[i]->key, key) == 0)
            return true;
    return false;
}

/* Applies the keys of `section` that `shadow` lacks. */
static bool apply(Watch *watch, const char *path, Section section, Section shadow, GError **error) {
    if (section.length > MAX_SECTION_LINES + 1) {
        error_set(error, ERROR_INPUT, "has more than %d keys", MAX_SECTION_LINES);
        return ini_blame(path, section.lines[0], error);
    }
    for (guint i = 1; i < section.length; i++) {
        const IniLine *line = section.lines[i];
        bool repeated = has_key((Section){section.lines, i}, line->key);
        if (repeated && !keys_may_repeat(line->key))
            return error_set(error, ERROR_INPUT, "it is given twice") ||
                   ini_blame(path, line, error);
        if (!has_key(shadow, line->key) &&
            (!keys_apply(watch, path, line, error) || !options_read_values(&watch->options, error)))
            return ini_blame(path, line, error);
    }
    return true;
}

/* The labels must be known without a fetch, so that a fetch that fails can be reported. */
static bool settle_branch(Options *options, GError **error) {
    char **source = &options->operands[0];
    const char *ref = operand_ref(*source);
    if (range_is_written(ref))
        return error_set(error, ERROR_INPUT,
                         "has a range as its source; put the branch there, and the range in "
                         "backfill");
    if (!ref && !options->branch)
        return error_set(error, ERROR_INPUT, "names no branch; end its source with #BRANCH");
    if (!options->branch)
        options->branch = g_strdup(ref);
    g_autofree char *given = *source;
    *source = operand_with_ref(given, ref ? ref : options->branch);
    return true;
}

static bool settle(Watch *watch, GError **error) {
    Options *options = &watch->options;
    if (!options->operands)
        return error_set(error, ERROR_INPUT,
                         "has no source; add one such as source = git:URL#BRANCH");
    if (watch_is_git(watch) && !settle_branch(options, error))
        return false;
    if (!watch_is_git(watch) && (options->backfill || watch->pull_requests))
        return error_set(error, ERROR_INPUT, "needs a git: source for %s",
                         options->backfill ? "backfill" : "pull-requests");
    if (!options->project)
        options->project = g_strdup(watch->name);
    if (!options->branch)
        options->branch = g_strdup(RUN_DEFAULT_BRANCH);
    return options_read_values(options, error);
}

/* Two watches with the same labels would each take the other's posts for its own. */
static bool claim_labels(GHashTable *claimed, const Watch *watch, GError **error) {
    g_autoptr(Run) run = watch_new_run(watch);
    char *labels = g_strdup_printf("%s\n%s\n%s\n%s\n%d", run->project, run->branch, run->machine,
                                   run->configuration, run->shard);
    const char *other = g_hash_table_lookup(claimed, labels);
    g_hash_table_insert(claimed, labels, watch->name);
    return !other || error_set(error, ERROR_INPUT,
                               "has the project, branch, machine and configuration of [%s]; give "
                               "one of them another configuration",
                               other);
}

static bool is_chosen(const Options *given, const char *name) {
    return !given->watches || g_strv_contains((const char *const *)given->watches, name);
}

static bool read_watches(Config *config, const GPtrArray *lines, const Options *given,
                         GError **error) {
    Section defaults = {0}, section;
    for (guint i = 0; i < lines->len; i += section.length) {
        section = section_at(lines, i);
        if (!is_defaults(section))
            continue;
        if (defaults.lines)
            return error_set(error, ERROR_INPUT, "is a second section of defaults; keep one") ||
                   ini_blame(config->path, section.lines[0], error);
        defaults = section;
    }
    g_autoptr(Watch) trial = g_new0(Watch, 1);
    if (!apply(trial, config->path, defaults, (Section){0}, error))
        return false;
    g_autoptr(GHashTable) claimed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < lines->len; i += section.length) {
        section = section_at(lines, i);
        const char *name = section.lines[0]->section;
        if (is_defaults(section) || is_named(section, SETTINGS_SECTION) || !is_chosen(given, name))
            continue;
        Watch *watch =
            g_memdup2(&(Watch){g_strdup(name), .every = DEFAULT_EVERY_SECONDS}, sizeof *watch);
        g_ptr_array_add(config->watches, watch);
        if (!apply(watch, config->path, defaults, section, error) ||
            !apply(watch, config->path, section, (Section){0}, error))
            return false;
        if (given->stride || given->points)
            watch->options.stride = watch->options.points = 0;
        option_table_override(&watch->options, given);
        if (!settle(watch, error) || !claim_labels(claimed, watch, error))
            return ini_blame(config->path, section.lines[0], error);
    }
    return true;
}

static Watch *find_watch(const Config *config, const char *name) {
    for (guint i = 0; i < config->watches->len; i++)
        if (strcmp(((Watch *)config->watches->pdata[i])->name, name) == 0)
            return config->watches->pdata[i];
    return NULL;
}

static bool check_choice(const Config *config, const Options *given, GError **error) {
    for (char **name = given->watches; name && *name; name++)
        if (!find_watch(config, *name))
            return error_set(error, ERROR_INPUT, "%s has no watch [%s]", config->path, *name);
    return config->watches->len ||
           error_set(error, ERROR_INPUT,
                     "%s has nothing to watch; add a [name] with a source = below it",
                     config->path);
}

Config *config_load(const Options *given, GError **error) {
    g_autoptr(Config) config = g_new(Config, 1);
    *config = (Config){settings_file(), g_ptr_array_new_with_free_func((GDestroyNotify)watch_free)};
    if (!config->path) {
        error_set(
            error, ERROR_INPUT,
            "there is no configuration file to say what to watch; write %s/tiperf/tiperf.ini, "
            "or name one with --config",
            g_get_user_config_dir());
        return NULL;
    }
    g_autoptr(GPtrArray) lines = ini_read_lines(config->path, error);
    if (lines && lines->len > MAX_LINES) {
        error_set(error, ERROR_INPUT, "%s has more than %d keys", config->path, MAX_LINES);
        return NULL;
    }
    if (!lines || !read_watches(config, lines, given, error) || !check_choice(config, given, error))
        return NULL;
    return g_steal_pointer(&config);
}

void config_free(Config *config) {
    g_ptr_array_unref(config->watches);
    g_free(config->path);
    g_free(config);
}
