#include "runner/bisect/course.h"

#include "core/commit.h"
#include "core/run/secrets.h"
#include "runner/git/history.h"

/* Returns the commit's id, and leaves the operand's mirror in the course. */
static char *resolve(Course *course, const char *operand, GError **error) {
    g_autoptr(Address) address = address_parse(operand, error);
    if (address && course->mirror && !g_str_equal(address->url, course->mirror->address->url)) {
        error_set(error, ERROR_INPUT,
                  "GOOD is in %s and BAD in %s; give two commits of one repository",
                  course->mirror->address->url, address->url);
        return NULL;
    }
    g_clear_pointer(&course->mirror, mirror_free);
    course->mirror = address ? mirror_open(g_steal_pointer(&address), error) : NULL;
    Revision *revision = g_new0(Revision, 1);
    g_autofree char *branch = NULL;
    char *id = course->mirror && history_resolve(course->mirror, revision, &branch, error)
                   ? g_strdup(revision->commit)
                   : NULL;
    revision_free(revision);
    return id;
}

static bool open_history(Course *course, char *const *operands, GError **error) {
    course->good = resolve(course, operands[0], error);
    course->bad = course->good ? resolve(course, operands[1], error) : NULL;
    if (!course->bad)
        return false;
    if (span_descends(course->mirror, course->good, course->bad))
        return true;
    if (g_str_equal(course->good, course->bad))
        return error_set(error, ERROR_INPUT,
                         "GOOD and BAD are both %.12s; give an older commit as GOOD", course->bad);
    return error_set(error, ERROR_INPUT, "GOOD (%.12s) is no ancestor of BAD (%.12s); %s",
                     course->good, course->bad,
                     span_descends(course->mirror, course->bad, course->good)
                         ? "give the older commit first"
                         : "give their `git merge-base` as GOOD");
}

bool course_open(Course *course, char *const *operands, GError **error) {
    guint count = g_strv_length((char **)operands);
    if (count == 2 && address_is_operand(operands[0]) && address_is_operand(operands[1]))
        return open_history(course, operands, error);
    for (guint i = 0; i < count; i++)
        if (g_strv_contains((const char *const *)operands + i + 1, operands[i]))
            return error_set(error, ERROR_INPUT, "%s is in the list twice; give each once",
                             operands[i]);
    course->list = operands;
    course->good = g_strdup(operands[0]);
    course->bad = g_strdup(operands[count - 1]);
    return true;
}

void course_clear(Course *course) {
    g_free(course->good);
    g_free(course->bad);
    g_clear_pointer(&course->mirror, mirror_free);
}

GPtrArray *course_line(const Course *course, const char *known, const char *tip, GError **error) {
    if (course->mirror)
        return span_list(course->mirror, known, tip, error);
    GPtrArray *line = g_ptr_array_new_with_free_func(span_commit_free);
    for (char *const *operand = course->list + 1; *operand; operand++) {
        SpanCommit entry = {g_strdup(*operand), g_strdupv((char *[]){operand[-1], NULL}),
                            .weight = 1};
        g_ptr_array_add(line, g_memdup2(&entry, sizeof entry));
    }
    return line;
}

char *course_operand(const Course *course, const char *name) {
    return course->mirror ? address_operand(course->mirror->address, name) : g_strdup(name);
}

char *course_show(const Course *course, const char *name, bool full) {
    return course->mirror && !full ? g_strndup(name, COMMIT_SHORT_LENGTH) : secrets_remove(name);
}
