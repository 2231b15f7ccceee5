/* What a JMH file becomes: names, forks and units, and the refusals. */
#include "core/jmh/jmh.h"
#include "core/report/report.h"
#include "core/run/document.h"

#include <string.h>

enum { SEED = 20260104 };

/* In these, an apostrophe stands for a quotation mark. */
#define RESULT(rest, metric) "{'benchmark':'a.b'," rest ",'primaryMetric':{" metric "}}"
#define AVERAGE "'mode':'avgt','threads':1"
#define FORKS(raw) "'scoreUnit':'ms/op','rawData':" raw
#define HISTOGRAMS                                                                                 \
    RESULT("'mode':'sample','threads':1,'params':{'n':'1'}",                                       \
           "'scoreUnit':'us/op','rawDataHistogram':[[[[1,3]],[[5,1]]],[[[12,1]]]]")

static Run *read_text(const char *written, GError **error) {
    g_autofree char *text = g_strdelimit(g_strdup(written), "'", '"');
    return jmh_read(text, strlen(text), error);
}

static char *name_with(const char *parameters) {
    g_autofree char *text =
        g_strdup_printf("[" RESULT(AVERAGE ",'params':{%s}", FORKS("[[1]]")) "]", parameters);
    g_autoptr(Run) run = read_text(text, NULL);
    return g_strdup(((Trial *)run->workloads->pdata[0])->name);
}

/* The first workload's cost, by way of a run document, as a server gets it. */
static json_t *posted_cost(const char *text) {
    g_autoptr(Run) run = read_text(text, NULL);
    char **labels[] = {&run->project, &run->branch, &run->machine, &run->configuration};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        *labels[i] = g_strdup("label");
    g_autofree char *document = document_to_text(run);
    g_autoptr(Run) posted = document_parse(document, strlen(document), NULL);
    g_autoptr(json_t) report = report_json(posted);
    return json_incref(json_array_get(json_object_get(report, "costs"), 0));
}

static double number_at(const json_t *cost, const char *key) {
    return json_number_value(json_object_get(cost, key));
}

static void test_names(void) {
    static const char *const cases[][2] = {
        {"'z':'1','a':'2','none':''", "a.b a=2 z=1"},
        {"'a':'2 z=1'", "a.b a=\"2 z=1\""},
        {"'a':'\\u001b[2J'", "a.b a=[2J"},
        {"'keySize':'128'", "a.b keySize=128"},
        {"'dbPassword':'swordfish'", "a.b dbPassword=[removed]~????"},
        {"'url':'db://me:swordfish@host/1'", "a.b url=db://[removed]@host/1~????"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = name_with(cases[i][0]);
        if (!g_pattern_match_simple(cases[i][1], name))
            g_assert_cmpstr(name, ==, cases[i][1]);
    }
}

static void test_long_names_stay_apart(void) {
    g_autoptr(GString) parameters = g_string_new("'a':'");
    for (int i = 0; i < RUN_MAX_WORKLOAD_BYTES; i++)
        g_string_append(parameters, "é");
    g_autofree char *one = name_with(g_string_append(parameters, "'")->str);
    g_autofree char *other = name_with(g_string_append(parameters, ",'z':'1'")->str);
    g_assert_true(record_is_name_within(one, RUN_MAX_WORKLOAD_BYTES));
    g_assert_cmpstr(one, !=, other);
}

static void test_samples_are_weighed(void) {
    g_autoptr(json_t) cost = posted_cost("[" HISTOGRAMS "]");
    g_assert_cmpfloat_with_epsilon(number_at(cost, "value"), 4000, 1e-6);
    g_assert_cmpfloat(number_at(cost, "forks"), ==, 2);
    g_assert_cmpstr(json_text_at(cost, "unit"), ==, "ns/op");
}

static void test_a_history_has_one_unit(void) {
    g_autoptr(json_t) cost =
        posted_cost("Benchmark,Mode,Threads,Score,Unit\na.b,thrpt,1,120,ops/min");
    g_assert_cmpfloat_with_epsilon(number_at(cost, "value"), 2, 1e-9);
    g_assert_cmpstr(json_text_at(cost, "unit"), ==, "ops/s");
    g_assert_true(json_is_true(json_object_get(cost, "higher_is_better")));
    g_assert_cmpfloat(number_at(cost, "threshold"), ==, 1.05);
}

static void test_joined_files_add_forks_but_not_copies(void) {
    // clang-format off
    g_autoptr(json_t) cost = posted_cost("["
        RESULT(AVERAGE, FORKS("[[1],[2]]")) ","
        RESULT(AVERAGE, FORKS("[[1],[2]]")) ","
        RESULT(AVERAGE, "'scoreUnit':'us/op','rawData':[[6000]]") "]");
    // clang-format on
    g_assert_cmpfloat(number_at(cost, "forks"), ==, 3);
    g_assert_cmpfloat_with_epsilon(number_at(cost, "value"), 3e6, 1e-3);
}

static void test_refusals(void) {
    // clang-format off
    static const char *const cases[][2] = {
        {"[\n]", "*holds no benchmark*"},
        {"[{}]", "result 1: *no primaryMetric*"},
        {"[" HISTOGRAMS ",\n", "not JSON*line 2*"},
        {"[" HISTOGRAMS "]\n[]", "not JSON*line 2*"},
        {"[" RESULT("'mode':'all','threads':1", FORKS("[[1]]")) "]", "*mode \"all\"*"},
        {"[" RESULT("'mode':'thrpt','threads':1", FORKS("[[1]]")) "]", "*\"ms/op\"*ops/s*"},
        {"[" RESULT(AVERAGE, FORKS("[1, 2]")) "]", "*a list for each fork"},
        {"[" RESULT(AVERAGE, FORKS("[[null]]")) "]", "*is no number"},
        {"[" RESULT(AVERAGE, FORKS("[[1]]")) "," RESULT(AVERAGE ",'jvmArgs':['-Xint']", FORKS("[[9]]")) "]",
         "result 2: a.b appears again*"},
        {"Benchmark,Mode,Threads,Score,Unit\na.b,avgt,0,1,s/op", "line 2: threads*"},
    };
    // clang-format on
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_text(cases[i][0], &error));
        g_assert_error(error, TIPERF_ERROR, ERROR_INPUT);
        if (!g_pattern_match_simple(cases[i][1], error->message))
            g_assert_cmpstr(error->message, ==, cases[i][1]);
    }
}

static void test_mutations(void) {
    static const char whole[] = "[" HISTOGRAMS "," RESULT(AVERAGE, FORKS("[[1,'NaN'],[2]]")) "]";
    static const char marks[] = "[]{},:'-0e9 \xff";
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    int accepted = 0;
    for (int i = 0; i < 5000; i++) {
        g_autofree char *text = g_strdup(whole);
        text[g_rand_int_range(random, 0, sizeof whole - 1)] =
            marks[g_rand_int_range(random, 0, sizeof marks)];
        g_autoptr(GError) error = NULL;
        g_autoptr(Run) run = read_text(text, &error);
        g_assert_true(!run != !error);
        g_autoptr(json_t) cost = run ? posted_cost(text) : NULL;
        accepted += cost != NULL;
    }
    g_assert_cmpint(accepted, >, 100);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/jmh/names", test_names);
    g_test_add_func("/jmh/long-names", test_long_names_stay_apart);
    g_test_add_func("/jmh/samples-are-weighed", test_samples_are_weighed);
    g_test_add_func("/jmh/one-unit", test_a_history_has_one_unit);
    g_test_add_func("/jmh/joined-files", test_joined_files_add_forks_but_not_copies);
    g_test_add_func("/jmh/refusals", test_refusals);
    g_test_add_func("/jmh/mutations", test_mutations);
    return g_test_run();
}
