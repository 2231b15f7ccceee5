/* A fork's process, and the commands that it obeys. docs/architecture.md lists them. */
#pragma once

#include "runner/measure/launch.h"

typedef enum {
    REPLY_OK,
    REPLY_UNMEASURABLE, /* the gauge cannot measure this; the fork is fine */
    REPLY_UNSUPPORTED,
    REPLY_FAILED,
    REPLY_TIMEOUT,
} ReplyKind;

typedef struct {
    ReplyKind kind;
    double numbers[2];  /* for REPLY_OK */
    char *reason;       /* for the other kinds */
    char *crash_report; /* without secrets, if the JVM wrote one */
    double seconds;     /* since the command */
} Reply;

typedef struct Jvm Jvm;

/* Starts the process. Its first reply, which needs no command, says that it is ready. */
Jvm *jvm_start(const Contender *contender, const Workload *workload, GError **error);

/* Kills the process and removes its files. */
void jvm_free(Jvm *jvm);

void jvm_send(Jvm *jvm, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Waits until each of `jvms` that owes a reply has given it, died or used up `deadline` seconds. */
void jvm_await(Jvm *const *jvms, size_t count, double deadline);

/* The last reply, which lasts until the next command. */
const Reply *jvm_reply(const Jvm *jvm);

bool jvm_is_alive(const Jvm *jvm);

/* 0 if it cannot be read. */
double jvm_resident_bytes(const Jvm *jvm);

/* Freezes every thread until the next command. */
void jvm_pause(Jvm *jvm);

/* Keeps all threads on one processor. -1 frees them. */
void jvm_pin(Jvm *jvm, int processor);

/* The one folder that the fork can always write to. */
const char *jvm_scratch(const Jvm *jvm);
