#include "agents/meter/profile/vm.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void *library;
static int memory = -1;

void vm_open(void) {
    library = dlopen("libjvm.so", RTLD_LAZY | RTLD_NOLOAD);
    memory = open("/proc/self/mem", O_RDONLY | O_CLOEXEC);
}

void vm_read(uintptr_t address, void *into, size_t bytes) {
    memset(into, 0, bytes);
    if (pread(memory, into, bytes, (off_t)address) < 0)
        memset(into, 0, bytes);
}

uintptr_t vm_word(uintptr_t address) {
    uintptr_t word;
    vm_read(address, &word, sizeof word);
    return word;
}

static uintptr_t exported(const char *table, const char *suffix) {
    char name[64];
    snprintf(name, sizeof name, "gHotSpotVM%s%s", table, suffix);
    const uintptr_t *value = library ? dlsym(library, name) : NULL;
    return value ? *value : 0;
}

static const char *text_at(uintptr_t address) {
    return *(const char *const *)address;
}

/* The entry of the table "Struct" or "Type" for a type, and for a field if one is given; or 0. */
static uintptr_t find_entry(const char *table, const char *type, const char *field) {
    uintptr_t stride = exported(table, "EntryArrayStride");
    uintptr_t type_name = exported(table, "EntryTypeNameOffset");
    uintptr_t field_name = field ? exported(table, "EntryFieldNameOffset") : 0;
    for (uintptr_t at = exported(table, "s"); at && stride && text_at(at + type_name); at += stride)
        if (strcmp(text_at(at + type_name), type) == 0 &&
            (!field || strcmp(text_at(at + field_name), field) == 0))
            return at;
    return 0;
}

intptr_t vm_field(const char *type, const char *field) {
    uintptr_t entry = find_entry("Struct", type, field);
    if (!entry)
        return -1;
    bool is_static = *(const int32_t *)(entry + exported("Struct", "EntryIsStaticOffset"));
    const char *column = is_static ? "EntryAddressOffset" : "EntryOffsetOffset";
    return *(const intptr_t *)(entry + exported("Struct", column));
}

intptr_t vm_size_of(const char *type) {
    uintptr_t entry = find_entry("Type", type, NULL);
    return entry ? *(const intptr_t *)(entry + exported("Type", "EntrySizeOffset")) : -1;
}
