#include "runner/commands/history_file.h"

#include "runner/commands/input.h"

#include <string.h>

HistoryFileOptions history_file_options;

static bool read_decimal(const char *text, Decimal *decimal, GError **error) {
    if (!text)
        return true;
    if (g_ascii_strcasecmp(text, "point") == 0 || strcmp(text, ".") == 0)
        *decimal = DECIMAL_POINT;
    if (g_ascii_strcasecmp(text, "comma") == 0 || strcmp(text, ",") == 0)
        *decimal = DECIMAL_COMMA;
    return *decimal ||
           error_set(error, ERROR_INPUT, "--decimal takes point or comma, not \"%s\"", text);
}

HistoryTable *history_file_read(const char *operand, GBytes *content, GError **error) {
    HistoryHints hints = {.newest_first = history_file_options.newest_first,
                          .higher = (const char *const *)history_file_options.higher};
    if (!read_decimal(history_file_options.decimal, &hints.decimal, error))
        return NULL;
    HistoryTable *table = history_table_read(g_bytes_get_data(content, NULL),
                                             g_bytes_get_size(content), &hints, error);
    if (!table)
        g_prefix_error(error, "%s: ", input_name(operand));
    else if (table->disputed)
        g_printerr("tiperf: %s: the series disagree on the order of revisions near %s, so the "
                   "first mention decides; list them in one order\n",
                   input_name(operand), table->disputed->name);
    return table;
}
