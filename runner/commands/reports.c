#include "runner/commands/reports.h"

#include "core/report/cases.h"
#include "runner/commands/output.h"

#include <string.h>

Reports reports;

static const struct {
    const char *option;
    char *const *path;
    char *(*write)(const Findings *findings);
} formats[] = {
    {"--markdown", &reports.markdown, posting_markdown},
    {"--tap", &reports.tap, cases_tap},
    {"--junit", &reports.junit, cases_junit},
};

/* Each place is taken once, and no operand is overwritten. */
static bool claim(GHashTable *taken, const char *option, const char *path, GError **error) {
    char *place = strcmp(path, "-") == 0 ? g_strdup(path) : g_canonicalize_filename(path, NULL);
    const char *owner = g_hash_table_lookup(taken, place);
    g_hash_table_insert(taken, place, (char *)option);
    return !owner ||
           error_set(error, ERROR_INPUT, "%s and %s are both \"%s\"; give each its own file", owner,
                     option, path);
}

bool reports_check(const Options *options, GError **error) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **operand = options->operands; operand && *operand; operand++)
        claim(taken, "an operand", *operand, NULL);
    if (options->json)
        claim(taken, "--json", options->json, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        const char *path = *formats[i].path;
        if (path && (!claim(taken, formats[i].option, path, error) ||
                     !output_check_file(formats[i].option, path, error)))
            return false;
    }
    return posting_check(&reports.posting, error);
}

bool reports_send(const Findings *findings, const char *commit, GError **error) {
    bool sent = true;
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        const char *path = *formats[i].path;
        g_autofree char *text = path ? formats[i].write(findings) : NULL;
        if (text)
            sent &= output_file(formats[i].option, path, text, sent ? error : NULL);
    }
    return posting_send(&reports.posting, findings, commit, sent ? error : NULL) && sent;
}
