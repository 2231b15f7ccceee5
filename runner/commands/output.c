#include "runner/commands/output.h"

#include "core/report/report.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static int text_errno;
static bool stdout_is_taken;

static bool is_stdout(const char *path) {
    return g_strcmp0(path, "-") == 0;
}

static FILE *text_stream(const Options *options) {
    return stdout_is_taken || is_stdout(options->json) ? stderr : stdout;
}

bool output_check_file(const char *option, const char *path, GError **error) {
    stdout_is_taken |= is_stdout(path);
    if (!path || is_stdout(path))
        return true;
    if (!*path || g_file_test(path, G_FILE_TEST_IS_DIR))
        return error_set(error, ERROR_INPUT, "%s \"%s\" must name a file", option, path);
    g_autofree char *folder = g_path_get_dirname(path);
    return access(path, W_OK) == 0 || (errno == ENOENT && access(folder, W_OK) == 0) ||
           error_set(error, ERROR_INPUT, "cannot write %s %s: %s", option, path, g_strerror(errno));
}

bool output_check(const Options *options, GError **error) {
    return output_check_file("--json", options->json, error);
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

bool output_file(const char *option, const char *path, const char *text, GError **error) {
    /* Other commands of the same step may have written to the job summary. */
    bool summary = g_strcmp0(path, g_getenv("GITHUB_STEP_SUMMARY")) == 0;
    FILE *file = is_stdout(path) ? stdout : fopen(path, summary ? "ae" : "we");
    bool written = file && (!summary || ftell(file) <= 0 || fputc('\n', file) != EOF) &&
                   fputs(text, file) != EOF && fflush(file) == 0;
    written |= file && errno == EPIPE;
    if (!written)
        error_set(error, ERROR_FAILED, "cannot write %s %s: %s", option, path, g_strerror(errno));
    if (file && file != stdout)
        fclose(file);
    return written;
}

bool output_json(const Options *options, const json_t *json, GError **error) {
    if (!options->json)
        return true;
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_MEASURED);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    return output_file("--json", options->json, line, error);
}

Status output_report(const Options *options, const Run *run) {
    g_autofree char *text = report_text(run, output_wants_colour(options));
    output_text(options, text);
    return report_status(run, options->strict);
}

Status output_run(const Options *options, const Run *run, GError **error) {
    Status status = output_report(options, run);
    g_autoptr(json_t) json = options->json ? report_json(run) : NULL;
    output_json(options, json, error);
    return status;
}
