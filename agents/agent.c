#include "agents/agent.h"

#include "agents/capabilities.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

jvmtiEnv *jvmti;

static char refusal[256];

static bool throw(JNIEnv * jni, const char *class_name, const char *message) {
    if (!(*jni)->ExceptionCheck(jni))
        (*jni)->ThrowNew(jni, (*jni)->FindClass(jni, class_name), message);
    return false;
}

bool agent_fail(JNIEnv *jni, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return throw(jni, "java/lang/IllegalStateException", message);
}

bool agent_check(JNIEnv *jni, const char *function, jvmtiError error) {
    if (error == JVMTI_ERROR_NONE)
        return true;
    char *name = NULL;
    (*jvmti)->GetErrorName(jvmti, error, &name);
    agent_fail(jni, "%s returned %s", function, name ? name : "an unknown error");
    (*jvmti)->Deallocate(jvmti, (unsigned char *)name);
    return false;
}

Name agent_name(JNIEnv *jni, jstring string) {
    Name name;
    const char *text = (*jni)->GetStringUTFChars(jni, string, NULL);
    snprintf(name.text, sizeof name.text, "%s", text);
    (*jni)->ReleaseStringUTFChars(jni, string, text);
    return name;
}

static void add_capability(const char *name) {
    jvmtiCapabilities wanted;
    if (!capabilities_find(name, &wanted))
        snprintf(refusal, sizeof refusal, "JVMTI has no capability %s", name);
    else if ((*jvmti)->AddCapabilities(jvmti, &wanted) != JVMTI_ERROR_NONE)
        snprintf(refusal, sizeof refusal, "this JVM lacks %s, or another agent holds it", name);
}

/* With no options the agent takes no environment. Otherwise they are "jvmti[,CAPABILITY]...". */
JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, UNUSED void *reserved) {
    char *rest;
    if (!options || !strtok_r(options, ",", &rest))
        return JNI_OK;
    /* JVMTI_VERSION is the header's own release, which older VMs refuse. */
    if ((*vm)->GetEnv(vm, (void **)&jvmti, JVMTI_VERSION_1_2) != JNI_OK) {
        snprintf(refusal, sizeof refusal, "this JVM has no JVMTI 1.2");
        return JNI_OK;
    }
    for (const char *name; (name = strtok_r(NULL, ",", &rest));)
        add_capability(name);
    return JNI_OK;
}

NATIVE(jstring, Harness_refusal) {
    return *refusal ? (*jni)->NewStringUTF(jni, refusal) : NULL;
}
