#include "tests/fuzz/fuzz.h"

#include "core/report/markdown.h"
#include "core/report/report.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

int fuzz_accepted;

/* GLib ends a program with a signal at which libFuzzer does not save the input. */
static void abort_instead(int signal G_GNUC_UNUSED) {
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Outside a test, a call that GLib refuses would only be logged. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    signal(SIGTRAP, abort_instead);
    g_autoptr(GError) error = NULL;
    bool accepted = fuzz_try((const char *)data, size, &error);
    g_assert_true(accepted == !error);
    g_assert_true(accepted || (*error->message && g_utf8_validate(error->message, -1, NULL)));
    fuzz_accepted += accepted;
    return 0;
}

const char *fuzz_file(const char *text, size_t length) {
    static int file;
    static char path[32];
    if (!file) {
        file = memfd_create("input", MFD_CLOEXEC);
        g_snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    }
    g_assert_true(ftruncate(file, 0) == 0 && pwrite(file, text, length, 0) == (ssize_t)length);
    return path;
}

void fuzz_report(const Run *run) {
    g_autofree char *text = report_text(run, false);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_autoptr(json_t) json = report_json(run);
    g_assert_nonnull(json);
    if (run->subjects->len < RUN_MAX_SUBJECTS)
        return;
    Findings *findings = findings_new(&(ReportPart){"box", .run = run}, 1, false);
    g_autofree char *markdown = markdown_report(findings, &(ReportLinks){0});
    g_assert_cmpuint(strlen(markdown), <=, MARKDOWN_MAX_BYTES);
    findings_free(findings);
}
