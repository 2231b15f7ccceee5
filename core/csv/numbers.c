#include "core/csv/numbers.h"

#include <math.h>
#include <string.h>

enum { MAX_NUMBER_BYTES = 400 };

/* A number on its way from a cell to the form that strtod reads. */
typedef struct {
    const char *from;
    char *to;
} Copy;

static int copy_digits(Copy *copy) {
    int count = 0;
    for (; g_ascii_isdigit(*copy->from); count++)
        *copy->to++ = *copy->from++;
    return count;
}

static void copy_sign(Copy *copy) {
    static const gunichar minus_sign = 0x2212;
    gunichar sign = g_utf8_get_char(copy->from);
    if (sign == '+' || sign == '-' || sign == minus_sign) {
        *copy->to++ = sign == '+' ? '+' : '-';
        copy->from = g_utf8_next_char(copy->from);
    }
}

static bool is_thousands_mark(const char *at, Decimal decimal) {
    static const gunichar curly_apostrophe = 0x2019;
    if (!*at || *at == (char)decimal)
        return false;
    gunichar mark = g_utf8_get_char(at);
    return strchr(".,'", *at) || mark == curly_apostrophe ||
           g_unichar_type(mark) == G_UNICODE_SPACE_SEPARATOR;
}

/* Fills `plain` and returns true if `text` is a number under this decimal mark. */
static bool make_plain(const char *text, Decimal decimal, char plain[MAX_NUMBER_BYTES]) {
    if (strlen(text) >= MAX_NUMBER_BYTES)
        return false;
    Copy copy = {text, plain};
    copy_sign(&copy);
    bool leading_zero = *copy.from == '0';
    int digits = copy_digits(&copy);
    while (!leading_zero && digits && digits <= 3 && is_thousands_mark(copy.from, decimal)) {
        copy.from = g_utf8_next_char(copy.from);
        if (copy_digits(&copy) != 3)
            return false;
    }
    if (*copy.from == (char)decimal) {
        copy.from++;
        *copy.to++ = '.';
        digits += copy_digits(&copy);
    }
    if (*copy.from == 'e' || *copy.from == 'E') {
        *copy.to++ = *copy.from++;
        copy_sign(&copy);
        if (!copy_digits(&copy))
            return false;
    }
    *copy.to = '\0';
    return digits && !*copy.from;
}

static bool read_word(const char *text, double *value) {
    static const char *const none[] = {"", "-", "nan", "-nan", "na", "n/a", "null", "none"};
    static const char *const endless[] = {"inf", "infinity", "∞"};
    *value = NAN;
    for (size_t i = 0; i < G_N_ELEMENTS(none); i++)
        if (g_ascii_strcasecmp(text, none[i]) == 0)
            return true;
    /* A spreadsheet's error, such as #DIV/0!; but not #####, which hides a number. */
    if (*text == '#' && g_ascii_isupper(text[1]))
        return true;
    *value = *text == '-' ? -INFINITY : INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(endless); i++)
        if (g_ascii_strcasecmp(text + (*text == '-' || *text == '+'), endless[i]) == 0)
            return true;
    return false;
}

/* Takes the mark from the first cell that is a number under one mark alone. */
static bool find_decimal(const Sheet *sheet, int column, Decimal *decimal, const char *cure,
                         GError **error) {
    guint doubtful = G_MAXUINT;
    for (guint row = 0; row < sheet_rows(sheet); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        char plain[MAX_NUMBER_BYTES];
        bool point = make_plain(cell, DECIMAL_POINT, plain);
        if (point != make_plain(cell, DECIMAL_COMMA, plain)) {
            *decimal = point ? DECIMAL_POINT : DECIMAL_COMMA;
            return true;
        }
        /* Where thousands are marked with points, columns are not separated by commas. */
        if (point && strpbrk(cell, sheet_separator(sheet) == ',' ? "," : ".,"))
            doubtful = MIN(doubtful, row);
    }
    *decimal = DECIMAL_POINT;
    return doubtful == G_MAXUINT ||
           sheet_refuse(sheet, doubtful, column, error,
                        "may have three decimals or a thousands mark, and no other row tells "
                        "which; %s",
                        cure ? cure : "save the numbers with no thousands mark and four decimals");
}

static bool read_number(const Sheet *sheet, guint row, int column, Decimal decimal, double *value,
                        GError **error) {
    const char *cell = sheet_cell(sheet, row, column);
    char plain[MAX_NUMBER_BYTES];
    bool point = decimal == DECIMAL_POINT;
    if (make_plain(cell, decimal, plain)) {
        *value = g_ascii_strtod(plain, NULL);
        return true;
    }
    if (make_plain(cell, point ? DECIMAL_COMMA : DECIMAL_POINT, plain))
        return sheet_refuse(sheet, row, column, error,
                            "does not fit the file's decimal %s; write all numbers in one way",
                            point ? "point" : "comma");
    return read_word(cell, value) ||
           sheet_refuse(sheet, row, column, error,
                        "is not a number; write one such as 12%c5, with no unit, or leave it empty",
                        decimal);
}

double *numbers_read(const Sheet *sheet, int column, Decimal decimal, const char *cure,
                     GError **error) {
    if (!decimal && !find_decimal(sheet, column, &decimal, cure, error))
        return NULL;
    g_autofree double *values = g_new(double, sheet_rows(sheet) + 1);
    for (guint row = 0; row < sheet_rows(sheet); row++)
        if (!read_number(sheet, row, column, decimal, &values[row], error))
            return NULL;
    return g_steal_pointer(&values);
}
