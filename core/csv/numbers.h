/* The numbers in a sheet, with a decimal point or comma, and with or without thousands marks. */
#pragma once

#include "core/csv/sheet.h"

typedef enum { DECIMAL_UNKNOWN = 0, DECIMAL_POINT = '.', DECIMAL_COMMA = ',' } Decimal;

/* One number for each row, to be freed with g_free. It is NAN where the cell is empty or says that
 * there is none (NaN, n/a, #DIV/0!), and may be infinite.
 *
 * One decimal mark holds for all rows. If it is unknown and no cell gives it away, as 1,234 does
 * not, that is an error, whose message ends with `cure` unless that is NULL. */
double *numbers_read(const Sheet *sheet, int column, Decimal decimal, const char *cure,
                     GError **error);
