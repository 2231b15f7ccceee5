/* A tiperf.ini. Nothing that it names is fetched or run. */
#include "runner/nightly/config.h"
#include "tests/fuzz/fuzz.h"

bool fuzz_try(const char *text, size_t length, GError **error) {
    static const Syntax syntax = {"track", "", 0, 0,
                                  OPTIONS_MEASURING | OPTIONS_HISTORY | OPTIONS_WATCHES};
    char *arguments[] = {"track", "--config", (char *)fuzz_file(text, length), NULL};
    g_auto(Options) given = {0};
    g_assert_true(options_parse(&given, arguments, &syntax, NULL));
    g_autoptr(Config) config = config_load(&given, error);
    for (guint i = 0; config && i < config->watches->len; i++) {
        g_autoptr(Run) run = watch_new_run(config->watches->pdata[i]);
        g_assert_true(record_is_name(run->project) && record_is_name(run->branch) &&
                      record_is_name(run->machine) && record_is_name(run->configuration));
    }
    return config != NULL;
}
