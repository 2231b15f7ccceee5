#include "runner/commands/output.h"

#include "core/report/report.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static int text_errno;

static bool json_goes_to_stdout(const Options *options) {
    return g_strcmp0(options->json, "-") == 0;
}

static FILE *text_stream(const Options *options) {
    return json_goes_to_stdout(options) ? stderr : stdout;
}

bool output_check(const Options *options, GError **error) {
    if (!options->json || json_goes_to_stdout(options))
        return true;
    if (!*options->json || g_file_test(options->json, G_FILE_TEST_IS_DIR))
        return error_set(error, ERROR_INPUT, "--json \"%s\" must name a file", options->json);
    g_autofree char *folder = g_path_get_dirname(options->json);
    return access(options->json, W_OK) == 0 || (errno == ENOENT && access(folder, W_OK) == 0) ||
           error_set(error, ERROR_INPUT, "cannot write --json %s: %s", options->json,
                     g_strerror(errno));
}

void output_text(const Options *options, const char *text) {
    if ((fputs(text, text_stream(options)) == EOF || fflush(text_stream(options)) != 0) &&
        errno != EPIPE)
        text_errno = errno;
}

bool output_finish(GError **error) {
    return !text_errno ||
           error_set(error, ERROR_FAILED, "cannot write the report: %s", g_strerror(text_errno));
}

bool output_wants_colour(const Options *options) {
    const char *refusal = g_getenv("NO_COLOR");
    return isatty(fileno(text_stream(options))) && !(refusal && *refusal) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool output_json(const Options *options, const json_t *json, GError **error) {
    if (!options->json)
        return true;
    FILE *file = json_goes_to_stdout(options) ? stdout : fopen(options->json, "we");
    bool written = file && json_dumpf(json, file, JSON_COMPACT | JSON_MEASURED) == 0 &&
                   fputc('\n', file) != EOF && fflush(file) == 0;
    written |= file && errno == EPIPE;
    if (!written)
        error_set(error, ERROR_FAILED, "cannot write --json %s: %s", options->json,
                  g_strerror(errno));
    if (file && file != stdout)
        fclose(file);
    return written;
}

Status output_report(const Options *options, const Run *run) {
    g_autofree char *text = report_text(run, output_wants_colour(options));
    output_text(options, text);
    return report_status(run, options->strict);
}

Status output_run(const Options *options, const Run *run, GError **error) {
    Status status = output_report(options, run);
    g_autoptr(json_t) json = report_json(run);
    output_json(options, json, error);
    return status;
}
