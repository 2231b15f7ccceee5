#include "runner/jdk/openjdk.h"

#include "runner/git/history.h"
#include "runner/jdk/boot.h"
#include "runner/jdk/hash.h"
#include "runner/jdk/text.h"
#include "runner/jdk/toolchain.h"

#include <string.h>

#define CONFIGURATION "tiperf"
#define FOLDER "build/" CONFIGURATION

typedef struct {
    const char *arguments;
    const char *is_current; /* a further condition for keeping the configuration */
    const char *make;
    const char *home;
} Layout;

/* Without debug information libjvm keeps its symbols, which is all that a profile needs. */
static const Layout modern = {"--with-native-debug-symbols=none --disable-warnings-as-errors",
                              "true", "CONF_CHECK=auto jdk-image", FOLDER "/images/jdk"};
/* JDK 8's make has no CONF_CHECK, and stops if its configuration is older than the scripts. */
static const Layout jdk8 = {"--disable-debug-symbols --disable-zip-debug-info",
                            "[ -z \"$(find common/autoconf -newer " FOLDER "/spec.gmk)\" ]",
                            "images", FOLDER "/images/j2sdk-image"};

static const Layout *layout_of(const OpenJdk *tree) {
    return tree->feature == 8 ? &jdk8 : &modern;
}

static char *read_version_numbers(const Mirror *mirror, const char *commit) {
    static const char *const newest_first[] = {"make/conf/version-numbers.conf",
                                               "make/autoconf/version-numbers",
                                               "common/autoconf/version-numbers"};
    char *text = NULL;
    for (size_t i = 0; !text && i < G_N_ELEMENTS(newest_first); i++)
        text = history_read_file(mirror, commit, newest_first[i]);
    return text;
}

OpenJdk *openjdk_recognise(const Mirror *mirror, const char *commit) {
    g_autofree char *numbers = read_version_numbers(mirror, commit);
    g_autofree char *feature =
        numbers ? text_find(numbers, "^(?:DEFAULT_VERSION_(?:FEATURE|MAJOR)|JDK_MINOR_VERSION)="
                                     "\"?(\\d{1,4})\\b")
                : NULL;
    if (!feature)
        return NULL;
    OpenJdk *tree = g_new0(OpenJdk, 1);
    tree->feature = (int)g_ascii_strtoll(feature, NULL, 10);
    /* Older trees do not say, and take their own release and the one before. */
    g_autofree char *usual = g_strdup_printf("%d %d", tree->feature - 1, tree->feature);
    g_autofree char *stated =
        text_find(numbers, "^DEFAULT_ACCEPTABLE_BOOT_VERSIONS=\"?( *\\d[\\d ]*)");
    tree->boot_versions = text_find_all(stated ? stated : usual, "(\\d{1,4})");
    return tree;
}

void openjdk_free(OpenJdk *tree) {
    g_strfreev(tree->boot_versions);
    g_free(tree);
}

bool openjdk_check_arguments(const char *arguments, GError **error) {
    g_autofree char *debug =
        text_find(arguments, "'(--enable-debug(?:=yes)?|--with-debug-level=(?!release')[^']*)'");
    if (debug)
        return error_set(error, ERROR_INPUT,
                         "%s gives a debug build, whose timings say nothing of a release; leave it "
                         "out",
                         debug);
    return !strstr(arguments, "'--with-conf-name") ||
           error_set(error, ERROR_INPUT,
                     "tiperf builds in " FOLDER "; leave out --with-conf-name, or use --build");
}

static char *boot_argument(const OpenJdk *tree, const char *arguments, Sandbox *sandbox,
                           GError **error) {
    g_autofree char *given = arguments ? text_find(arguments, "'--with-boot-jdk=([^']*)") : NULL;
    g_autofree char *home =
        given ? g_strdup(given) : boot_find((const char *const *)tree->boot_versions, error);
    if (home && sandbox)
        sandbox_show_jdk(sandbox, home);
    if (given)
        return g_strdup("");
    g_autofree char *quoted = home ? g_shell_quote(home) : NULL;
    return quoted ? g_strconcat("--with-boot-jdk=", quoted, NULL) : NULL;
}

char *openjdk_command(const OpenJdk *tree, const char *arguments, Sandbox *sandbox,
                      GError **error) {
    const Layout *layout = layout_of(tree);
    g_autofree char *boot = boot_argument(tree, arguments, sandbox, error);
    if (!boot)
        return NULL;
    g_autofree char *configure = g_strjoin(
        " ", "bash configure --with-conf-name=" CONFIGURATION " --with-debug-level=release",
        layout->arguments, boot, arguments, NULL);
    /* make cannot tell that objects come from another compiler, so a folder serves one stamp. */
    g_autofree char *identity = g_strconcat(configure, toolchain_describe(arguments), NULL);
    g_autofree char *hash = hash_text(identity);
    g_autofree char *stamp = g_strdup_printf(FOLDER "/configured-%.24s", hash);
    return g_strdup_printf("set -e\n"
                           "[ -e %s ] || rm -rf " FOLDER "\n"
                           "if ! { [ -e %s ] && %s; }; then %s; touch %s; fi\n"
                           "make CONF=" CONFIGURATION " %s\n",
                           stamp, stamp, layout->is_current, configure, stamp, layout->make);
}

const char *openjdk_home(const OpenJdk *tree) {
    return layout_of(tree)->home;
}
