#include "core/error.h"

G_DEFINE_QUARK(tiperf_error, tiperf_error)

bool error_set(GError **error, ErrorCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(TIPERF_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return false;
}
