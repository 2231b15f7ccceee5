#include "runner/jdk/boot.h"

#include "runner/jdk/files.h"
#include "runner/jdk/source.h"
#include "runner/system/folders.h"

static GPtrArray *list_installed(void) {
    GPtrArray *system = folders_list("/usr/lib/jvm", NULL);
    GPtrArray *homes = system ? system : g_ptr_array_new_with_free_func(g_free);
    g_autofree char *on_path = g_find_program_in_path("javac");
    g_autofree char *javac = on_path ? files_resolve(on_path) : NULL;
    if (javac)
        g_ptr_array_insert(homes, 0, g_canonicalize_filename("../..", javac));
    if (g_getenv("JAVA_HOME"))
        g_ptr_array_insert(homes, 0, g_strdup(g_getenv("JAVA_HOME")));
    return homes;
}

static bool can_boot(const Jdk *jdk, const char *const *versions) {
    g_autofree char *feature = g_strdup_printf("%d", jdk->feature);
    g_autofree char *javac = g_build_filename(jdk->home, "bin", "javac", NULL);
    return g_strv_contains(versions, feature) && g_file_test(javac, G_FILE_TEST_IS_EXECUTABLE);
}

static char *find_installed(const char *const *versions) {
    g_autoptr(GPtrArray) homes = list_installed();
    for (guint i = 0; i < homes->len; i++) {
        const char *home = homes->pdata[i];
        g_autoptr(Jdk) jdk = folder_source.claims(home) ? jdk_get(home, NULL, NULL) : NULL;
        if (jdk && can_boot(jdk, versions))
            return g_strdup(jdk->home);
    }
    return NULL;
}

/* The oldest comes first, since the newest is often the tree's own and not yet released. */
static char *fetch(const char *prefix, const char *const *versions, GError **problem) {
    for (const char *const *version = versions; *version; version++) {
        g_autofree char *operand = g_strconcat(prefix, *version, NULL);
        g_clear_error(problem);
        g_autoptr(Jdk) jdk = jdk_get(operand, NULL, problem);
        if (jdk)
            return g_strdup(jdk->home);
    }
    return NULL;
}

char *boot_find(const char *const *versions, GError **error) {
    g_autoptr(GError) problem = NULL;
    char *home = find_installed(versions);
    if (!home)
        home = fetch("conda:", versions, &problem);
    if (!home)
        home = fetch("temurin:", versions, &problem);
    if (!home) {
        g_autofree char *wanted = g_strjoinv(" or ", (char **)versions);
        error_set(error, ERROR_FAILED,
                  "the build needs JDK %s to start from, and none is installed or can be fetched "
                  "(%s); set JAVA_HOME to one",
                  wanted, problem ? problem->message : "the tree names none");
    }
    return home;
}
