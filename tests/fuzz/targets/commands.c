/* The agent's end of a fork's protocol. Each line is a command to a real JVM, the one in JAVA_HOME,
 * which must answer or still be at work, and never die. libFuzzer sees no coverage in there. */
#include "runner/measure/jvm.h"
#include "runner/workloads/catalogue.h"
#include "tests/fuzz/fuzz.h"

enum { START_SECONDS = 60, COMMAND_SECONDS = 2 };

static Jvm *start(void) {
    static GPtrArray *catalogue;
    static Contender *contender;
    g_autoptr(GError) error = NULL;
    if (!catalogue && (catalogue = catalogue_load(NULL, &error)))
        contender = contender_get(g_getenv("JAVA_HOME"), &(Setup){0}, &error);
    g_assert_no_error(error);
    Jvm *jvm =
        jvm_start(contender, catalogue_find(catalogue, "get-method-declaring-class"), &error);
    g_assert_no_error(error);
    jvm_await(&jvm, 1, START_SECONDS);
    g_assert_cmpint(jvm_reply(jvm)->kind, ==, REPLY_OK);
    return jvm;
}

/* Returns whether the JVM can take another. */
static bool obey(Jvm *jvm, const char *command) {
    jvm_send(jvm, "%s", command);
    jvm_await(&jvm, 1, COMMAND_SECONDS);
    const Reply *reply = jvm_reply(jvm);
    if (!jvm_is_alive(jvm) && reply->kind != REPLY_TIMEOUT)
        g_error("the JVM died of \"%s\": %s", command, reply->reason);
    return jvm_is_alive(jvm);
}

bool fuzz_try(const char *text, size_t length, GError **error) {
    /* `profile` writes the file that it is told to, which must lie in the current folder. */
    g_autofree char *script = g_strdelimit(g_strndup(text, length), "/", '_');
    g_auto(GStrv) commands = g_strsplit(script, "\n", -1);
    Jvm *jvm = start();
    bool all_ok = true;
    for (char **command = commands; *command && !g_str_equal(*command, "quit"); command++) {
        if (!**command)
            continue;
        bool alive = obey(jvm, *command);
        all_ok &= jvm_reply(jvm)->kind == REPLY_OK;
        if (!alive)
            break;
    }
    jvm_free(jvm);
    return all_ok || error_set(error, ERROR_INPUT, "a command failed");
}
