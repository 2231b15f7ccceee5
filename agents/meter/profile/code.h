/* Finds what an address in HotSpot's code cache belongs to. */
#pragma once

#include "agents/meter/profile/vm.h"

typedef struct {
    uintptr_t name;   /* of a C string in the VM; 0 where there is no generated code */
    uintptr_t method; /* the VM's Method, for compiled Java */
    int frame_words;  /* 0 or less where frames have no fixed size */
    bool interpreter;
} Code;

void code_open(void);

/* Safe in a signal handler. */
Code code_at(uintptr_t pc);
