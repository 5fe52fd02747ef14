#include <signal.h>
#include <string.h>

#include "cli/options.h"
#include "cli/output.h"
#include "cli/run.h"
#include "tui/tui.h"

static enum status print_help(const struct command *command, struct error *error)
{
    struct text text = {0};
    if (command != NULL) {
        command_write_help(command, &text);
    } else {
        commands_write_overview(&text);
    }
    return status_of(output_print(&text, error));
}

static enum status print_version(struct error *error)
{
    struct text text = {0};
    text_append(&text, "throughline %s\n", PACKAGE_VERSION);
    return status_of(output_print(&text, error));
}

/* `arguments` lacks the program's name. */
static enum status dispatch(int count, char *arguments[], struct error *error)
{
    if (count <= 0) {
        return status_of(tui_title(error));
    }
    const char *first = arguments[0];
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        const struct command *topic = count > 1 ? command_find(arguments[1], error) : NULL;
        return count > 1 && topic == NULL ? STATUS_BAD_USAGE : print_help(topic, error);
    }
    if (strcmp(first, "--version") == 0) {
        return print_version(error);
    }
    if (first[0] == '-') {
        error_set(error, "expected a command before '%.40s', such as play (see --help)", first);
        return STATUS_BAD_USAGE;
    }
    const struct command *command = command_find(first, error);
    struct invocation invocation;
    bool wants_help = false;
    if (command == NULL ||
        !options_parse(command, count, arguments, &invocation, &wants_help, error)) {
        return STATUS_BAD_USAGE;
    }
    return wants_help ? print_help(command, error) : command->run(&invocation, error);
}

int main(int argc, char *argv[])
{
    /* A limit on file size is then a failed write like any other, and is reported. */
    (void)signal(SIGXFSZ, SIG_IGN);

    struct error error = {0};
    const enum status status = dispatch(argc - 1, argv + 1, &error);
    if (status != STATUS_OK) {
        output_remark("%s", error.message);
    }
    return (int)status;
}
