/* What a program prints. It may hold secrets, so it lies in a file without a name, and only a
 * cleaned copy goes to the log. */
#pragma once

#include "core/error.h"

#include <stdio.h>

typedef struct {
    int raw;   /* for the program's output; 0 until it is opened */
    FILE *log; /* or NULL */
    off_t logged;
} Transcript;

/* Keeps the output on the disk of `log`, or in memory if that is NULL. Nothing is written to the
 * log itself unless `keeps_log` is set. */
bool transcript_open(Transcript *transcript, const char *log, bool keeps_log, GError **error);
void transcript_clear(Transcript *transcript);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Transcript, transcript_clear)

/* Brings the log up to date. An unfinished line, which may end amid a secret, waits until the
 * program has `ended`. `secrets` is as for secrets_remove_known. */
void transcript_log(Transcript *transcript, const char *const *secrets, bool ended);

/* The whole lines among the last `most` bytes, as UTF-8 and without the `secrets`. */
char *transcript_end(const Transcript *transcript, off_t most, const char *const *secrets);
