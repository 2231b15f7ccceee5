/* What every part of the timing agent shares. The agent uses libc alone. */
#pragma once

#include <jvmti.h>
#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])
#define UNUSED __attribute__((unused))

/* Defines the native method tiperf.<name>, with `jni` as its environment. */
#define NATIVE(type, name, ...)                                                                    \
    JNIEXPORT type JNICALL Java_tiperf_##name(UNUSED JNIEnv *jni, UNUSED jclass owner,             \
                                              ##__VA_ARGS__)

/* NULL unless the workload's manifest asks for an environment: having one changes the VM. */
extern jvmtiEnv *jvmti;

/* Throws an exception that makes the workload `failed`, and returns false. */
bool agent_fail(JNIEnv *jni, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Whether `error` is no error. Otherwise it throws, naming `function`. */
bool agent_check(JNIEnv *jni, const char *function, jvmtiError error);

#define CHECKED(function, ...) agent_check(jni, #function, (*jvmti)->function(jvmti, __VA_ARGS__))

/* A Java string that names something, cut to fit. */
typedef struct {
    char text[128];
} Name;

Name agent_name(JNIEnv *jni, jstring string);
