#include "runner/profile/symbols.h"

#include <elfutils/libdwfl.h>
#include <libiberty/demangle.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Dwfl *session;
    Dwfl_Module *module; /* NULL if the file cannot be read */
} Library;

struct Symbols {
    GHashTable *libraries; /* by path */
    const Sandbox *sandbox;
};

static Library *library_open(const Sandbox *sandbox, const char *path) {
    static const Dwfl_Callbacks usual = {.find_debuginfo = dwfl_standard_find_debuginfo};
    /* The usual search follows the path that a library gives for its debug file. */
    static const Dwfl_Callbacks wary = {.find_debuginfo = dwfl_build_id_find_debuginfo};
    Library *library = g_new0(Library, 1);
    if (sandbox_shows(sandbox, path))
        library->session = dwfl_begin(sandbox ? &wary : &usual);
    if (library->session) {
        library->module = dwfl_report_elf(library->session, path, path, -1, 0, true);
        dwfl_report_end(library->session, NULL, NULL);
    }
    return library;
}

static void library_free(void *library) {
    dwfl_end(((Library *)library)->session);
    g_free(library);
}

Symbols *symbols_new(const Sandbox *sandbox) {
    /* libdw has no other switch to keep it from asking servers for debug files. */
    g_unsetenv("DEBUGINFOD_URLS");
    Symbols *symbols = g_new(Symbols, 1);
    symbols->libraries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, library_free);
    symbols->sandbox = sandbox;
    return symbols;
}

void symbols_free(Symbols *symbols) {
    g_hash_table_unref(symbols->libraries);
    g_free(symbols);
}

/* Drops a symbol's version, and what a compiler adds to the parts and copies of a function. */
static char *plain_name(const char *symbol) {
    g_autofree char *stem = g_strndup(symbol, strcspn(symbol, ".@"));
    char *demangled = cplus_demangle_v3(stem, DMGL_NO_OPTS);
    char *name = g_strdup(demangled ? demangled : stem);
    free(demangled);
    return name;
}

char *symbols_name(Symbols *symbols, const char *path, guint64 address) {
    Library *library = g_hash_table_lookup(symbols->libraries, path);
    if (!library)
        g_hash_table_insert(symbols->libraries, g_strdup(path),
                            library = library_open(symbols->sandbox, path));
    GElf_Off offset = 0;
    GElf_Sym symbol = {0};
    const char *name = library->module ? dwfl_module_addrinfo(library->module, address, &offset,
                                                              &symbol, NULL, NULL, NULL)
                                       : NULL;
    /* In a stripped library, the nearest label may belong to anything. */
    if (name && g_ascii_isgraph(*name) && (offset == 0 || offset < symbol.st_size))
        return plain_name(name);
    g_autofree char *file = g_path_get_basename(path);
    return g_strdup_printf("%s+0x%" G_GINT64_MODIFIER "x", file, address);
}
