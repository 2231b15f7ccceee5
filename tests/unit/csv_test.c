#include "core/csv/cell.h"
#include "core/history/table_csv.h"
#include "core/history/units.h"

#include <math.h>
#include <string.h>

#define HEADER "series,revision,value\n"

/* The table as `series[unit]: revision=value ...; `, or else the error. */
static char *describe(const char *text, size_t length, HistoryHints hints) {
    g_autoptr(GError) error = NULL;
    g_autoptr(HistoryTable) table = history_table_read(text, length, &hints, &error);
    if (!table)
        return g_strdup(error->message);
    GString *out = g_string_new(table->disputed ? "disputed; " : "");
    for (guint s = 0; s < table->series->len; s++) {
        const HistorySeries *series = table->series->pdata[s];
        g_string_append_printf(out, "%s%s", s ? "; " : "", series->name);
        if (series->unit)
            g_string_append_printf(out, "[%s]", series->unit);
        g_string_append(out, history_higher_is_better(series->better, series->unit) ? "^:" : ":");
        for (guint i = 0; i < series->readings->len; i++) {
            Reading reading = g_array_index(series->readings, Reading, i);
            const HistoryRevision *revision = table->revisions->pdata[reading.revision];
            g_string_append_printf(out, " %s=%.10g", revision->name, reading.value);
        }
    }
    return g_string_free(out, false);
}

static void assert_reads_with(HistoryHints hints, const char *text, const char *expected) {
    g_autofree char *got = describe(text, strlen(text), hints);
    g_assert_cmpstr(got, ==, expected);
}

static void assert_reads(const char *text, const char *expected) {
    assert_reads_with((HistoryHints){0}, text, expected);
}

static void assert_refused(const char *text, const char *beginning) {
    g_autofree char *got = describe(text, strlen(text), (HistoryHints){0});
    got[MIN(strlen(got), strlen(beginning))] = '\0';
    g_assert_cmpstr(got, ==, beginning);
}

static void test_saved_forms(void) {
    static const char *const forms[] = {
        HEADER "a,r1,1234.5\na,r2,7\n",
        "\xEF\xBB\xBFseries,revision,value\r\na,r1,1234.5\r\na,r2,7",
        "series,revision,value\ra,r1,1.2345e3\ra,r2,+7.\r",
        "series;revision;value\na;r1;1.234,5\na;r2;7\n;;\n",
        "series\trevision\tvalue\t\na\tr1\t1\u00A0234,5\t\n\n  \na\tr2\t7\t\n",
        "sep=|\nseries|revision|value\na|r1|1'234.5\na|r2|7\n",
        "Our \"nightly, value\n\nExported,today\n" HEADER "a,r1,\"1,234.5\"\na,r2,7\n",
        " Value , NOTE, \"Series\" ,revision\n1234.5,\"two\nlines\",\" a \",r1\n7,5\" disk,a,r2\n",
        HEADER "a,r1,1234.5\n\xEF\xBB\xBFSeries,Revision,Value\na,r2,7\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_reads(forms[i], "a: r1=1234.5 r2=7");
    assert_reads(HEADER "\u00E9,1,1\ne\u0301,2,2\n", "\u00E9: 1=1 2=2");
}

static void test_decimal_marks(void) {
    assert_reads(HEADER "a,1,1.234\na,2,987\n", "a: 1=1.234 2=987");
    assert_reads(HEADER "a,1,\"1,234\"\na,2,\"0,125\"\n", "a: 1=1.234 2=0.125");
    assert_reads(HEADER "a,1,\"1,234\"\na,2,\"1,234,567\"\n", "a: 1=1234 2=1234567");
    const char *doubtful = "series;revision;value\na;1;987\na;2;1.234\n";
    assert_refused(doubtful, "line 3: the value \"1.234\" may have three decimals");
    assert_reads_with((HistoryHints){DECIMAL_COMMA}, doubtful, "a: 1=987 2=1234");
    assert_reads_with((HistoryHints){DECIMAL_POINT}, doubtful, "a: 1=987 2=1.234");
    assert_refused(HEADER "a,1,\"1,234\"\n", "line 2: the value \"1,234\" may have");
    assert_refused(HEADER "a,1,1.5\na,2,\"2,5\"\n", "line 3: the value \"2,5\" does not fit");
    assert_refused(HEADER "a,1,12,5\n", "line 2 has 4 cells, and the header 3");
}

static void test_values(void) {
    assert_reads(HEADER "a,1,\na,2,NaN\na,3,#DIV/0!\na,4,-inf\na,5\na,6,0\na,7,\u22122\n",
                 "a: 1=nan 2=nan 3=nan 4=nan 5=nan 6=0 7=-2");
    assert_reads(HEADER "a,1,1\na,1,90\na,2,4\na,2,n/a\na,1,2\na,2,6\n", "a: 1=2 2=5");
    static const char *const wrong[] = {"12 ms", "0x10", "1e", "1.2.3", "#####", "5%", ".", "1 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *text = g_strconcat(HEADER "a,1,", wrong[i], NULL);
        g_autofree char *message = g_strdup_printf("line 2: the value \"%s\" is not a", wrong[i]);
        assert_refused(text, message);
    }
}

static void test_order(void) {
    assert_reads(HEADER "a,z,1\na,x,3\nb,z,1\nb,y,2\nb,x,3\n", "a: z=1 x=3; b: z=1 y=2 x=3");
    assert_reads(HEADER "a,10,1\nb,9,1\nb,10,2\n", "a: 10=1; b: 9=1 10=2");
    assert_reads(HEADER "a,1,1\na,2,2\na,3,3\nb,1,1\nb,3,3\nb,2,2\n",
                 "disputed; a: 1=1 2=2 3=3; b: 1=1 2=2 3=3");
    assert_reads_with((HistoryHints){.newest_first = true}, HEADER "a,2,2\na,1,1\n", "a: 1=1 2=2");
}

static void test_units(void) {
#define FULL "series,revision,value,unit,direction,commit\n"
    assert_reads(FULL "a,1,1,ms\na,2,500,\u00B5s/op\na,3,2\n", "a[ms]: 1=1 2=0.5 3=2");
    assert_reads(FULL "a,1,1,ops/s\na,2,120,ops/min\nb,1,1,MB/s,Lower\nc,1,1,,higher is better\n",
                 "a[ops/s]^: 1=1 2=2; b[MB/s]: 1=1; c^: 1=1");
    assert_refused(FULL "a,1,1,ms\na,2,1,ops/ms\n", "line 3: the unit \"ops/ms\" cannot be");
    assert_refused(FULL "a,1,1,,lower\na,2,1,,higher\n", "line 3: the direction \"higher\" must");
    assert_refused(FULL "a,1,1,,up\n", "line 2: the direction \"up\" must");
    assert_refused(FULL "a,1,1,,,abc\nb,1,1,,,def\n", "line 3: the commit \"def\" differs");
    g_assert_cmpfloat(units_factor("KiB", "B/op"), ==, 1024);
    g_assert_cmpfloat(units_factor("frames/ms", "frames/s"), ==, 1000);
    g_assert_true(isnan(units_factor("Mb", "MB")) && isnan(units_factor("", "ns")));
}

static void test_broken_files(void) {
    assert_refused("", "the file is empty");
    assert_refused("a,1,2\n", "there is no header");
    assert_refused("title\nseries,commit,value\n", "line 2 has no column \"revision\"");
    assert_refused("series,revision,value,Value\n", "line 1 has the column \"value\" twice");
    assert_refused(HEADER, "there are no rows");
    assert_refused(HEADER "a,1,1\r\n\r\nTotal,,1\r\n", "line 4 has no revision");
    assert_refused(HEADER "a,1,1\n\xE9,2,1\n", "line 3 is not UTF-8");
    assert_refused(HEADER "a,1,1\n\"a,2,1\na,3,1\n", "line 3: a quoted cell does not end");
    assert_refused(HEADER "\"a,2,1\n\"a\",3,1\n", "line 2: a quoted cell does not end");
    assert_refused(HEADER "\033[1ma,1,1\n", "line 2: the series \"?[1ma\" must have");
}

static void test_limits(void) {
    g_autofree char *long_cell = g_strnfill(SHEET_MAX_ROW_BYTES, 'x');
    g_autofree char *long_row = g_strconcat(HEADER "a,1,", long_cell, NULL);
    assert_refused(long_row, "line 2: the row is longer than 1 MiB");
    g_autofree char *commas = g_strnfill(SHEET_MAX_COLUMNS - 2, ',');
    g_autofree char *wide = g_strconcat("x", commas, HEADER, NULL);
    assert_refused(wide, "there are more than 1000 columns");
    g_autofree char *titles = g_strnfill(SHEET_MAX_TITLE_LINES + 1, '\n');
    g_autofree char *low = g_strconcat(titles, HEADER "a,1,1\n", NULL);
    assert_refused(low, "there is no header");
    assert_reads(low + 1, "a: 1=1");
}

static char *random_text(GRand *random, int most_pieces) {
    static const char *const pieces[] = {"=",    "+", "-",  "@",      "'",     "\"",
                                         ",",    ";", "\t", " ",      "\n",    "\r",
                                         "1.25", "a", "7",  "\u00A0", "\u00E9"};
    GString *text = g_string_new(NULL);
    for (int left = g_rand_int_range(random, 0, most_pieces + 1); left > 0; left--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(text, false);
}

static void test_written_cells(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        g_autofree char *text = random_text(random, 5);
        g_autoptr(GString) file = g_string_new("key,text\nk,");
        size_t start = file->len;
        cell_append(file, text);
        char first = file->str[start + (file->str[start] == '"')];
        g_assert_true(!first || !strchr("=+-@\t\r\n ", first));
        g_autoptr(Sheet) sheet =
            sheet_read(file->str, file->len, (const char *[]){"key", "text", NULL}, NULL);
        g_assert_cmpstr(sheet ? sheet_cell(sheet, 0, 1) : NULL, ==, text);
    }
}

/* The text has no NUL after it, so that a sanitizer sees any reading past its end. */
static void test_any_text_is_read_or_refused(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 5000; i++) {
        g_autofree char *rows = random_text(random, 20);
        g_autofree char *text = g_strconcat(HEADER "a,1,", rows, NULL);
        size_t length = (size_t)g_rand_int_range(random, 1, (int)strlen(text) + 1);
        g_autofree char *exact = g_memdup2(text, length);
        g_autofree char *got = describe(exact, length, (HistoryHints){0});
        g_assert_true(g_regex_match_simple("^(a: 1=|line \\d|there (is|are) no)", got, 0, 0));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/csv/saved-forms", test_saved_forms);
    g_test_add_func("/csv/decimal-marks", test_decimal_marks);
    g_test_add_func("/csv/values", test_values);
    g_test_add_func("/csv/order", test_order);
    g_test_add_func("/csv/units", test_units);
    g_test_add_func("/csv/broken-files", test_broken_files);
    g_test_add_func("/csv/limits", test_limits);
    g_test_add_func("/csv/written-cells", test_written_cells);
    g_test_add_func("/csv/any-text", test_any_text_is_read_or_refused);
    return g_test_run();
}
