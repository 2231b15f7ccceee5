/* Functions on Java's monitors, and raw monitors. */
#include "agents/operations/getters.h"

GETS_REFERENCES(GetOwnedMonitorInfo, jobject, count == fixture.size, fixture.thread)
GETS_REFERENCES(GetOwnedMonitorStackDepthInfo, jvmtiMonitorStackDepthInfo, count == fixture.size,
                fixture.thread)
GETS(GetCurrentContendedMonitor, jobject, answer != NULL, fixture.thread)

OPERATION(GetObjectMonitorUsage) {
    jvmtiMonitorUsage usage = {0};
    return IN_OWN_FRAME(CALL(GetObjectMonitorUsage, fixture.object, &usage) && usage.owner &&
                        CALL(Deallocate, (unsigned char *)usage.waiters) &&
                        CALL(Deallocate, (unsigned char *)usage.notify_waiters));
}

static jrawMonitorID monitor;

INLINED bool create(JNIEnv *jni) {
    monitor = NULL;
    return CALL(CreateRawMonitor, "tiperf", &monitor) && monitor;
}

INLINED bool destroy(JNIEnv *jni) {
    return CALL(DestroyRawMonitor, monitor);
}

OPERATION(CreateRawMonitor) {
    return create(jni) && destroy(jni);
}

static bool is_free(UNUSED JNIEnv *jni) {
    return (*jvmti)->RawMonitorNotify(jvmti, monitor) == JVMTI_ERROR_NOT_MONITOR_OWNER &&
           (*jvmti)->RawMonitorNotifyAll(jvmti, monitor) == JVMTI_ERROR_NOT_MONITOR_OWNER;
}

OPERATION(RawMonitorEnter, .set_up = create, .check = is_free, .tear_down = destroy) {
    return CALL(RawMonitorEnter, monitor) && CALL(RawMonitorExit, monitor);
}

static bool create_and_enter(JNIEnv *jni) {
    return create(jni) && is_free(jni) && CALL(RawMonitorEnter, monitor);
}

static bool exit_and_destroy(JNIEnv *jni) {
    return CALL(RawMonitorExit, monitor) && destroy(jni);
}

OPERATION(RawMonitorNotify, .set_up = create_and_enter, .tear_down = exit_and_destroy) {
    return CALL(RawMonitorNotify, monitor);
}

OPERATION(RawMonitorNotifyAll, .set_up = create_and_enter, .tear_down = exit_and_destroy) {
    return CALL(RawMonitorNotifyAll, monitor);
}

/* The workload's thread and a partner hand a turn back and forth. The monitor guards it. */
static enum { OUR_TURN, PARTNERS_TURN, LAST_TURN } turn;

static void JNICALL play_partner(jvmtiEnv *environment, UNUSED JNIEnv *jni, UNUSED void *data) {
    jvmtiError error = (*environment)->RawMonitorEnter(environment, monitor);
    for (bool last = false; !error && !last;) {
        if (turn == OUR_TURN) {
            error = (*environment)->RawMonitorWait(environment, monitor, 0);
            continue;
        }
        last = turn == LAST_TURN;
        turn = OUR_TURN;
        error = (*environment)->RawMonitorNotify(environment, monitor);
    }
    (*environment)->RawMonitorExit(environment, monitor);
}

/* A wait may end early, but one that always does is broken, and must not hang the fork. */
static bool hand_over(JNIEnv *jni, bool last) {
    enum { MAX_WAITS = 10, WAIT_MILLIS = 1000 };
    turn = last ? LAST_TURN : PARTNERS_TURN;
    bool sound = CALL(RawMonitorNotify, monitor);
    for (int waits = 0; sound && turn != OUR_TURN && waits < MAX_WAITS; waits++)
        sound = CALL(RawMonitorWait, monitor, WAIT_MILLIS);
    return sound && turn == OUR_TURN;
}

static bool start_partner(JNIEnv *jni) {
    turn = OUR_TURN;
    return create_and_enter(jni) &&
           CALL(RunAgentThread, fixture.thread, play_partner, NULL, JVMTI_THREAD_NORM_PRIORITY);
}

/* The partner may still be inside RawMonitorExit when its last turn ends. */
static bool stop_partner(JNIEnv *jni) {
    if (!hand_over(jni, true))
        return false;
    jmethodID join =
        (*jni)->GetMethodID(jni, (*jni)->GetObjectClass(jni, fixture.thread), "join", "()V");
    (*jni)->CallVoidMethod(jni, fixture.thread, join);
    return !(*jni)->ExceptionCheck(jni) && exit_and_destroy(jni);
}

OPERATION(RawMonitorWait, .set_up = start_partner, .tear_down = stop_partner) {
    return hand_over(jni, false);
}
