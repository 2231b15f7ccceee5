#include "agents/families/events.h"

#include "agents/tally.h"

#include <string.h>

/* ANY counts every delivery. FOCUSED counts those in one method, which leaves out the harness. */
#define EVENTS(ANY, FOCUSED)                                                                       \
    ANY(VMInit, 50)                                                                                \
    ANY(VMDeath, 51)                                                                               \
    ANY(ThreadStart, 52)                                                                           \
    ANY(ThreadEnd, 53)                                                                             \
    ANY(ClassFileLoadHook, 54)                                                                     \
    ANY(ClassLoad, 55)                                                                             \
    ANY(ClassPrepare, 56)                                                                          \
    ANY(VMStart, 57)                                                                               \
    ANY(Exception, 58)                                                                             \
    ANY(ExceptionCatch, 59)                                                                        \
    FOCUSED(SingleStep, 60)                                                                        \
    FOCUSED(FramePop, 61)                                                                          \
    FOCUSED(Breakpoint, 62)                                                                        \
    FOCUSED(FieldAccess, 63)                                                                       \
    FOCUSED(FieldModification, 64)                                                                 \
    FOCUSED(MethodEntry, 65)                                                                       \
    FOCUSED(MethodExit, 66)                                                                        \
    ANY(NativeMethodBind, 67)                                                                      \
    ANY(CompiledMethodLoad, 68)                                                                    \
    ANY(CompiledMethodUnload, 69)                                                                  \
    ANY(DynamicCodeGenerated, 70)                                                                  \
    ANY(MonitorWait, 73)                                                                           \
    ANY(MonitorWaited, 74)                                                                         \
    ANY(MonitorContendedEnter, 75)                                                                 \
    ANY(MonitorContendedEntered, 76)                                                               \
    ANY(ResourceExhausted, 80)                                                                     \
    ANY(GarbageCollectionStart, 81)                                                                \
    ANY(GarbageCollectionFinish, 82)                                                               \
    ANY(ObjectFree, 83)                                                                            \
    ANY(VMObjectAlloc, 84)                                                                         \
    ANY(SampledObjectAlloc, 86)                                                                    \
    ANY(VirtualThreadStart, 87)                                                                    \
    ANY(VirtualThreadEnd, 88)

static jmethodID focus;
static bool wants_frame_pops;

static void count_in_focus(int event, jthread thread, jmethodID method) {
    if (method != focus)
        return;
    tally_add(event);
    /* FramePop is sent only for frames that ask for it. A refusal shows in its count. */
    if (event == JVMTI_EVENT_METHOD_ENTRY && wants_frame_pops)
        (*jvmti)->NotifyFramePop(jvmti, thread, 0);
}

/* A callback declares only the leading parameters, which Linux's calling conventions allow. */
#define ANY_CALLBACK(name, number)                                                                 \
    static void JNICALL on_##name(void) {                                                          \
        tally_add(number);                                                                         \
    }
#define FOCUSED_CALLBACK(name, number)                                                             \
    static void JNICALL on_##name(UNUSED jvmtiEnv *env, UNUSED JNIEnv *jni, jthread thread,        \
                                  jmethodID method) {                                              \
        count_in_focus(number, thread, method);                                                    \
    }
EVENTS(ANY_CALLBACK, FOCUSED_CALLBACK)

#define CALLBACK_ROW(name, number) [(number)-FIRST_EVENT] = (jvmtiEventReserved)on_##name,
static const jvmtiEventReserved callbacks[EVENT_SLOTS] = {EVENTS(CALLBACK_ROW, CALLBACK_ROW)};

#define NAME_ROW(name, number) [(number)-FIRST_EVENT] = #name,
static const char *const names[EVENT_SLOTS] = {EVENTS(NAME_ROW, NAME_ROW)};

int events_find(const char *name) {
    for (int slot = 0; slot < EVENT_SLOTS; slot++)
        if (names[slot] && strcmp(name, names[slot]) == 0)
            return FIRST_EVENT + slot;
    return 0;
}

jvmtiError events_switch(int event, bool enabled) {
    if (event == JVMTI_EVENT_FRAME_POP)
        wants_frame_pops = enabled;
    jvmtiError error = (*jvmti)->SetEventCallbacks(jvmti, (const jvmtiEventCallbacks *)callbacks,
                                                   sizeof callbacks);
    return error ? error
                 : (*jvmti)->SetEventNotificationMode(jvmti, enabled ? JVMTI_ENABLE : JVMTI_DISABLE,
                                                      (jvmtiEvent)event, NULL);
}

NATIVE(jint, Events_number, jstring event_name) {
    Name name = agent_name(jni, event_name);
    int event = events_find(name.text);
    if (!event)
        agent_fail(jni, "JVMTI has no event %s", name.text);
    return event;
}

NATIVE(void, Events_setMode, jint event, jboolean enabled) {
    agent_check(jni, "SetEventNotificationMode", events_switch(event, enabled));
}

NATIVE(jlong, Events_delivered, jint event, jboolean everywhere) {
    return everywhere ? tally_everywhere(event) : tally_here(event);
}

NATIVE(jlong, Events_deliveredHere) {
    jlong total = 0;
    for (int slot = 0; slot < EVENT_SLOTS; slot++)
        total += tally_here(FIRST_EVENT + slot);
    return total;
}

NATIVE(void, ObservedCalls_aim, jint event, jclass class, jobject method, jobject field) {
    focus = (*jni)->FromReflectedMethod(jni, method);
    jfieldID watched = (*jni)->FromReflectedField(jni, field);
    if (event == JVMTI_EVENT_BREAKPOINT)
        CHECKED(SetBreakpoint, focus, 0);
    else if (event == JVMTI_EVENT_FIELD_ACCESS)
        CHECKED(SetFieldAccessWatch, class, watched);
    else if (event == JVMTI_EVENT_FIELD_MODIFICATION)
        CHECKED(SetFieldModificationWatch, class, watched);
}

NATIVE(void, ObservedGarbage_tag, jobject object) {
    CHECKED(SetTag, object, 1);
}

static jint JNICALL answer_zero(UNUSED JNIEnv *jni, UNUSED jclass owner) {
    return 0;
}

static jint JNICALL answer_one(UNUSED JNIEnv *jni, UNUSED jclass owner) {
    return 1;
}

NATIVE(void, NativeBinding_bind, jint answer) {
    JNINativeMethod method = {"answer", "()I", answer ? (void *)answer_one : (void *)answer_zero};
    (*jni)->RegisterNatives(jni, owner, &method, 1);
}
