/* Functions that switch events, standard and extended, on and off. */
#include "agents/operations/getters.h"

#include <string.h>

/* GenerateEvents delivers on the calling thread. Other threads' events must not count. */
static _Thread_local jint replayed;

static void JNICALL on_stub(UNUSED jvmtiEnv *environment, UNUSED const char *name,
                            UNUSED const void *address, UNUSED jint length) {
    replayed++;
}

static void JNICALL on_method(UNUSED jvmtiEnv *environment, UNUSED jmethodID method,
                              UNUSED jint length, UNUSED const void *address,
                              UNUSED jint map_length, UNUSED const jvmtiAddrLocationMap *map,
                              UNUSED const void *compile_info) {
    replayed++;
}

static void JNICALL on_class(UNUSED jvmtiEnv *environment, UNUSED JNIEnv *jni,
                             UNUSED jthread thread, UNUSED jclass class) {}

static const jvmtiEventCallbacks callbacks = {
    .DynamicCodeGenerated = on_stub, .CompiledMethodLoad = on_method, .ClassPrepare = on_class};

static bool replays(JNIEnv *jni, jvmtiEvent event, jint at_least) {
    replayed = 0;
    return CALL(GenerateEvents, event) && replayed >= at_least;
}

static bool hear_stubs(JNIEnv *jni) {
    return operation_listen(jni, JVMTI_EVENT_DYNAMIC_CODE_GENERATED, callbacks);
}

static bool hear_methods(JNIEnv *jni) {
    return operation_listen(jni, JVMTI_EVENT_COMPILED_METHOD_LOAD, callbacks);
}

static bool hear_nothing(JNIEnv *jni) {
    return CALL(SetEventNotificationMode, JVMTI_DISABLE, JVMTI_EVENT_DYNAMIC_CODE_GENERATED,
                NULL) &&
           CALL(SetEventNotificationMode, JVMTI_DISABLE, JVMTI_EVENT_COMPILED_METHOD_LOAD, NULL);
}

OPERATION(GenerateEvents, .set_up = hear_methods, .tear_down = hear_nothing) {
    return replays(jni, JVMTI_EVENT_COMPILED_METHOD_LOAD, fixture.size);
}

OPERATION(GenerateEventsForStubs, .set_up = hear_stubs, .tear_down = hear_nothing) {
    return replays(jni, JVMTI_EVENT_DYNAMIC_CODE_GENERATED, 1);
}

/* An event arrives only if both of the next two functions did their work. */
static bool switches_work(JNIEnv *jni) {
    return hear_stubs(jni) && replays(jni, JVMTI_EVENT_DYNAMIC_CODE_GENERATED, 1) &&
           hear_nothing(jni);
}

OPERATION(SetEventCallbacks, .set_up = switches_work) {
    return CALL(SetEventCallbacks, &callbacks, sizeof callbacks);
}

/* ClassPrepare can be enabled for single threads, so the VM visits each thread's state. */
OPERATION(SetEventNotificationMode, .set_up = switches_work) {
    return CALL(SetEventNotificationMode, JVMTI_ENABLE, JVMTI_EVENT_CLASS_PREPARE, NULL) &&
           CALL(SetEventNotificationMode, JVMTI_DISABLE, JVMTI_EVENT_CLASS_PREPARE, NULL);
}

static bool release_description(JNIEnv *jni, char *id, char *text, jint count,
                                jvmtiParamInfo *parameters) {
    bool sound = RELEASE(id) && RELEASE(text);
    for (jint i = 0; sound && i < count; i++)
        sound = RELEASE(parameters[i].name);
    return sound && CALL(Deallocate, (unsigned char *)parameters);
}

static bool release_functions(JNIEnv *jni, jint count, jvmtiExtensionFunctionInfo *all) {
    bool sound = count > 0;
    for (jvmtiExtensionFunctionInfo *one = all; sound && count--; one++)
        sound = release_description(jni, one->id, one->short_description, one->param_count,
                                    one->params) &&
                CALL(Deallocate, (unsigned char *)one->errors);
    return sound;
}

static bool release_events(JNIEnv *jni, jint count, jvmtiExtensionEventInfo *all) {
    bool sound = count > 0;
    for (jvmtiExtensionEventInfo *one = all; sound && count--; one++)
        sound = release_description(jni, one->id, one->short_description, one->param_count,
                                    one->params);
    return sound;
}

GETS_ARRAY(GetExtensionFunctions, jvmtiExtensionFunctionInfo, release_functions(jni, count, answer))
GETS_ARRAY(GetExtensionEvents, jvmtiExtensionEventInfo, release_events(jni, count, answer))

static jint class_unload;

static bool find_class_unload(JNIEnv *jni) {
    jint count = 0;
    jvmtiExtensionEventInfo *all = NULL;
    if (!CALL(GetExtensionEvents, &count, &all))
        return false;
    bool found = false;
    for (jint i = 0; i < count && !found; i++) {
        found = strcmp(all[i].id, "com.sun.hotspot.events.ClassUnload") == 0;
        class_unload = all[i].extension_event_index;
    }
    return release_events(jni, count, all) && RELEASE(all) && found;
}

static void JNICALL on_unload(UNUSED jvmtiEnv *environment, ...) {}

OPERATION(SetExtensionEventCallback, .set_up = find_class_unload) {
    return CALL(SetExtensionEventCallback, class_unload, on_unload) &&
           CALL(SetExtensionEventCallback, class_unload, NULL);
}
