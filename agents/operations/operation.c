#include "agents/operations/operation.h"

#include <string.h>

static Operation *operations;
static const Operation *bound;

void operation_register(Operation *operation) {
    operation->next = operations;
    operations = operation;
}

bool operation_listen(JNIEnv *jni, jvmtiEvent event, jvmtiEventCallbacks callbacks) {
    return CALL(SetEventCallbacks, &callbacks, sizeof callbacks) &&
           CALL(SetEventNotificationMode, JVMTI_ENABLE, event, NULL);
}

bool operation_new_environment(JNIEnv *jni, jvmtiEnv **environment) {
    JavaVM *vm;
    if ((*jni)->GetJavaVM(jni, &vm) || (*vm)->GetEnv(vm, (void **)environment, JVMTI_VERSION_1_2))
        return agent_fail(jni, "GetEnv gave no second environment");
    jvmtiCapabilities held = {0};
    return CALL(GetCapabilities, &held) &&
           agent_check(jni, "AddCapabilities",
                       (**environment)->AddCapabilities(*environment, &held));
}

/* A JVMTI error has been thrown by now, and then that exception stands. */
static bool require(JNIEnv *jni, const Operation *operation, bool sound) {
    return sound || agent_fail(jni, "%s gave wrong answers, or had no effect", operation->name);
}

static bool take_step(JNIEnv *jni, const Operation *operation, Step *step) {
    return !step || require(jni, operation, step(jni));
}

static bool is_supported(JNIEnv *jni, const Operation *operation) {
    jint version = 0;
    if (!operation->since)
        return true;
    if (!CALL(GetVersionNumber, &version))
        return false;
    if ((version & JVMTI_VERSION_MASK_MAJOR) >> JVMTI_VERSION_SHIFT_MAJOR >= operation->since)
        return true;
    (*jni)->ThrowNew(jni, (*jni)->FindClass(jni, "java/lang/UnsupportedOperationException"),
                     "this JVM's JVMTI is older than the function");
    return false;
}

NATIVE(void, NativeOperation_bind, jstring operation_name, jobject workload) {
    Name name = agent_name(jni, operation_name);
    const Operation *operation = operations;
    while (operation && strcmp(operation->name, name.text) != 0)
        operation = operation->next;
    if (!operation)
        agent_fail(jni, "the agent has no operation \"%s\"", name.text);
    else if (!jvmti)
        agent_fail(jni, "%s needs JVMTI: list its functions in the manifest", name.text);
    else if (is_supported(jni, operation) && fixture_load(jni, owner, workload) &&
             take_step(jni, operation, operation->set_up))
        bound = operation;
}

NATIVE(void, NativeOperation_repeat, jint rounds) {
    if (!bound->meters_itself)
        meter_start();
    bool sound = bound->repeat(jni, rounds);
    if (!bound->meters_itself)
        meter_stop();
    require(jni, bound, sound);
}

NATIVE(void, NativeOperation_perform, jobject argument) {
    fixture.argument = argument;
    require(jni, bound, bound->once(jni, 0));
}

NATIVE(void, NativeOperation_check) {
    take_step(jni, bound, bound->check);
}

NATIVE(void, NativeOperation_unbind) {
    if (bound)
        take_step(jni, bound, bound->tear_down);
    bound = NULL;
    fixture_clear(jni);
}
