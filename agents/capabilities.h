/* JVMTI capabilities by name, those newer than the build's jvmti.h included. */
#pragma once

#include "agents/agent.h"

/* Sets `capabilities` to just the one named. */
bool capabilities_find(const char *name, jvmtiCapabilities *capabilities);
