#include "runner/jdk/failure.h"

#include "core/run/secrets.h"

#include <string.h>

enum { TAIL_LINES = 30, TAIL_BYTES = 3000 };

typedef struct {
    char output[TAIL_BYTES + 1];
} FailurePrivate;

static void failure_private_init(G_GNUC_UNUSED FailurePrivate *failure) {}
static void failure_private_clear(G_GNUC_UNUSED FailurePrivate *failure) {}

static void failure_private_copy(const FailurePrivate *from, FailurePrivate *to) {
    *to = *from;
}

static GQuark failure_quark(void);
G_DEFINE_EXTENDED_ERROR(Failure, failure)

static void keep_last_lines(const char *output, FailurePrivate *failure) {
    /* Secrets go before the cut, which could part a value from its name. */
    size_t length = strlen(output);
    g_autofree char *clean =
        g_strchomp(secrets_remove(output + length - MIN(length, 8UL * TAIL_BYTES)));
    const char *end = clean + strlen(clean), *start = end;
    for (int lines = 0; start > clean && end - start < TAIL_BYTES; start--)
        if (start[-1] == '\n' && ++lines == TAIL_LINES)
            break;
    g_strlcpy(failure->output, start, sizeof failure->output);
}

bool failure_set(GError **error, const char *output, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    GError *failure = g_error_new_valist(failure_quark(), 0, format, arguments);
    va_end(arguments);
    keep_last_lines(output, failure_get_private(failure));
    g_propagate_error(error, failure);
    return false;
}

const char *failure_output(const GError *error) {
    return error->domain == failure_quark() ? failure_get_private(error)->output : NULL;
}
