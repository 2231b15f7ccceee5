/* Functions on threads and groups. The fixture's thread is the last of its items, all of which are
 * parked, or NULL for the current one. Its object is their group. */
#include "agents/operations/getters.h"

#include <stdlib.h>

GETS(GetCurrentThread, jthread, answer != NULL)
GETS(GetThreadState, jint, (answer & JVMTI_THREAD_STATE_PARKED) != 0, fixture.thread)
GETS(GetThreadInfo, jvmtiThreadInfo, answer.priority > 0 && RELEASE(answer.name), fixture.thread)
GETS(GetThreadGroupInfo, jvmtiThreadGroupInfo, answer.parent &&RELEASE(answer.name), fixture.object)
GETS(GetThreadCpuTime, jlong, answer > 0, fixture.thread)
GETS(GetCurrentThreadCpuTime, jlong, answer > 0)
GETS(GetThreadCpuTimerInfo, jvmtiTimerInfo, answer.max_value != 0)
GETS(GetCurrentThreadCpuTimerInfo, jvmtiTimerInfo, answer.max_value != 0)
GETS_ARRAY(GetTopThreadGroups, jthreadGroup, count > 0)
GETS_REFERENCES(GetAllThreads, jthread, count > fixture.item_count)

OPERATION(GetThreadGroupChildren) {
    jint thread_count = 0;
    jint group_count = 0;
    jthread *threads = NULL;
    jthreadGroup *groups = NULL;
    return IN_OWN_FRAME(CALL(GetThreadGroupChildren, fixture.object, &thread_count, &threads,
                             &group_count, &groups) &&
                        thread_count == fixture.item_count && RELEASE(threads) &&
                        CALL(Deallocate, (unsigned char *)groups));
}

INLINED bool store(JNIEnv *jni) {
    return CALL(SetThreadLocalStorage, fixture.thread, &fixture);
}

INLINED bool is_stored(JNIEnv *jni) {
    void *data = NULL;
    return CALL(GetThreadLocalStorage, fixture.thread, &data) && data == &fixture;
}

static bool erase(JNIEnv *jni) {
    return CALL(SetThreadLocalStorage, fixture.thread, NULL);
}

OPERATION(GetThreadLocalStorage, .set_up = store, .tear_down = erase) {
    return is_stored(jni);
}

OPERATION(SetThreadLocalStorage, .check = is_stored, .tear_down = erase) {
    return store(jni);
}

/* SelfInterrupt checks and clears the status. */
OPERATION(InterruptThread) {
    return CALL(InterruptThread, fixture.thread);
}

static jlong agent_threads_owed;

static void JNICALL report_in(UNUSED jvmtiEnv *environment, UNUSED JNIEnv *jni, UNUSED void *data) {
    agent_threads_owed--;
}

static bool all_reported_in(UNUSED JNIEnv *jni) {
    return agent_threads_owed == 0;
}

/* AgentThreadStart joins each thread before the next round. */
OPERATION(RunAgentThread, .check = all_reported_in) {
    agent_threads_owed++;
    return CALL(RunAgentThread, fixture.argument, report_in, NULL, JVMTI_THREAD_NORM_PRIORITY);
}

/* If either half of a pair does nothing, the other half returns an error. */
OPERATION(SuspendThread) {
    return CALL(SuspendThread, fixture.thread) && CALL(ResumeThread, fixture.thread);
}

static jvmtiError *results;

static bool allocate_results(UNUSED JNIEnv *jni) {
    results = calloc((size_t)fixture.item_count, sizeof *results);
    return results != NULL;
}

static bool free_results(UNUSED JNIEnv *jni) {
    free(results);
    return true;
}

/* Also spoils the results, so that the next call has to write them. */
static bool all_succeeded(JNIEnv *jni, const char *function) {
    for (jint i = 0; i < fixture.item_count; i++) {
        if (!operation_succeeded(jni, function, results[i]))
            return false;
        results[i] = JVMTI_ERROR_INTERNAL;
    }
    return true;
}

OPERATION(SuspendThreadList, .set_up = allocate_results, .tear_down = free_results) {
    return CALL(SuspendThreadList, fixture.item_count, fixture.items, results) &&
           all_succeeded(jni, "SuspendThreadList") &&
           CALL(ResumeThreadList, fixture.item_count, fixture.items, results) &&
           all_succeeded(jni, "ResumeThreadList");
}

typedef jvmtiError JNICALL AllVirtualThreads(jvmtiEnv *, jint except_count, const jthread *except);

static bool is_suspended(JNIEnv *jni, bool expected) {
    jint state = 0;
    return CALL(GetThreadState, fixture.thread, &state) &&
           ((state & JVMTI_THREAD_STATE_SUSPENDED) != 0) == expected;
}

OPERATION(SuspendAllVirtualThreads, .since = 21) {
    return CALL_SLOT(SuspendAllVirtualThreads, 118, AllVirtualThreads, 0, fixture.items) &&
           is_suspended(jni, true) &&
           CALL_SLOT(ResumeAllVirtualThreads, 119, AllVirtualThreads, 0, fixture.items) &&
           is_suspended(jni, false);
}
