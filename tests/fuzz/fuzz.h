/* What the fuzz targets share. A target aborts when its input breaks a promise. */
#pragma once

#include "core/run/run.h"

#include <stdint.h>

/* Each target defines this. It returns whether the input was accepted. */
bool fuzz_try(const char *text, size_t length, GError **error);

/* libFuzzer's entry. A refusal must come with a message, in UTF-8. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* How many inputs have been accepted. */
extern int fuzz_accepted;

/* The path of a file that holds `text` until the next call. */
const char *fuzz_file(const char *text, size_t length);

/* Judges the run, and writes its reports. */
void fuzz_report(const Run *run);
