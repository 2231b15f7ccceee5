#include "runner/commands/input.h"

#include "core/csv/sheet.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

const char *input_name(const char *operand) {
    return strcmp(operand, "-") == 0 ? "standard input" : operand;
}

/* Sets errno when it fails. */
static bool read_all(FILE *file, GString *text) {
    struct stat status;
    bool fits = fstat(fileno(file), &status) != 0 || status.st_size <= SHEET_MAX_BYTES;
    char chunk[1 << 16];
    for (size_t got; fits && (got = fread(chunk, 1, sizeof chunk, file));)
        fits = g_string_append_len(text, chunk, (gssize)got)->len <= SHEET_MAX_BYTES;
    if (!fits)
        errno = EFBIG;
    return fits && !ferror(file);
}

GBytes *input_read(const char *operand, GError **error) {
    FILE *file = strcmp(operand, "-") == 0 ? stdin : fopen(operand, "re");
    g_autoptr(GString) text = g_string_new(NULL);
    int cause = file && read_all(file, text) ? 0 : errno;
    if (file && file != stdin)
        fclose(file);
    if (cause == EFBIG)
        error_set(error, ERROR_INPUT, "%s is larger than %d MiB; split it", input_name(operand),
                  SHEET_MAX_BYTES >> 20);
    else if (cause)
        error_set(error, ERROR_INPUT, "cannot read %s: %s", input_name(operand), g_strerror(cause));
    return cause ? NULL : g_string_free_to_bytes(g_steal_pointer(&text));
}
