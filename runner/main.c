#include "core/command_line.h"
#include "core/run/secrets.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/nightly/shard.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

static const Command *const commands[] = {
    &command_list,   &command_fetch,     &command_run,    &command_compare, &command_track,
    &command_work,   &command_alerts,    &command_bisect, &command_changes, &command_import,
    &command_report, &command_reproduce, &command_doctor,
};

static void print_usage(void (*print)(const char *format, ...)) {
    print("tiperf finds performance regressions in JVMTI.\n\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const Syntax *syntax = &commands[i]->syntax;
        print("  tiperf %-9s %-12s %s\n", syntax->name, syntax->operands, syntax->summary);
    }
    print("\nA JDK is a folder, an archive, an https:// archive, temurin:VERSION, conda:VERSION\n"
          "or git:URL#REF. `tiperf COMMAND --help` shows a command's options.\n\n"
          "Exit status: 0 no regression, 1 regression, 2 wrong usage or input, 3 incomplete.\n");
}

static Status run_command(const Command *command, char **argv, GError **error) {
    g_auto(Options) options = {0};
    if (!options_parse(&options, argv, &command->syntax, error) || !output_check(&options, error))
        return STATUS_USAGE;
    if (options.shards && !(command->syntax.groups & OPTIONS_WATCHES) && !options.workloads->len)
        return shard_report_empty(&options, error);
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
        if (strcmp(argv[0], commands[i]->syntax.name) == 0)
            return run_command(commands[i], argv, error);
    error_set(error, ERROR_INPUT, "there is no command \"%s\"; see `tiperf --help`", argv[0]);
    return STATUS_USAGE;
}

int main(int argc, char **argv) {
    g_auto(GStrv) arguments = command_line_take(argv);
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A reader that stops early, such as head(1), must not cost the results or the post. */
    signal(SIGPIPE, SIG_IGN);
    if (argc < 2) {
        print_usage(g_printerr);
        return STATUS_USAGE;
    }
    g_autoptr(GError) error = NULL;
    Status status = dispatch(arguments + 1, &error);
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
