/* A CSV history as the operand of a command, and the options that say how to read it. */
#pragma once

#include "core/history/table_csv.h"

typedef struct {
    char *decimal;
    gboolean newest_first;
    GStrv higher;
} HistoryFileOptions;

extern HistoryFileOptions history_file_options;

// clang-format off
#define HISTORY_FILE_ENTRIES \
    {"higher-is-better", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &history_file_options.higher, "The series in which a drop is a regression; repeatable", "GLOB"}, \
    {"newest-first", 0, 0, G_OPTION_ARG_NONE, &history_file_options.newest_first, "The history begins with its latest revision", NULL}, \
    {"decimal", 0, 0, G_OPTION_ARG_FILENAME, &history_file_options.decimal, "The history's decimal mark, where its numbers do not tell", "point|comma"}
// clang-format on

/* Warns on standard error where the series disagree on the order of revisions. */
HistoryTable *history_file_read(const char *operand, GBytes *content, GError **error);
