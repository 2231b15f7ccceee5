/* For the native code of your own workloads. */
#pragma once

#include <jvmti.h>

/* The fork's environment, with the manifest's capabilities. NULL unless the manifest asks for one.
 */
JNIEXPORT jvmtiEnv *tiperf_jvmti(void);

/* The same as Meter.start() and Meter.stop() in Java. */
JNIEXPORT void tiperf_start(void);
JNIEXPORT void tiperf_stop(void);
