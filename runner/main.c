#include "core/run/secrets.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

enum { MEASURING = OPTIONS_SELECT | OPTIONS_BUILD | OPTIONS_MEASURE };

typedef struct {
    const char *name;
    const char *operands;
    guint least_operands;
    guint most_operands;
    unsigned option_groups;
    Status (*run)(const Options *options, GError **error);
    const char *summary;
} Command;

static const Command commands[] = {
    {"list", "", 0, 0, OPTIONS_SELECT, command_list, "Show the workloads"},
    {"fetch", "JDK...", 1, G_MAXUINT, OPTIONS_BUILD, command_fetch,
     "Download or build each JDK, and print its home"},
    {"run", "JDK", 1, 1, MEASURING, command_run, "Measure what each operation costs on one JDK"},
    {"compare", "BASE HEAD", 2, 2, MEASURING | OPTIONS_PAIR, command_compare,
     "Compare two JDKs, or two result files"},
    {"track", "JDK...", 1, G_MAXUINT, MEASURING | OPTIONS_PAIR | OPTIONS_HISTORY, command_track,
     "Compare each JDK with the one before it, and post to TIPERF_SERVER"},
    {"bisect", "GOOD BAD", 2, G_MAXUINT, MEASURING | OPTIONS_PAIR | OPTIONS_BISECT, command_bisect,
     "Find the first commit that regressed, or the first JDK of a longer list"},
    {"reproduce", "WORKLOAD DIR", 2, 2, OPTIONS_OWN, command_reproduce,
     "Write a reproducer that needs only a JDK and a C compiler"},
    {"doctor", "[JDK]", 0, 1, OPTIONS_JSON, command_doctor,
     "Measure this machine's noise, and say what would lessen it"},
};

static void print_usage(void (*print)(const char *format, ...)) {
    print("tiperf finds performance regressions in JVMTI.\n\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        print("  tiperf %-9s %-12s %s\n", commands[i].name, commands[i].operands,
              commands[i].summary);
    print("\nA JDK is a folder, an archive, an https:// archive, temurin:VERSION, conda:VERSION\n"
          "or git:URL#REF. `tiperf COMMAND --help` shows a command's options.\n\n"
          "Exit status: 0 no regression, 1 regression, 2 wrong usage or input, 3 incomplete.\n");
}

static Status run_command(const Command *command, char **argv, GError **error) {
    g_auto(Options) options = {0};
    if (!options_parse(&options, argv, command->option_groups, command->operands, command->summary,
                       error) ||
        !output_check(&options, error))
        return STATUS_USAGE;
    guint count = options.operands ? g_strv_length(options.operands) : 0;
    if (count < command->least_operands || count > command->most_operands) {
        error_set(error, ERROR_INPUT, "%s takes %s, and got %u; see `tiperf %s --help`",
                  command->name, *command->operands ? command->operands : "no operands", count,
                  command->name);
        return STATUS_USAGE;
    }
    return command->run(&options, error);
}

static Status dispatch(char **argv, GError **error) {
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[0])) {
        print_usage(g_print);
        return STATUS_OK;
    }
    if (strcmp(argv[0], "--version") == 0) {
        g_print("tiperf " TIPERF_VERSION "\n");
        return STATUS_OK;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (strcmp(argv[0], commands[i].name) == 0)
            return run_command(&commands[i], argv, error);
    error_set(error, ERROR_INPUT, "there is no command \"%s\"; see `tiperf --help`", argv[0]);
    return STATUS_USAGE;
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A reader that stops early, such as head(1), must not cost the results or the post. */
    signal(SIGPIPE, SIG_IGN);
    if (argc < 2) {
        print_usage(g_printerr);
        return STATUS_USAGE;
    }
    g_autoptr(GError) error = NULL;
    Status status = dispatch(argv + 1, &error);
    if (!error)
        output_finish(&error);
    if (error) {
        g_autofree char *message = secrets_remove(error->message);
        g_printerr("tiperf: %s\n", message);
        bool input = g_error_matches(error, TIPERF_ERROR, ERROR_INPUT);
        status = status_worse(status, input ? STATUS_USAGE : STATUS_INCOMPLETE);
    }
    return (int)status;
}
