#include "core/history/table_csv.h"

#include "core/history/table_order.h"
#include "core/history/units.h"
#include "core/run/record.h"

#include <fnmatch.h>
#include <string.h>

typedef enum { SERIES, REVISION, VALUE, UNIT, DIRECTION, COMMIT, COLUMN_COUNT } Column;

static const char *const headings[] = {"series",    "revision", "value", "unit",
                                       "direction", "commit",   NULL};

static const char *const required[] = {"series", "revision", "value", NULL};

typedef struct {
    const Sheet *sheet;
    int columns[COLUMN_COUNT];
    HistoryTable *table;
    GHashTable *places[REVISION + 1]; /* from each spelling of a name to its index, from 1 */
    guint row;
} Reader;

static const char *cell(const Reader *reader, Column column) {
    return sheet_cell(reader->sheet, reader->row, reader->columns[column]);
}

/* Accents may be stored apart from their letters, and then still make the same name. */
static char *read_name(const Reader *reader, Column column, GError **error) {
    const char *text = cell(reader, column);
    int most = column == SERIES ? HISTORY_MAX_SERIES_BYTES : RECORD_MAX_NAME_BYTES;
    g_autofree char *name =
        strlen(text) <= 3 * (size_t)most ? g_utf8_normalize(text, -1, G_NORMALIZE_NFC) : NULL;
    if (record_is_name_within(name, most))
        return g_steal_pointer(&name);
    if (!*text)
        error_set(error, ERROR_INPUT, "line %u has no %s; give it one, or delete the line",
                  sheet_line(reader->sheet, reader->row), headings[column]);
    else
        sheet_refuse(reader->sheet, reader->row, reader->columns[column], error,
                     "must have at most %d bytes, and no line break or other control character",
                     most);
    return NULL;
}

static guint add_named(HistoryTable *table, Column column, const char *name) {
    if (column == SERIES)
        history_table_add_series(table, name);
    else
        history_table_add_revision(table, name);
    return (column == SERIES ? table->series : table->revisions)->len;
}

/* The index of the row's series or revision, which is added if it is new. */
static bool find_named(Reader *reader, Column column, guint *index, GError **error) {
    GHashTable *places = reader->places[column];
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, cell(reader, column)));
    if (!place) {
        char *name = read_name(reader, column, error);
        if (!name)
            return false;
        place = GPOINTER_TO_UINT(g_hash_table_lookup(places, name));
        if (!place)
            place = add_named(reader->table, column, name);
        if (strcmp(name, cell(reader, column)) != 0)
            g_hash_table_insert(places, g_strdup(cell(reader, column)), GUINT_TO_POINTER(place));
        g_hash_table_insert(places, name, GUINT_TO_POINTER(place));
    }
    *index = place - 1;
    return true;
}

static bool read_unit(const Reader *reader, HistorySeries *series, double *value, GError **error) {
    if (!*cell(reader, UNIT) || g_strcmp0(cell(reader, UNIT), series->unit) == 0)
        return true;
    g_autofree char *unit = read_name(reader, UNIT, error);
    if (!unit)
        return false;
    if (!series->unit)
        series->unit = g_strdup(unit);
    double factor = units_factor(unit, series->unit);
    *value *= factor;
    return !isnan(factor) ||
           sheet_refuse(reader->sheet, reader->row, reader->columns[UNIT], error,
                        "cannot be converted to \"%s\", which %s had before; correct it, or give "
                        "these rows a series of their own",
                        series->unit, series->name);
}

static bool read_direction(const Reader *reader, HistorySeries *series, GError **error) {
    const char *text = cell(reader, DIRECTION);
    if (!*text)
        return true;
    Better better = history_better(text);
    if (!better || (series->better && series->better != better))
        return sheet_refuse(reader->sheet, reader->row, reader->columns[DIRECTION], error,
                            "must be lower or higher, whichever is better, and the same in all "
                            "rows of %s",
                            series->name);
    series->better = better;
    return true;
}

static bool read_commit(const Reader *reader, HistoryRevision *revision, GError **error) {
    const char *text = cell(reader, COMMIT);
    if (!*text)
        return true;
    if (!revision->commit)
        return (revision->commit = read_name(reader, COMMIT, error));
    return g_ascii_strcasecmp(text, revision->commit) == 0 ||
           sheet_refuse(reader->sheet, reader->row, reader->columns[COMMIT], error,
                        "differs from %s, which the revision %s had before; give each commit a "
                        "revision of its own",
                        revision->commit, revision->name);
}

static bool read_row(Reader *reader, double value, GError **error) {
    guint index;
    Reading reading = {.value = value};
    if (!find_named(reader, SERIES, &index, error) ||
        !find_named(reader, REVISION, &reading.revision, error))
        return false;
    HistorySeries *series = reader->table->series->pdata[index];
    if (!read_unit(reader, series, &reading.value, error) ||
        !read_direction(reader, series, error) ||
        !read_commit(reader, reader->table->revisions->pdata[reading.revision], error))
        return false;
    g_array_append_val(series->readings, reading);
    return true;
}

static bool read_rows(const Sheet *sheet, const HistoryHints *hints, HistoryTable *table,
                      GError **error) {
    g_autoptr(GHashTable) series = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) revisions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {sheet, .table = table, .places = {series, revisions}};
    for (Column column = 0; column < COLUMN_COUNT; column++)
        reader.columns[column] = sheet_column(sheet, headings[column]);
    guint rows = sheet_rows(sheet);
    if (!rows)
        return error_set(error, ERROR_INPUT, "there are no rows below the header");
    g_autofree double *values = numbers_read(sheet, reader.columns[VALUE], hints->decimal,
                                             "add --decimal point or --decimal comma", error);
    if (!values)
        return false;
    for (guint i = 0; i < rows; i++) {
        reader.row = hints->newest_first ? rows - 1 - i : i;
        if (!read_row(&reader, values[reader.row], error))
            return false;
    }
    return true;
}

static bool mark_higher(HistoryTable *table, const char *const *globs, GError **error) {
    for (; globs && *globs; globs++) {
        bool matched = false;
        for (guint i = 0; i < table->series->len; i++) {
            HistorySeries *series = table->series->pdata[i];
            if (strcmp(*globs, series->name) == 0 || fnmatch(*globs, series->name, 0) == 0) {
                series->better = BETTER_HIGHER;
                matched = true;
            }
        }
        if (!matched)
            return error_set(error, ERROR_INPUT, "no series matches --higher-is-better %s", *globs);
    }
    return true;
}

bool history_table_is(const char *text, size_t length) {
    return sheet_has_header(text, length, required);
}

HistoryTable *history_table_read(const char *text, size_t length, const HistoryHints *hints,
                                 GError **error) {
    g_autoptr(Sheet) sheet = sheet_read(text, length, required, error);
    g_autoptr(HistoryTable) table = history_table_new();
    if (!sheet || !sheet_check_distinct(sheet, headings, error) ||
        !read_rows(sheet, hints, table, error) || !mark_higher(table, hints->higher, error))
        return NULL;
    history_table_order(table);
    return g_steal_pointer(&table);
}
