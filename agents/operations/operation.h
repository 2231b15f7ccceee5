/* The table of native operations. A manifest names one in its `argument`, and NativeOperation runs
 * it on the fixture. Every step returns false if JVMTI failed or its answer was wrong. */
#pragma once

#include "agents/meter/meter.h"
#include "agents/operations/fixture.h"

typedef bool Step(JNIEnv *jni);
typedef bool Round(JNIEnv *jni, jint round);

typedef struct Operation {
    const char *name;
    Round *once;
    bool (*repeat)(JNIEnv *jni, jint rounds);
    /* Optional and untimed. `check` follows each slice, for effects that a round cannot see. */
    Step *set_up;
    Step *check;
    Step *tear_down;
    /* The first JVMTI version whose function table is long enough, if 1.2 is not. */
    int since;
    /* Whether a round calls the meter itself, to leave its own preparation out. */
    bool meters_itself;
    struct Operation *next;
} Operation;

void operation_register(Operation *operation);

#define INLINED static inline __attribute__((always_inline))

/* Defines an operation. Members of Operation may follow its name, and the body of one round
 * follows the macro. Each gets a loop of its own, so that no indirect call is measured. */
#define OPERATION(title, ...)                                                                      \
    INLINED bool once_##title(JNIEnv *jni, jint round);                                            \
    static bool repeat_##title(JNIEnv *jni, jint rounds) {                                         \
        return operation_loop(jni, rounds, once_##title);                                          \
    }                                                                                              \
    __attribute__((constructor)) static void register_##title(void) {                              \
        static Operation operation = {                                                             \
            .name = #title, .once = once_##title, .repeat = repeat_##title, __VA_ARGS__};          \
        operation_register(&operation);                                                            \
    }                                                                                              \
    INLINED bool once_##title(UNUSED JNIEnv *jni, UNUSED jint round)

/* Local frames come in chunks: one a round would cost more than a getter, and one for the whole
 * loop would time the growth of the handle area. */
INLINED bool operation_loop(JNIEnv *jni, jint rounds, Round *once) {
    enum { ROUNDS_PER_FRAME = 256 };
    for (jint round = 0; round < rounds;) {
        jint end = rounds - round > ROUNDS_PER_FRAME ? round + ROUNDS_PER_FRAME : rounds;
        (*jni)->PushLocalFrame(jni, ROUNDS_PER_FRAME);
        while (round < end && __builtin_expect(once(jni, round), true))
            round++;
        (*jni)->PopLocalFrame(jni, NULL);
        if (round < end)
            return false;
    }
    return true;
}

INLINED bool operation_succeeded(JNIEnv *jni, const char *function, jvmtiError error) {
    return __builtin_expect(!error, true) || agent_check(jni, function, error);
}

/* Like CHECKED, but success costs one branch. */
#define CALL(function, ...)                                                                        \
    operation_succeeded(jni, #function, (*jvmti)->function(jvmti, ##__VA_ARGS__))

/* Calls a function that the build's jvmti.h may lack, by its position in the specification. */
#define CALL_SLOT(function, slot, Type, ...)                                                       \
    operation_succeeded(jni, #function, ((Type *const *)*jvmti)[(slot)-1](jvmti, __VA_ARGS__))

/* Makes these the only callbacks, and enables `event` for all threads. */
bool operation_listen(JNIEnv *jni, jvmtiEvent event, jvmtiEventCallbacks callbacks);

/* Makes a new environment that has the capabilities of the agent's own. */
bool operation_new_environment(JNIEnv *jni, jvmtiEnv **environment);

/* Deallocates what JVMTI returned. False if it returned nothing. */
#define RELEASE(memory) ((memory) && CALL(Deallocate, (unsigned char *)(memory)))
