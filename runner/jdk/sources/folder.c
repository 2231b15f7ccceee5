/* A JDK that is on this machine already: its folder, or its bin/java. */
#include "runner/jdk/files.h"
#include "runner/jdk/home.h"
#include "runner/jdk/source.h"

static bool is_launcher(const char *path) {
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_str_has_suffix(absolute, "/bin/java") && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool claims(const char *operand) {
    return g_file_test(operand, G_FILE_TEST_IS_DIR) || is_launcher(operand);
}

/* /usr/bin/java is a link to the launcher of the JDK that is meant. */
static char *around_launcher(const char *path) {
    g_autofree char *real = files_resolve(path);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_canonicalize_filename("../..", real && is_launcher(real) ? real : absolute);
}

static char *locate(const char *operand, GError **error) {
    g_autofree char *found = is_launcher(operand) ? around_launcher(operand) : home_find(operand);
    char *home = found ? files_resolve(found) : NULL;
    if (!home)
        error_set(error, ERROR_INPUT,
                  "%s is not a JDK: it has no bin/java; give the folder that holds bin/java, such "
                  "as build/*/images/jdk in an OpenJDK tree",
                  operand);
    return home;
}

static bool check(const char *operand, GError **error) {
    g_autofree char *home = locate(operand, error);
    return home != NULL;
}

static bool get(const char *operand, G_GNUC_UNUSED const Recipe *recipe, Jdk *jdk, GError **error) {
    jdk->home = locate(operand, error);
    jdk->source = g_strdup(jdk->home);
    return jdk->home != NULL;
}

const Source folder_source = {claims, check, get};
