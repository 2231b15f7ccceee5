#include "agents/agent.h"

#include <stdarg.h>
#include <stdio.h>

jvmtiEnv *jvmti;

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
