/* A stored run document opens whole, and a wrong one is refused with the place of the fault. */
#include "core/report/report.h"
#include "core/run/document.h"

#include <string.h>

static char *read_fixture(const char *name) {
    g_autofree char *path = g_build_filename(TESTS_DIR, "fixtures", name, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void test_opens_whole(void) {
    g_autofree char *text = read_fixture("run-format-1.json");
    g_autoptr(Run) run = document_parse(text, strlen(text), NULL);
    g_autofree char *written = document_to_text(run);
    g_autoptr(json_t) before = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    g_autoptr(json_t) after = json_loads(written, JSON_DECODE_INT_AS_REAL, NULL);
    g_assert_true(json_equal(before, after));
}

static void test_report(void) {
    g_autofree char *text = read_fixture("run-format-1.json");
    g_autofree char *expected = read_fixture("run-format-1.txt");
    g_autoptr(Run) run = document_parse(text, strlen(text), NULL);
    g_autofree char *report = report_text(run, false);
    g_assert_cmpstr(report, ==, expected);
}

#define PROFILE(samples, frames, cost)                                                             \
    "\"profile\":{\"base\":{\"samples\":1,\"stacks\":[]},\"head\":{\"samples\":" samples           \
    ",\"stacks\":[{\"frames\":\"" frames "\",\"cost\":" cost "}]}},\"rows\":"

static void test_refusals(void) {
    static const char *const cases[][3] = {
        {"\"format\":1", "\"format\":2", "*format 2*upgrade*"},
        {"\"format\":1", "\"format\":1,\"format\":1", "*duplicate*"},
        {"\"id\":\"", "\"id\":\"x", "run.id must be a UUID"},
        {"\"project\":\"", "\"project\":\"\\n", "run.project must be*control*"},
        {"\"samples\":[", "\"samples\":[\"1\",", "run.workloads[0].forks[0].*.samples[0] must be*"},
        {"\"samples\":[", "\"samples\":[0,", "*sample 0 is out of range"},
        {"\"subject\":1", "\"subject\":2", "*subject 2*"},
        {"\"block\":1", "\"block\":0", "*two forks*"},
        {"\"metric\":\"time\"", "\"metric\":\"speed\"", "*one of: time, instructions*"},
        {"\"rows\":", PROFILE("0", "a", "1"), "*needs a sample*"},
        {"\"rows\":", PROFILE("1", "a;", "1"), "*needs a leaf*"},
        {"\"rows\":", PROFILE("1", "a", "1e300"), "*at most 1e30"},
        {"\"threshold\":1.05", "\"threshold\":1", "*above 1"},
    };
    g_autofree char *text = read_fixture("run-format-1.json");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) spoiled = g_string_new(text);
        g_assert_cmpuint(g_string_replace(spoiled, cases[i][0], cases[i][1], 1), ==, 1);
        g_autoptr(GError) error = NULL;
        g_autoptr(Run) run = document_parse(spoiled->str, spoiled->len, &error);
        if (run || !g_pattern_match_simple(cases[i][2], error->message))
            g_test_fail_printf("%s gave: %s", cases[i][1], run ? "a run" : error->message);
    }
}

/* Whatever is accepted must be safe to judge. The sanitized build sees what is not. */
static void test_mutations(void) {
    g_autofree char *text = read_fixture("run-format-1.json");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int accepted = 0;
    for (int i = 0; i < 300; i++) {
        g_autofree char *mutant = g_strdup(text);
        for (char *at = mutant; *at; at++)
            if (g_ascii_isdigit(*at) && g_rand_int_range(random, 0, 400) == 0)
                *at = (char)g_rand_int_range(random, '0', '9' + 1);
        g_autoptr(Run) run = document_parse(mutant, strlen(mutant), NULL);
        g_autofree char *report = run ? report_text(run, true) : NULL;
        accepted += report != NULL;
    }
    g_assert_cmpint(accepted, >, 30);
    g_assert_cmpint(accepted, <, 300);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/document/opens-whole", test_opens_whole);
    g_test_add_func("/document/report", test_report);
    g_test_add_func("/document/refusals", test_refusals);
    g_test_add_func("/document/mutations", test_mutations);
    return g_test_run();
}
