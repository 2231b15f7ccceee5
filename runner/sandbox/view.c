#include "runner/sandbox/view.h"

#include "runner/jdk/files.h"
#include "runner/system/folders.h"

#include <glob.h>
#include <string.h>

/* Empty folders are kept in memory. */
#define BLANK_BYTES "4294967296"

typedef enum {
    RULE_SHOW,
    RULE_HIDE,
    RULE_BLANK, /* hidden, and in its place an empty folder that can be written */
} RuleKind;

typedef struct {
    RuleKind kind;
    char *path;  /* without links */
    char *alias; /* the path as it was given */
} Rule;

struct View {
    GPtrArray *rules; /* outermost first */
};

/* Not all of /etc, which holds other programs' credentials. */
static const char *const system_paths[] = {
    "/{usr,bin,sbin,lib,lib32,lib64}",
    "/etc/{alternatives,group,hosts,java*,ld.so.*,localtime,nsswitch.conf,os-release,passwd}",
    "/etc/{crypto-policies,pki/ca-trust,pki/java,ssl/certs}",
    "/sys/{devices/system/cpu,devices/system/node,kernel/mm}",
};

static void rule_free(void *data) {
    Rule *rule = data;
    g_free(rule->path);
    g_free(rule->alias);
    g_free(rule);
}

static int compare_rules(const void *left, const void *right) {
    const Rule *one = *(Rule *const *)left, *other = *(Rule *const *)right;
    int order = strcmp(one->path, other->path);
    return order ? order : (int)one->kind - (int)other->kind;
}

static void add_rule(View *view, RuleKind kind, const char *path) {
    g_autofree char *real = files_resolve(path);
    if (!real || g_str_equal(real, "/"))
        return;
    Rule rule = {kind, g_steal_pointer(&real), g_canonicalize_filename(path, NULL)};
    g_ptr_array_add(view->rules, g_memdup2(&rule, sizeof rule));
    g_ptr_array_sort(view->rules, compare_rules);
}

void view_show(View *view, const char *path) {
    add_rule(view, RULE_SHOW, path);
}

void view_hide(View *view, const char *path) {
    add_rule(view, RULE_HIDE, path);
}

View *view_new(void) {
    View *view = g_new(View, 1);
    view->rules = g_ptr_array_new_with_free_func(rule_free);
    for (size_t i = 0; i < G_N_ELEMENTS(system_paths); i++) {
        glob_t found = {0};
        glob(system_paths[i], GLOB_BRACE, NULL, &found);
        for (size_t j = 0; j < found.gl_pathc; j++)
            view_show(view, found.gl_pathv[j]);
        globfree(&found);
    }
    g_autofree char *installed = folders_installed(NULL);
    g_autofree char *cache = folders_cache(NULL, NULL);
    g_autofree char *state = folders_state(NULL, NULL);
    view_show(view, installed);
    view_hide(view, cache);
    view_hide(view, state);
    add_rule(view, RULE_BLANK, "/tmp");
    add_rule(view, RULE_BLANK, g_get_home_dir());
    return view;
}

void view_free(View *view) {
    g_ptr_array_unref(view->rules);
    g_free(view);
}

/* What the first `count` rules say of a path. */
static bool is_shown(const View *view, guint count, const char *path) {
    for (guint i = count; i-- > 0;) {
        const Rule *rule = view->rules->pdata[i];
        if (files_below(rule->path, path))
            return rule->kind == RULE_SHOW;
    }
    return false;
}

bool view_shows(const View *view, const char *path) {
    g_autofree char *real = files_resolve(path);
    return real && is_shown(view, view->rules->len, real);
}

static void add_mount(const Rule *rule, bool shown, GStrvBuilder *command) {
    if (rule->kind == RULE_SHOW && !shown)
        g_strv_builder_add_many(command, "--ro-bind", rule->path, rule->path, NULL);
    else if (rule->kind == RULE_HIDE && shown && !g_file_test(rule->path, G_FILE_TEST_IS_DIR))
        g_strv_builder_add_many(command, "--ro-bind", "/dev/null", rule->path, NULL);
    else if (rule->kind == RULE_BLANK || (rule->kind == RULE_HIDE && shown))
        g_strv_builder_add_many(command, "--size", BLANK_BYTES, "--tmpfs", rule->path, NULL);
}

void view_add_mounts(const View *view, GStrvBuilder *command) {
    guint count = view->rules->len;
    for (guint i = 0; i < count; i++) {
        const Rule *rule = view->rules->pdata[i];
        add_mount(rule, is_shown(view, i, rule->path), command);
    }
    g_autoptr(GHashTable) linked = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < count; i++) {
        const Rule *rule = view->rules->pdata[i];
        if (rule->kind == RULE_SHOW && !g_str_equal(rule->alias, rule->path) &&
            !is_shown(view, count, rule->alias) && g_hash_table_add(linked, rule->alias))
            g_strv_builder_add_many(command, "--symlink", rule->path, rule->alias, NULL);
    }
}
