/* The sequences of JVMTI calls that profilers and heap analysers make. */
#include "agents/agent.h"
#include "agents/meter/meter.h"

#include <stdlib.h>

static void release(void *memory) {
    (*jvmti)->Deallocate(jvmti, memory);
}

/* Returns the number of classes, or 0 unless they have at least that many methods. */
NATIVE(jint, ProfilerStart_listMethods, jint fewest_methods) {
    jint class_count = 0;
    jclass *classes = NULL;
    jlong total = 0;
    meter_start();
    bool sound = CHECKED(GetLoadedClasses, &class_count, &classes);
    for (jint i = 0; sound && i < class_count; i++) {
        jint count = 0;
        jmethodID *methods = NULL;
        jvmtiError error = (*jvmti)->GetClassMethods(jvmti, classes[i], &count, &methods);
        sound =
            error == JVMTI_ERROR_CLASS_NOT_PREPARED || agent_check(jni, "GetClassMethods", error);
        total += count;
        release(methods);
        (*jni)->DeleteLocalRef(jni, classes[i]);
    }
    release(classes);
    meter_stop();
    return total >= fewest_methods ? class_count : 0;
}

static bool resolve(JNIEnv *jni, const jvmtiFrameInfo *frame) {
    char *name = NULL;
    char *signature = NULL;
    char *class_name = NULL;
    jclass class = NULL;
    jint line_count;
    jvmtiLineNumberEntry *lines = NULL;
    bool resolved = CHECKED(GetMethodName, frame->method, &name, &signature, NULL) &&
                    CHECKED(GetMethodDeclaringClass, frame->method, &class) &&
                    CHECKED(GetClassSignature, class, &class_name, NULL) &&
                    CHECKED(GetLineNumberTable, frame->method, &line_count, &lines) && name &&
                    class_name && lines;
    release(name);
    release(signature);
    release(class_name);
    release(lines);
    (*jni)->DeleteLocalRef(jni, class);
    return resolved;
}

/* Returns the number of frames resolved. They start below this method, which has no lines. */
NATIVE(jlong, StackSampler_sample, jint depth, jint rounds) {
    jvmtiFrameInfo *frames = calloc((size_t)depth, sizeof *frames);
    jlong resolved = 0;
    bool sound = frames != NULL;
    meter_start();
    for (jint round = 0; sound && round < rounds; round++) {
        jint count = 0;
        sound = CHECKED(GetStackTrace, NULL, 1, depth, frames, &count);
        for (jint i = 0; sound && i < count; i++) {
            sound = resolve(jni, &frames[i]);
            resolved += sound;
        }
    }
    meter_stop();
    free(frames);
    return resolved;
}

static jint JNICALL number_object(UNUSED jvmtiHeapReferenceKind kind,
                                  UNUSED const jvmtiHeapReferenceInfo *info, UNUSED jlong class_tag,
                                  UNUSED jlong referrer_class_tag, UNUSED jlong size, jlong *tag,
                                  UNUSED jlong *referrer_tag, UNUSED jint length, void *numbered) {
    if (!*tag)
        *tag = ++*(jlong *)numbered;
    return JVMTI_VISIT_OBJECTS;
}

static jint JNICALL read_field(UNUSED jvmtiHeapReferenceKind kind,
                               UNUSED const jvmtiHeapReferenceInfo *info, UNUSED jlong class_tag,
                               UNUSED jlong *tag, UNUSED jvalue value,
                               UNUSED jvmtiPrimitiveType type, UNUSED void *numbered) {
    return JVMTI_VISIT_OBJECTS;
}

static jint JNICALL forget_object(UNUSED jlong class_tag, UNUSED jlong size, jlong *tag,
                                  UNUSED jint length, UNUSED void *numbered) {
    *tag = 0;
    return JVMTI_VISIT_OBJECTS;
}

/* Returns the number of objects reached. */
NATIVE(jlong, HeapDump_dump) {
    static const jvmtiHeapCallbacks dump = {.heap_reference_callback = number_object,
                                            .primitive_field_callback = read_field};
    static const jvmtiHeapCallbacks forget = {.heap_iteration_callback = forget_object};
    jlong numbered = 0;
    meter_start();
    if (CHECKED(FollowReferences, 0, NULL, NULL, &dump, &numbered))
        CHECKED(IterateThroughHeap, JVMTI_HEAP_FILTER_UNTAGGED, NULL, &forget, NULL);
    meter_stop();
    return numbered;
}

static __thread int retransformed;

static void JNICALL note_retransform(UNUSED jvmtiEnv *env, UNUSED JNIEnv *jni, jclass redefined,
                                     UNUSED jobject loader, UNUSED const char *name,
                                     UNUSED jobject domain, UNUSED jint length,
                                     UNUSED const unsigned char *bytes, UNUSED jint *new_length,
                                     UNUSED unsigned char **new_bytes) {
    retransformed += redefined != NULL;
}

/* Retransforms the class that the options name, and fails unless the hook saw it once. */
JNIEXPORT jint JNICALL Agent_OnAttach(JavaVM *vm, char *options, UNUSED void *reserved) {
    JNIEnv *jni;
    jvmtiEnv *env;
    if ((*vm)->GetEnv(vm, (void **)&jni, JNI_VERSION_1_6) ||
        (*vm)->GetEnv(vm, (void **)&env, JVMTI_VERSION_1_2))
        return JNI_EVERSION;
    jclass class = (*jni)->FindClass(jni, options);
    (*jni)->ExceptionClear(jni);
    jvmtiEventCallbacks callbacks = {.ClassFileLoadHook = note_retransform};
    bool failed =
        (*env)->AddCapabilities(env, &(jvmtiCapabilities){.can_retransform_classes = 1}) ||
        (*env)->SetEventCallbacks(env, &callbacks, sizeof callbacks) ||
        (*env)->SetEventNotificationMode(env, JVMTI_ENABLE, JVMTI_EVENT_CLASS_FILE_LOAD_HOOK,
                                         NULL) ||
        (*env)->RetransformClasses(env, 1, &class);
    return failed || retransformed != 1 ? JNI_ERR : JNI_OK;
}
