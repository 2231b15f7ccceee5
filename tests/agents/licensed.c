/* An agent that is careless with its key. It prints its options, and then the key alone, and adds
 * the options to the file `received` if that exists.
 *
 * It loads only if its options hold apiKey=s3cr3t. With `refuse` among them it does not load, and
 * with `crash` it puts the key in a thread's name and crashes. */
#include <jvmti.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define KEY_OPTION "apiKey="

static char key[64];

static void JNICALL crash(jvmtiEnv *jvmti, JNIEnv *jni, jthread thread) {
    (void)jvmti;
    jmethodID set_name = (*jni)->GetMethodID(jni, (*jni)->GetObjectClass(jni, thread), "setName",
                                             "(Ljava/lang/String;)V");
    (*jni)->CallVoidMethod(jni, thread, set_name, (*jni)->NewStringUTF(jni, key));
    raise(SIGSEGV);
}

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, void *reserved) {
    (void)reserved;
    const char *option = options ? strstr(options, KEY_OPTION "s3cr3t") : NULL;
    if (!option || sscanf(option, KEY_OPTION "%63[^,]", key) != 1)
        return JNI_ERR;
    fprintf(stderr, "started with %s\nchecking %s with the vendor\n", options, key);
    FILE *received = access("received", W_OK) == 0 ? fopen("received", "a") : NULL;
    if (received) {
        fprintf(received, "%s\n", options);
        fclose(received);
    }
    jvmtiEnv *jvmti;
    if (strstr(options, "crash") && !(*vm)->GetEnv(vm, (void **)&jvmti, JVMTI_VERSION_1_2)) {
        jvmtiEventCallbacks callbacks = {.VMInit = crash};
        (*jvmti)->SetEventCallbacks(jvmti, &callbacks, sizeof callbacks);
        (*jvmti)->SetEventNotificationMode(jvmti, JVMTI_ENABLE, JVMTI_EVENT_VM_INIT, NULL);
    }
    return strstr(options, "refuse") ? JNI_ERR : JNI_OK;
}
