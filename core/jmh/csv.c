/* JMH's CSV and SCSV: one mean for each benchmark, with numbers in the JVM's locale. */
#include "core/csv/numbers.h"
#include "core/jmh/result.h"

#include <string.h>

#define PARAMETER_PREFIX "Param:"

static const char *const headings[] = {"Benchmark", "Mode", "Threads", "Score", "Unit", NULL};

bool jmh_is_csv(const char *text, size_t length) {
    /* With fewer headings than a file needs, so that one which lacks a column is told so. */
    return sheet_has_header(text, length, (const char *const[]){"Benchmark", "Mode", NULL});
}

static json_t *parameters_of(const Sheet *sheet, guint row) {
    json_t *parameters = json_object();
    for (int column = 0; column < sheet_columns(sheet); column++) {
        const char *heading = sheet_heading(sheet, column);
        if (g_ascii_strncasecmp(heading, PARAMETER_PREFIX, strlen(PARAMETER_PREFIX)) != 0)
            continue;
        const char *key = heading + strlen(PARAMETER_PREFIX);
        if (*sheet_cell(sheet, row, column))
            json_object_set_new(parameters, key + strspn(key, " "),
                                json_string(sheet_cell(sheet, row, column)));
    }
    return parameters;
}

static bool read_row(const Sheet *sheet, guint row, double threads, double score,
                     JmhResults *results, GError **error) {
    const char *benchmark = sheet_cell(sheet, row, sheet_column(sheet, "Benchmark"));
    /* A secondary metric's row is named BENCHMARK:LABEL, and no Java name has a colon. */
    if (strchr(benchmark, ':'))
        return true;
    g_autoptr(json_t) parameters = parameters_of(sheet, row);
    JmhResult result = {
        .benchmark = benchmark,
        .mode = sheet_cell(sheet, row, sheet_column(sheet, "Mode")),
        .unit = sheet_cell(sheet, row, sheet_column(sheet, "Unit")),
        .parameters = parameters,
        .threads = threads,
        .score = score,
    };
    bool added = jmh_results_add(results, result, error);
    if (!added)
        g_prefix_error(error, "line %u: ", sheet_line(sheet, row));
    return added;
}

static double *read_column(const Sheet *sheet, const char *heading, GError **error) {
    return numbers_read(sheet, sheet_column(sheet, heading), DECIMAL_UNKNOWN,
                        "use the file as JMH wrote it", error);
}

bool jmh_read_csv(const char *text, size_t length, JmhResults *results, GError **error) {
    g_autoptr(Sheet) sheet = sheet_read(text, length, headings, error);
    if (!sheet || !sheet_rows(sheet))
        return sheet != NULL;
    g_autofree double *threads = read_column(sheet, "Threads", error);
    g_autofree double *scores = threads ? read_column(sheet, "Score", error) : NULL;
    bool read = scores != NULL;
    for (guint row = 0; read && row < sheet_rows(sheet); row++)
        read = read_row(sheet, row, threads[row], scores[row], results, error);
    return read;
}
