/* tiperf's error domain. A message names the cause and, where there is one, the cure. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define TIPERF_ERROR tiperf_error_quark()

typedef enum {
    ERROR_INPUT,   /* The user can correct it: exit status 2, or HTTP 400. */
    ERROR_FAILED,  /* The work could not be done: exit status 3, or HTTP 5xx. */
    ERROR_REFUSED, /* The server will never accept the run: exit status 3. */
} ErrorCode;

GQuark tiperf_error_quark(void);

/* Sets `error` and returns false, so that a failure is one statement. */
bool error_set(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
