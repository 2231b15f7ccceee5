/* Functions that end a frame early, or ask to hear of its end. */
#include "agents/operations/operation.h"

/* A frame can be ended only while it is the top one, so these rounds run in a breakpoint. */
static Round *at_breakpoint;
static jlocation breakpoint;
static jint hits;

/* Unwinding counts the effects, and so notices a round that failed. */
static void JNICALL on_breakpoint(UNUSED jvmtiEnv *environment, JNIEnv *jni, jthread thread,
                                  UNUSED jmethodID method, UNUSED jlocation location) {
    fixture.argument = thread;
    at_breakpoint(jni, hits ^= 1);
}

static bool break_at(JNIEnv *jni, jlocation location, Round *round) {
    at_breakpoint = round;
    breakpoint = location;
    hits = 0;
    return operation_listen(jni, JVMTI_EVENT_BREAKPOINT,
                            (jvmtiEventCallbacks){.Breakpoint = on_breakpoint}) &&
           CALL(SetBreakpoint, fixture.method, breakpoint);
}

static bool clear_breakpoint(JNIEnv *jni) {
    return CALL(ClearBreakpoint, fixture.method, breakpoint) &&
           CALL(SetEventNotificationMode, JVMTI_DISABLE, JVMTI_EVENT_BREAKPOINT, NULL);
}

#define EARLY_RETURN(function, ...)                                                                \
    static Step break_for_##function;                                                              \
    OPERATION(function, .set_up = break_for_##function, .tear_down = clear_breakpoint) {           \
        return CALL(function, fixture.argument, ##__VA_ARGS__);                                    \
    }                                                                                              \
    static bool break_for_##function(JNIEnv *jni) {                                                \
        return break_at(jni, 0, once_##function);                                                  \
    }

EARLY_RETURN(ForceEarlyReturnObject, fixture.class)
EARLY_RETURN(ForceEarlyReturnInt, 1)
EARLY_RETURN(ForceEarlyReturnLong, 1)
EARLY_RETURN(ForceEarlyReturnFloat, 1)
EARLY_RETURN(ForceEarlyReturnDouble, 1)
EARLY_RETURN(ForceEarlyReturnVoid)

static Step break_at_return;

/* A popped method is called again, and that second call must be let through. */
OPERATION(PopFrame, .set_up = break_at_return, .tear_down = clear_breakpoint) {
    return round == 0 || CALL(PopFrame, fixture.argument);
}

static bool break_at_return(JNIEnv *jni) {
    jlocation start;
    jlocation end = 0;
    return CALL(GetMethodLocation, fixture.method, &start, &end) &&
           break_at(jni, end, once_PopFrame);
}

OPERATION(StopThread) {
    return CALL(StopThread, fixture.thread, fixture.argument);
}

enum { CALLER = 1 };

static jlong pops_owed;

static void JNICALL on_frame_pop(UNUSED jvmtiEnv *environment, UNUSED JNIEnv *jni,
                                 UNUSED jthread thread, UNUSED jmethodID method,
                                 UNUSED jboolean by_exception) {
    pops_owed--;
}

static bool hear_pops(JNIEnv *jni) {
    pops_owed = 0;
    return operation_listen(jni, JVMTI_EVENT_FRAME_POP,
                            (jvmtiEventCallbacks){.FramePop = on_frame_pop});
}

static bool heard_what_was_owed(UNUSED JNIEnv *jni) {
    return pops_owed == 0;
}

static bool ignore_pops(JNIEnv *jni) {
    return CALL(SetEventNotificationMode, JVMTI_DISABLE, JVMTI_EVENT_FRAME_POP, NULL);
}

#define HEARING_POPS .set_up = hear_pops, .check = heard_what_was_owed, .tear_down = ignore_pops

OPERATION(NotifyFramePop, HEARING_POPS) {
    pops_owed++;
    return CALL(NotifyFramePop, NULL, CALLER);
}

typedef jvmtiError JNICALL OnThread(jvmtiEnv *, jthread);

OPERATION(ClearAllFramePops, HEARING_POPS, .since = 25) {
    return CALL(NotifyFramePop, NULL, CALLER) && CALL_SLOT(ClearAllFramePops, 67, OnThread, NULL);
}
