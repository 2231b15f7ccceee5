#include "runner/work/notes.h"

#include <stdio.h>

static FILE *runner;
static json_t *last_steps;

void notes_open(int descriptor) {
    runner = fdopen(descriptor, "w");
}

static void send_note(const char *key, json_t *value) {
    g_autoptr(json_t) note = json_pack("{sO}", key, value);
    json_dumpf(note, runner, JSON_COMPACT | JSON_MEASURED);
    fputc('\n', runner);
    fflush(runner);
}

void notes_progress(const char *text, json_t *steps) {
    if (steps) {
        json_decref(last_steps);
        last_steps = json_incref(steps);
    }
    g_autoptr(json_t) progress =
        json_pack("{so sO*}", "text", json_text_or_null(text), "steps", last_steps);
    send_note("progress", progress);
}

void notes_result(json_t *result) {
    send_note("result", result);
    json_decref(result);
}
