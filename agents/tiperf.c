#include "agents/tiperf.h"

#include "agents/agent.h"
#include "agents/meter/meter.h"

jvmtiEnv *tiperf_jvmti(void) {
    return jvmti;
}

void tiperf_start(void) {
    meter_start();
}

void tiperf_stop(void) {
    meter_stop();
}
