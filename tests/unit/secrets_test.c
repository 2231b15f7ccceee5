#include "core/run/secrets.h"

static void check(char *(*clean)(const char *), const char *text, const char *expected) {
    g_autofree char *cleaned = clean(text);
    g_assert_cmpstr(cleaned, ==, expected ? expected : text);
    /* The server cleans a run again, and `track` compares that with today's arguments. */
    g_autofree char *again = clean(cleaned);
    g_assert_cmpstr(again, ==, cleaned);
}

static void test_text(void) {
    check(secrets_remove, "git:https://me:p@ss@host/r#main", "git:https://[removed]@host/r#main");
    check(secrets_remove, "https://host/j.tgz?X-Amz-Signature=ab&v=1",
          "https://host/j.tgz?X-Amz-Signature=[removed]&v=1");
    check(secrets_remove, "API_TOKEN='a b' make --password hunter2 images",
          "API_TOKEN=[removed] make --password [removed] images");
    check(secrets_remove, "curl -H 'Authorization: Bearer abcdefghij'",
          "curl -H 'Authorization: Bearer [removed]'");
    check(secrets_remove, "https://me:a/b@host/r", "https://[removed]@host/r");
    check(secrets_remove, "curl -u me:abc -H 'X-Api-Key: abc' -H 'Authorization: token abc'",
          "curl -u me:[removed] -H 'X-Api-Key: [removed]' -H 'Authorization: token [removed]'");
    check(secrets_remove, "{\"apiKey\": \"a\\\"b\", \"n\": 1}",
          "{\"apiKey\": \"[removed]\", \"n\": 1}");
    check(secrets_remove, "password = 'it\\'s so' host=h", "password = [removed] host=h");
    check(secrets_remove, "https://host:8443/jdk@21.tgz", NULL);
    check(secrets_remove, "git:ssh://me@host/r", NULL);
    check(secrets_remove, "error: unexpected token: while", NULL);
    check(secrets_remove, "git:ssh://git@host/r#jdk-22+25", NULL);
    check(secrets_remove, "sh configure --disable-precompiled-headers && make", NULL);
    check(secrets_remove, "make CONF=release images", NULL);
}

static void test_arguments(void) {
    check(secrets_remove_from_argument, "-Dlicense.KEY=a b,c", "-Dlicense.KEY=[removed]");
    check(secrets_remove_from_argument, "-agentpath:/a.so=event=cpu,token=abc,interval=1",
          "-agentpath:/a.so=event=cpu,token=[removed],interval=1");
    check(secrets_remove_from_argument, "-Dotlp.headers=a=b,x-team=c", "-Dotlp.headers=[removed]");
    check(secrets_remove_from_argument, "-javaagent:a.jar=api_key:abc,port=1",
          "-javaagent:a.jar=api_key:[removed],port=1");
    check(secrets_remove_from_argument, "-XX:OnError=send --token abc",
          "-XX:OnError=send --token [removed]");
    check(secrets_remove_from_argument, "-XX:CompileCommand=exclude,Key::of", NULL);
    check(secrets_remove_from_argument, "-XX:MaxRAMPercentage=50", NULL);
}

static void test_crash_report(void) {
    check(
        secrets_remove_from_crash_report,
        "# SIGSEGV\nCommand Line: -Da=b Main\n\nEnvironment Variables:\nPATH=/bin\nA=b\n\nHeap:\n",
        "# SIGSEGV\nCommand Line: [removed]\n\nEnvironment Variables:[removed]\n\nHeap:\n");
}

static void test_known_values(void) {
    g_auto(GStrv) secrets = secrets_find_in_arguments((const char *[]){
        "-Durl=db://me:swordfish@host", "-Dauth=true", "-Dpassword=a b c d", NULL});
    g_autofree char *cleaned =
        secrets_remove_known("true: swordfish or a b c d", (const char *const *)secrets);
    g_assert_cmpstr(cleaned, ==, "true: [removed] or [removed]");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/secrets/text", test_text);
    g_test_add_func("/secrets/arguments", test_arguments);
    g_test_add_func("/secrets/crash-report", test_crash_report);
    g_test_add_func("/secrets/known-values", test_known_values);
    return g_test_run();
}
