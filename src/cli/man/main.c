/* A build tool: writes the man page from the tables that `--help` prints. */
#include "base/text.h"
#include "cli/overview.h"
#include "platform/files.h"

#include <string.h>

static const char introduction[] =
    ".TH GOLDFRAME 1 \"\" \"goldframe " GF_VERSION "\" \"User Commands\"\n"
    ".nh\n.ad l\n"
    ".SH NAME\n"
    "goldframe \\- golden screens and raster budgets for 8-bit games\n"
    ".SH SYNOPSIS\n"
    "\\fBgoldframe\\fR COMMAND [ARGUMENTS]\n.br\n"
    "\\fBgoldframe\\fR [COMMAND] \\fB\\-\\-help\\fR\n.br\n"
    "\\fBgoldframe \\-\\-version\\fR\n"
    ".SH DESCRIPTION\n"
    "goldframe runs a Commodore 64 game on your computer, without an emulator.\n"
    "A MODEL is the game's C source for Oscar64 or cc65, such as game.c,\n"
    "or the name of a model that was written by hand.\n"
    ".PP\n"
    "A \\fItick\\fR is one pass of the game's main loop, and tick 0 is its boot.\n"
    "A \\fIframe\\fR is one sweep of the beam.\n"
    "A \\fIgolden\\fR is a stored screen that later runs must match.\n"
    "A \\fIcapture\\fR is a screenshot, memory dump or snapshot of the real build.\n"
    "A \\fIreadout\\fR is a number on screen that the game measured by timing itself.\n";

static const char ending[] =
    ".SH SEE ALSO\n"
    "The manual, in share/doc/goldframe under the installation prefix.\n.PP\n"
    "\\fBx64sc\\fR(1), \\fBcl65\\fR(1)\n";

/* So that roff prints it as it stands, and a reader can paste it into a shell. */
static void put_text(gf_buffer *page, gf_text text) {
    gf_buffer_puts(page, "\\&");
    for (size_t i = 0; i < text.length; i++) {
        switch (text.start[i]) {
        case '\\':
            gf_buffer_puts(page, "\\e");
            break;
        case '-':
            gf_buffer_puts(page, "\\-");
            break;
        case '\'':
            gf_buffer_puts(page, "\\(aq");
            break;
        default:
            gf_buffer_append(page, &text.start[i], 1);
        }
    }
}

static void put(gf_buffer *page, const char *before, const char *text, const char *after) {
    gf_buffer_puts(page, before);
    put_text(page, gf_text_of(text));
    gf_buffer_puts(page, after);
}

/* An empty line parts paragraphs, and roff itself begins a new line for an indented one. */
static void put_description(gf_buffer *page, const char *text) {
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        const size_t indent = strspn(text, " ");
        gf_buffer_append(page, text, indent);
        if (length == 0) {
            gf_buffer_puts(page, ".PP");
        } else {
            put_text(page, (gf_text){text + indent, length - indent});
        }
        gf_buffer_puts(page, "\n");
        text += length + (text[length] == '\n');
    }
}

static void put_flag(gf_buffer *page, const gf_flag *flag) {
    gf_buffer_puts(page, ".TP\n");
    if (flag->letter != 0) {
        gf_buffer_printf(page, "\\fB\\-%c\\fR, ", flag->letter);
    }
    put(page, "\\fB\\-\\-", flag->name, "\\fR");
    if (flag->value != NULL) {
        put(page, " ", flag->value, "");
    }
    put(page, "\n", flag->help, "\n");
}

static void put_command(gf_buffer *page, const gf_command *command) {
    gf_buffer_printf(page, ".SS %s\n\\fBgoldframe %s\\fR ", command->name, command->name);
    put(page, "", command->usage, "\n.PP\n");
    put_description(page, command->description);
    const gf_flag_list list = gf_command_flags(command);
    for (int i = 0; i < list.count; i++) {
        if (strcmp(list.flags[i]->name, "help") != 0) {
            put_flag(page, list.flags[i]);
        }
    }
    gf_buffer_puts(page, ".PP\nExamples:\n.RS\n.nf\n");
    for (const char *const *example = command->examples; *example != NULL; example++) {
        gf_buffer_printf(page, "goldframe %s ", command->name);
        put(page, "", *example, "\n");
    }
    gf_buffer_puts(page, ".fi\n.RE\n");
}

static void put_terms(gf_buffer *page, const char *heading, const gf_term *terms) {
    gf_buffer_printf(page, ".SH %s\n", heading);
    for (; terms->name != NULL; terms++) {
        put(page, ".TP\n\\fB", terms->name, "\\fR\n");
        put(page, "", terms->meaning, "\n");
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s PAGE\n", argv[0]);
        return GF_EXIT_NOT_DONE;
    }
    gf_buffer page = {0};
    gf_buffer_puts(&page, introduction);
    gf_buffer_puts(&page, ".SH COMMANDS\n");
    for (unsigned group = 0; group < GF_GROUP_COUNT; group++) {
        for (const gf_command *const *command = gf_commands; *command != NULL; command++) {
            if ((*command)->group == group) {
                put_command(&page, *command);
            }
        }
    }
    put_terms(&page, "EXIT STATUS", gf_exit_statuses);
    put_terms(&page, "ENVIRONMENT", gf_environment);
    gf_buffer_puts(&page, ending);

    gf_error error;
    const bool written = gf_file_write(argv[1], &page, &error);
    gf_buffer_free(&page);
    if (!written) {
        fprintf(stderr, "%s\n", error.message);
    }
    return written ? GF_EXIT_DONE : GF_EXIT_NOT_DONE;
}
