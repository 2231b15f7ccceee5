/* An agent shaped like a profiler, with a cost of known size in each of its two hooks.
 *
 * Options, separated by commas; each is 0 unless given:
 *   sample=N   spends N microseconds in each SIGPROF, which it asks for every 2 ms of CPU time
 *   hook=N     spends N microseconds in each ClassFileLoadHook
 *   keep=N     keeps N megabytes resident */
#include <errno.h>
#include <jvmti.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

static long sample_micros;
static long hook_micros;
static void *volatile kept;

static long now_micros(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static void spin(long micros) {
    for (long end = now_micros() + micros; now_micros() < end;)
        continue;
}

static void on_sample(int signal) {
    (void)signal;
    int saved = errno;
    spin(sample_micros);
    errno = saved;
}

static void JNICALL on_class_file(void) {
    spin(hook_micros);
}

static long option(const char *options, const char *prefix) {
    const char *found = options ? strstr(options, prefix) : NULL;
    return found ? strtol(found + strlen(prefix), NULL, 10) : 0;
}

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *vm, char *options, void *reserved) {
    (void)reserved;
    sample_micros = option(options, "sample=");
    hook_micros = option(options, "hook=");
    size_t kept_bytes = (size_t)option(options, "keep=") << 20;
    if (kept_bytes && (kept = malloc(kept_bytes)))
        memset(kept, 1, kept_bytes);

    jvmtiEnv *jvmti;
    jvmtiEventCallbacks callbacks = {.ClassFileLoadHook =
                                         (jvmtiEventClassFileLoadHook)on_class_file};
    struct sigaction action = {.sa_handler = on_sample, .sa_flags = SA_RESTART};
    struct timeval interval = {.tv_usec = 2000};
    if ((*vm)->GetEnv(vm, (void **)&jvmti, JVMTI_VERSION_1_2) ||
        (*jvmti)->SetEventCallbacks(jvmti, &callbacks, sizeof callbacks) ||
        (*jvmti)->SetEventNotificationMode(jvmti, JVMTI_ENABLE, JVMTI_EVENT_CLASS_FILE_LOAD_HOOK,
                                           NULL) ||
        sigaction(SIGPROF, &action, NULL) ||
        setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL))
        return JNI_ERR;
    return JNI_OK;
}
