/* jdk_get [--build COMMAND] [--home PATH] [--check] [--posted COMMIT]... OPERAND
 * Prints the JDK as JSON. Exits with 2 for wrong input, and with 3 for any other failure. */
#include "runner/jdk/jdk.h"

#include <locale.h>

static int report(const GError *error) {
    g_printerr("jdk_get: %s\n", error->message);
    return g_error_matches(error, TIPERF_ERROR, ERROR_INPUT) ? 2 : 3;
}

static int print(const Jdk *jdk) {
    const Revision *revision = jdk->revision;
    g_autoptr(json_t) object =
        json_pack("{ss ss ss ss ss? si ss? s{ss ss? ss? si ss? ss? sb}}", "home", jdk->home,
                  "source", jdk->source, "build", jdk->build, "version", jdk->version, "compiler",
                  jdk->compiler, "feature", jdk->feature, "branch", jdk->branch, "revision", "name",
                  revision->name, "commit", revision->commit, "parent", revision->parent, "depth",
                  revision->depth, "summary", revision->summary, "known_ancestor",
                  revision->known_ancestor, "diverged", revision->diverged);
    return json_dumpf(object, stdout, JSON_INDENT(2)) == 0 ? 0 : 3;
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "");
    g_autofree char *command = NULL;
    g_autofree char *home = NULL;
    g_auto(GStrv) posted = NULL;
    gboolean only_check = FALSE;
    const GOptionEntry options[] = {
        {"build", 0, 0, G_OPTION_ARG_FILENAME, &command},
        {"home", 0, 0, G_OPTION_ARG_FILENAME, &home},
        {"posted", 0, 0, G_OPTION_ARG_STRING_ARRAY, &posted},
        {"check", 0, 0, G_OPTION_ARG_NONE, &only_check},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("OPERAND");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        return report(error);
    const char *operand = argc > 1 ? argv[1] : "";
    if (only_check)
        return jdk_check_operand(operand, &error) ? 0 : report(error);

    g_autoptr(Jdk) jdk = jdk_get(operand, &(Recipe){command, home}, &error);
    if (!jdk)
        return report(error);
    if (posted)
        jdk_place_revision(jdk, (const char *const *)posted);
    return print(jdk);
}
