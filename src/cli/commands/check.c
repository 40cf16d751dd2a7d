#include "cli/command.h"
#include "expect/expect_check.h"

static gf_exit run(const gf_args *args, gf_error *error) {
    const gf_expect_request request = {.path = args->operands[0],
                                       .pictures = {args->operands[1], args->operands[2]},
                                       .chargen = gf_arg(args, "chargen"),
                                       .palette = gf_arg(args, "palette")};
    gf_expect_grades grades = {0};
    gf_exit status = GF_EXIT_NOT_DONE;
    if (gf_expect_check(&request, &grades, error)) {
        fputs(gf_buffer_text(&grades.warnings), stderr);
        printf("%scheck: %u of %u passed", gf_buffer_text(&grades.lines), grades.passed,
               grades.passed + grades.failed);
        printf(grades.failed > 0 ? ", %u FAILED\n" : "\n", grades.failed);
        status = grades.failed > 0 ? GF_EXIT_DIFFERS : GF_EXIT_DONE;
    }
    gf_buffer_free(&grades.lines);
    gf_buffer_free(&grades.warnings);
    return status;
}

const gf_command gf_command_check = {
    .name = "check",
    .group = GF_GROUP_COMPARE,
    .summary = "grade two screenshots against an expect.json",
    .usage = "EXPECT.json PAL.png NTSC.png",
    .description =
        "Takes the place of the c64-kb checker, and prints PASS or FAIL for each check and\n"
        "region. The screenshots may have any palette, border mode and whole scale. Text is\n"
        "read in the font of --chargen, or else of C64_CHARGEN, VICE, open-roms or goldframe.",
    .examples = (const char *const[]){"expect.json pal.png ntsc.png", NULL},
    .shared_flags = GF_TAKES_CHARGEN | GF_TAKES_PALETTE,
    .min_operands = 3,
    .max_operands = 3,
    .refusal = "FAIL REFUSED",
    .run = run,
};
