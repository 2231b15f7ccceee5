#include "core/report/command.h"

#include "core/report/markup.h"
#include "core/run/secrets.h"
#include "core/verdict/judge.h"

#include <string.h>

/* In $'...', what cannot be shown is spelt out, and the shell still gets it. */
static char *spell_out(const char *word) {
    GString *quoted = g_string_new("$'");
    for (const char *at = word; *at; at = g_utf8_next_char(at)) {
        bool hidden = !markup_is_visible(g_utf8_get_char(at)) || strchr("<'\\", *at);
        for (const char *byte = at; byte < g_utf8_next_char(at); byte++)
            if (*byte == '\n')
                g_string_append(quoted, "\\n");
            else
                g_string_append_printf(quoted, hidden ? "\\%03o" : "%c", (guchar)*byte);
    }
    return g_string_free(g_string_append_c(quoted, '\''), false);
}

static void add_clean_word(GString *command, const char *clean) {
    g_autofree char *shown = markup_printable(clean);
    bool plain = g_regex_match_simple("^\\w[-\\w#%+,./:=@]*\\z|^[-/.][-\\w%+,./:=@]*\\z", clean,
                                      G_REGEX_RAW, 0);
    g_autofree char *quoted = strcmp(shown, clean) != 0 ? spell_out(clean)
                              : plain                   ? g_strdup(clean)
                                                        : g_shell_quote(clean);
    g_string_append_printf(command, " %s", quoted);
}

void command_add_word(GString *command, const char *word) {
    g_autofree char *clean = secrets_remove_from_argument(word);
    add_clean_word(command, clean);
}

static void add_option(GString *command, const char *option, const char *value,
                       char *(*remove_secrets)(const char *)) {
    if (!value)
        return;
    g_autofree char *clean = remove_secrets(value);
    g_string_append_printf(command, " %s", option);
    gsize space = command->len;
    add_clean_word(command, clean);
    if (*clean == '-')
        command->str[space] = '=';
}

static bool is_commit(const Subject *subject) {
    return subject->source && g_str_has_prefix(subject->source, "git:") &&
           strchr(subject->source, '#');
}

bool command_is_local(const Subject *subject) {
    return is_commit(subject) && g_str_has_prefix(subject->source, "git:/") &&
           !g_str_has_prefix(subject->source, "git://");
}

static void add_operand(GString *command, const Subject *subject, bool in_clone) {
    g_autofree char *operand = in_clone && is_commit(subject)
                                   ? g_strconcat("git:.", strrchr(subject->source, '#'), NULL)
                                   : secrets_remove(subject->source);
    add_clean_word(command, operand);
}

static void add_recipe(GString *command, const Subject *subject) {
    add_option(command, "--jdk", subject->jdk, secrets_remove);
    add_option(command, "--agent", subject->agent, secrets_remove_from_argument);
    add_option(command, "--build", subject->build_command, secrets_remove);
    add_option(command, "--home", subject->build_home, secrets_remove);
    g_auto(GStrv) words = NULL;
    if (subject->build_configure &&
        g_shell_parse_argv(subject->build_configure, NULL, &words, NULL))
        for (char **word = words; *word; word++)
            add_option(command, "--configure-arg", *word, secrets_remove);
}

guint command_shared_arguments(const Run *run) {
    const GPtrArray *base = ((const Subject *)run->subjects->pdata[0])->arguments;
    const GPtrArray *head = run_head(run)->arguments;
    guint shared = 0;
    while (shared < MIN(base->len, head->len) &&
           strcmp(base->pdata[shared], head->pdata[shared]) == 0)
        shared++;
    return shared;
}

static void add_arguments(GString *command, const char *option, const Subject *subject, guint from,
                          guint to) {
    for (guint i = from; i < to; i++)
        add_option(command, option, subject->arguments->pdata[i], secrets_remove_from_argument);
}

static void add_rows(GString *command, const GPtrArray *rows) {
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new(g_str_hash, g_str_equal);
    double thresholds[METRIC_COUNT] = {0};
    for (guint i = 0; i < rows->len; i++) {
        const Cost *head = &((const Comparison *)rows->pdata[i])->head;
        if (head->trial->folder && g_hash_table_add(folders, head->trial->folder))
            add_option(command, "--workloads", head->trial->folder, secrets_remove);
        if (g_hash_table_add(named, (void *)head->trial))
            add_option(command, "--only", head->trial->name, secrets_remove);
        double *least = &thresholds[head->row->metric];
        *least = *least ? fmin(*least, head->row->threshold) : head->row->threshold;
    }
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (thresholds[metric])
            g_string_append_printf(command, " --metric %s", metric_names[metric]);
        if (thresholds[metric] &&
            fabs(thresholds[metric] - metric_default_threshold(metric)) > 1e-6)
            g_string_append_printf(command, " --threshold %s=%gx", metric_names[metric],
                                   thresholds[metric]);
    }
}

char *command_reproduce_run(const Run *run, const GPtrArray *rows, bool in_clone) {
    const Subject *base = run->subjects->pdata[0], *head = run_head(run);
    if (!base->source || !head->source || run->purpose == PURPOSE_IMPORT)
        return NULL;
    GString *command = g_string_new("tiperf compare");
    add_operand(command, base,
                in_clone && (command_is_local(base) || run->purpose == PURPOSE_PULL));
    add_operand(command, head, in_clone);
    bool head_is_built = head->agent || head->build_command || head->build_home;
    add_recipe(command, head_is_built || head->build_configure ? head : base);
    guint shared = command_shared_arguments(run);
    add_arguments(command, "--arg", head, 0, shared);
    add_arguments(command, "--base-arg", base, shared, base->arguments->len);
    add_arguments(command, "--head-arg", head, shared, head->arguments->len);
    g_autoptr(GArray) judged = rows ? NULL : judge_run(run);
    g_autoptr(GPtrArray) regressed = g_ptr_array_new();
    for (guint i = 0; judged && i < judged->len; i++)
        if (g_array_index(judged, Comparison, i).verdict == VERDICT_REGRESSED)
            g_ptr_array_add(regressed, &g_array_index(judged, Comparison, i));
    add_rows(command, rows ? rows : regressed);
    return g_string_free(g_string_append(command, " --explain"), false);
}
