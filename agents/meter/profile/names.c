#include "agents/meter/profile/names.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <link.h>
#include <unwind.h>

static struct {
    intptr_t constant_part, pool, name_index, pool_bytes, holder, class_name, length, body;
} layout;

void names_open(void) {
    layout.constant_part = vm_field("Method", "_constMethod");
    layout.pool = vm_field("ConstMethod", "_constants");
    layout.name_index = vm_field("ConstMethod", "_name_index");
    layout.pool_bytes = vm_size_of("ConstantPool");
    layout.holder = vm_field("ConstantPool", "_pool_holder");
    layout.class_name = vm_field("Klass", "_name");
    layout.length = vm_field("Symbol", "_length");
    layout.body = vm_field("Symbol", "_body");
}

static void write_text(const char *text, FILE *out) {
    for (; *text; text++)
        fputc(iscntrl((unsigned char)*text) ? '?' : *text, out);
}

static Name read_symbol(uintptr_t symbol) {
    uint16_t length;
    Name name = {""};
    vm_read(symbol + layout.length, &length, sizeof length);
    vm_read(symbol + layout.body, name.text,
            length < sizeof name.text ? length : sizeof name.text - 1);
    for (char *at = name.text; *at; at++)
        if (*at == '/')
            *at = '.';
    return name;
}

/* The method may be unloaded by now, or be read from a frame that was half built. */
static void write_method(uintptr_t method, FILE *out) {
    uintptr_t constant_part = vm_word(method + layout.constant_part);
    uintptr_t pool = vm_word(constant_part + layout.pool);
    uint16_t index;
    vm_read(constant_part + layout.name_index, &index, sizeof index);
    Name holder = read_symbol(vm_word(vm_word(pool + layout.holder) + layout.class_name));
    Name name = read_symbol(vm_word(pool + layout.pool_bytes + index * sizeof(uintptr_t)));
    if (layout.constant_part < 0 || !*holder.text || !*name.text) {
        fputs("[Java]", out);
        return;
    }
    write_text(holder.text, out);
    fputc('.', out);
    write_text(name.text, out);
}

typedef struct {
    uintptr_t address;
    FILE *out;
} Search;

static int write_if_inside(struct dl_phdr_info *library, UNUSED size_t size, void *data) {
    const Search *search = data;
    uintptr_t offset = search->address - library->dlpi_addr;
    for (int i = 0; i < library->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &library->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && offset - segment->p_vaddr < segment->p_memsz) {
            fprintf(search->out, "@%" PRIxPTR " ", offset);
            write_text(*library->dlpi_name ? library->dlpi_name : program_invocation_name,
                       search->out);
            return true;
        }
    }
    return false;
}

static void write_native(uintptr_t address, FILE *out) {
    /* Unwinding tables outlive stripping, so a function without a symbol is still one frame. The
     * look-up expects a return address, and steps back by one. */
    uintptr_t start = (uintptr_t)_Unwind_FindEnclosingFunction((void *)(address + 1));
    if (!dl_iterate_phdr(write_if_inside, &(Search){start ? start : address, out}))
        fputs("[unknown]", out);
}

static void write_stub(uintptr_t address, FILE *out) {
    Name name = {""};
    vm_read(address, name.text, sizeof name.text - 1);
    write_text(name.text, out);
    fputs(" [stub]", out);
}

void names_write(Frame frame, FILE *out) {
    if (frame.kind == FRAME_NATIVE)
        write_native(frame.address, out);
    else if (frame.kind == FRAME_STUB)
        write_stub(frame.address, out);
    else
        write_method(frame.address, out);
    if (frame.kind == FRAME_INTERPRETED)
        fputs(" [interpreted]", out);
}
