/* What the Java side of a workload prepared for its operation: the fields of NativeOperation. */
#pragma once

#include "agents/agent.h"

/* The references are global ones, and any may be NULL. */
typedef struct {
    jint size;
    jclass class;
    jmethodID method;
    jfieldID field;
    jobject object;
    jthread thread;
    jobject *items;
    jint item_count;
    char *text;
    /* A local reference, valid only while NativeOperation.perform() runs. */
    jobject argument;
} Fixture;

/* Hidden, so that a measured loop reaches it without an indirection. */
extern __attribute__((visibility("hidden"))) Fixture fixture;

bool fixture_load(JNIEnv *jni, jclass base, jobject workload);
void fixture_clear(JNIEnv *jni);
