/* Seeded random assembler for cc65, translated and really built: every instruction in every mode
 * must leave the same registers, flags and memory, after the same number of cycles, as in VICE. */
#include "base/limits.h"
#include "c64/cpu.h"
#include "platform/files.h"
#include "support/support.h"

#include <goldframe/game.h>
#include <stdlib.h>

enum { RESULTS = 0xC000, DONE = 0xC7FF, MOST_CASES = 250, SEQUENCES = 30, INPUTS = 256 };

/* Each keeps its address inside $40-$7F or $C800-$C9FF, which the driver sums. */
typedef struct mode {
    char letter;
    uint8_t mask;
    const char *operand; /* takes a random byte, masked */
    const char *before;  /* of X and Y, in A */
} mode;

static const mode modes[] = {
    {'-', 0, "", NULL},
    {'#', 255, "#%u", NULL},
    {'z', 63, "$40+%u", NULL},
    {'a', 255, "$C800+%u", NULL},
    {'X', 255, "$C800+%u,x", NULL},
    {'Y', 255, "$C800+%u,y", NULL},
    {')', 30, "($80+%u),y", NULL},
    {'x', 31, "$E0+%u,x", "and #31\\n ora #$60"},
    {'y', 31, "$E0+%u,y", "and #31\\n ora #$60"},
    {'(', 14, "($E0+%u,x)", "and #14\\n ora #$A0"},
};
enum { MODES_FOR_ANY_INDEX = 7 };

static const struct {
    const char *mnemonics, *modes;
} groups[] = {
    {"lda and ora eor adc sbc cmp ", "#zaXY)x("},
    {"sta ", "zaXY)x("},
    {"ldx ", "#zaYy"},
    {"ldy ", "#zaXx"},
    {"cpx cpy ", "#za"},
    {"bit ", "za"},
    {"stx ", "zay"},
    {"sty ", "zax"},
    {"asl lsr rol ror ", "-zaXx"},
    {"inc dec ", "zaXx"},
    {"inx iny dex dey tax tay txa tya clc sec clv cli sei cld sed nop ", "-"},
};
static const char *const branches[] = {"bpl", "bmi", "bvc", "bvs", "bcc", "bcs", "bne", "beq"};
/* With every operand, since few reach the edges of a digit. It starts the timer again. */
#define DECIMAL(mnemonic)                                                                    \
    "ldy #0\\n again: sty $40\\n tya\\n eor $C701\\n lsr a\\n lda $C700\\n sed\\n " mnemonic \
    " $40\\n"                                                                                \
    "cld\\n php\\n adc $C800,y\\n sta $C800,y\\n pla\\n adc $C900,y\\n sta $C900,y\\n"       \
    "iny\\n bne again\\n lda #$11\\n sta $DD0E"
static const char *const others[] = {
    DECIMAL("adc"),
    DECIMAL("sbc"),
    "pha\\n txa\\n pla",
    "php\\n pla",
    "pha\\n plp",
    "clv\\n bvc in\\n back: bvc over\\n in: jmp back\\n over: iny",
    "stx $D020\\n inc $D020\\n asl $D020\\n lda $D020",
};

/* $C700 on: A, X, Y and the flags before, the same after, and the timer. */
static const char driver[] =
    "#define AT(a) ((volatile unsigned char *)(a))\n"
    "static unsigned sum, cycles, i, k;\n"
    "static unsigned char next, round;\n"
    "int main(void) {\n"
    "  asm(\"sei\\n lda #$7F\\n sta $DC0D\\n sta $DD0D\\n bit $DC0D\\n sta $DD04\\n sta $DD05\");\n"
    "  asm(\"lda #0\\n sta $D011\\n sta $D01A\\n sta $C7FF\\n ldx #3\");\n"
    "  asm(\"a1: bit $D011\\n bmi a1\\n a2: bit $D011\\n bpl a2\\n dex\\n bne a1\");\n"
    "  for (k = 0; k < sizeof cases / sizeof *cases; ++k) {\n"
    "    asm(\"ldx #0\\n f1: lda %v,x\\n sta $C800,x\\n eor #$A5\\n sta $C900,x\", inputs);\n"
    "    asm(\"inx\\n bne f1\\n ldx #95\\n f2: lda $C840,x\\n sta $40,x\\n dex\\n bpl f2\");\n"
    "    asm(\"lda #$C8\\n ldx #30\\n f3: sta $81,x\\n dex\\n dex\\n bpl f3\");\n"
    "    sum = cycles = 0;\n"
    "    for (round = 0; round < 48; ++round) {\n"
    "      for (i = 0; i < 4; ++i) AT(0xC700)[i] = inputs[next += 1 + i * round];\n"
    "      cases[k]();\n"
    "      for (i = 4; i < 8; ++i) sum = (sum << 1) + sum + AT(0xC700)[i];\n"
    "      cycles += 0x7F - *AT(0xC708);\n"
    "    }\n"
    "    asm(\"ldx #0\\n txa\\n s1: eor $C800,x\\n clc\\n adc $C900,x\\n cmp #128\\n rol a\");\n"
    "    asm(\"inx\\n bne s1\\n ldx #63\\n s2: clc\\n adc $40,x\\n cmp #128\\n rol a\");\n"
    "    asm(\"dex\\n bpl s2\\n sta $C709\");\n"
    "    ((unsigned *)0xC000)[2 * k] = sum + *AT(0xC709);\n"
    "    ((unsigned *)0xC000)[2 * k + 1] = cycles;\n"
    "  }\n"
    "  asm(\"inc $C7FF\\n lda #0\\n sta $D7FE\\n sta $D7FF\");\n"
    "  for (;;) {}\n"
    "}\n";

static struct {
    gf_buffer source;
    char texts[MOST_CASES][300];
    int count;
    uint64_t seed;
    char folder[40];
    uint16_t real[MOST_CASES][2];
} trial = {.seed = 6502, .folder = "/tmp/goldframe-assembler-XXXXXX"};

static void add_case(const char *text, const char *before) {
    ck_assert_int_lt(trial.count, MOST_CASES);
    snprintf(trial.texts[trial.count], sizeof *trial.texts, "%s", text);
    gf_buffer_printf(
        &trial.source,
        "static void case%d(void) {\n"
        "asm(\"lda $C701\\n %s\\n tax\\n lda $C702\\n %s\\n tay\\n lda $C703\\n pha\");\n"
        "asm(\"lda #$11\\n sta $DD0E\\n lda $C700\\n plp\");\n asm(\"%s\");\n"
        "asm(\"php\\n sta $C704\\n lda $DD04\\n sta $C708\\n stx $C705\\n sty $C706\");\n"
        "asm(\"pla\\n sta $C707\\n cld\");\n}\n",
        trial.count++, before ? before : "", before ? before : "", text);
}

static void put_instruction(gf_buffer *text, const char *mnemonic, const mode *in) {
    char operand[20];
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    snprintf(operand, sizeof operand, in->operand, random_below(&trial.seed, 256) & in->mask);
    gf_buffer_printf(text, "%.3s %s\\n ", mnemonic, operand);
}

static void add_sequence(void) {
    gf_buffer text = {0};
    for (int count = 0; count < 10;) {
        const size_t group = random_below(&trial.seed, GF_COUNT(groups));
        const mode *in = &modes[random_below(&trial.seed, MODES_FOR_ANY_INDEX)];
        const char *mnemonics = groups[group].mnemonics;
        if (strchr(groups[group].modes, in->letter) == NULL) {
            continue;
        }
        put_instruction(&text, mnemonics + 4UL * random_below(&trial.seed, strlen(mnemonics) / 4),
                        in);
        if (++count == 4) {
            gf_buffer_printf(&text, "%s over\\n ", branches[random_below(&trial.seed, 8)]);
        }
        gf_buffer_puts(&text, count == 7 ? "over: " : "");
    }
    add_case(gf_buffer_text(&text), NULL);
    gf_buffer_free(&text);
}

static void add_cases(void) {
    for (size_t i = 0; i < GF_COUNT(groups); i++) {
        for (const char *mnemonic = groups[i].mnemonics; *mnemonic != '\0'; mnemonic += 4) {
            for (const mode *in = modes; in < modes + GF_COUNT(modes); in++) {
                gf_buffer text = {0};
                if (strchr(groups[i].modes, in->letter) != NULL) {
                    put_instruction(&text, mnemonic, in);
                    add_case(gf_buffer_text(&text), in->before);
                }
                gf_buffer_free(&text);
            }
        }
    }
    for (size_t i = 0; i < GF_COUNT(branches); i++) {
        char text[40];
        snprintf(text, sizeof text, "%s over\\n inx\\n over:", branches[i]);
        add_case(text, NULL);
    }
    for (size_t i = 0; i < GF_COUNT(others); i++) {
        add_case(others[i], NULL);
    }
    for (int i = 0; i < SEQUENCES; i++) {
        add_sequence();
    }
}

static void write_program(const char *path) {
    gf_error error;
    gf_buffer_puts(&trial.source, "#ifdef MOVED\nvoid gap(void) {\n");
    for (int i = 0; i < 127; i++) {
        gf_buffer_puts(&trial.source, "asm(\"nop\");");
    }
    gf_buffer_puts(&trial.source, "}\n#endif\n");
    add_cases();
    gf_buffer_puts(&trial.source, "static void (*const cases[])(void) = {");
    for (int i = 0; i < trial.count; i++) {
        gf_buffer_printf(&trial.source, "case%d,", i);
    }
    gf_buffer_puts(&trial.source, "};\nconst unsigned char inputs[] = {0, 255, 128, 127,");
    for (int i = 4; i < INPUTS; i++) {
        gf_buffer_printf(&trial.source, "%u,", random_below(&trial.seed, 256));
    }
    gf_buffer_printf(&trial.source, "};\n%s", driver);
    ck_assert(gf_file_write(path, &trial.source, &error));
    gf_buffer_free(&trial.source);
}

static uint16_t word_at(const uint8_t *ram, int index, int which) {
    const uint8_t *at = ram + RESULTS + 4L * index + 2L * which;
    return at[0] | at[1] << 8;
}

/* A branch across a page takes a cycle more, which depends on where the linker puts it. No short
 * branch crosses one both before and after a move of 128 bytes. */
static void run_in_vice(bool moved) {
    char command[1024];
    snprintf(command, sizeof command,
             "cd %s && printf 'bank ram\\ntrace store d7fe\\n"
             "command 1 \"bsave \\\\\"ram\\\\\" 0 0 ffff\"\\n' >monitor && rm -f ram && "
             "cl65 -t c64 %s -o real.prg program.c && x64sc -default -console -silent "
             "-kernal " OPEN_ROMS_DIR "/kernal -basic " OPEN_ROMS_DIR "/basic "
             "-chargen " OPEN_ROMS_DIR "/chargen -drive8type 0 -warp +sound -sounddev dummy "
             "+autostart-delay-random -autostartprgmode 1 -debugcart -limitcycles 90000000 "
             "-moncommands monitor -autostart real.prg </dev/null | cat >log",
             trial.folder, moved ? "-DMOVED" : "");
    ck_assert_msg(system(command) == 0, "see %s", trial.folder);
    gf_buffer file = read_file("%s/ram", trial.folder);
    const uint8_t *ram = (const uint8_t *)gf_buffer_text(&file);
    ck_assert_int_eq(ram[DONE], 1);
    for (int i = 0; i < trial.count; i++) {
        trial.real[i][0] = word_at(ram, i, 0);
        trial.real[i][1] = GF_MIN(word_at(ram, i, 1), moved ? trial.real[i][1] : UINT16_MAX);
    }
    gf_buffer_free(&file);
}

START_TEST(every_instruction_agrees_with_vice) {
    char text[200];
    gf_error error;
    ck_assert(mkdtemp(trial.folder) != NULL);
    snprintf(text, sizeof text, "%s/program.c", trial.folder);
    write_program(text);
    run_in_vice(false);
    run_in_vice(true);

    gf_game *game = gf_game_open(&(gf_game_desc){.source = text,
                                                 .compiler = "cc65",
                                                 .translator = BUILD_DIR "/goldframe-translate"},
                                 &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    gf_run *run = start_run(&(gf_run_desc){.model = gf_game_model(game)});
    ck_assert_msg(gf_run_to(run, 3000), "%s", gf_run_failure(run));
    const uint8_t *ram = gf_c64_ram(gf_run_system(run));
    ck_assert_int_eq(ram[DONE], 1);
    for (int i = 0; i < trial.count; i++) {
        ck_assert_msg(word_at(ram, i, 0) == trial.real[i][0], "other results from '%s'; see %s",
                      trial.texts[i], trial.folder);
        ck_assert_msg(word_at(ram, i, 1) == trial.real[i][1], "%u cycles, not %u, around '%s'",
                      word_at(ram, i, 1), trial.real[i][1], trial.texts[i]);
    }
    gf_run_free(run);
    gf_game_close(game);
    snprintf(text, sizeof text, "rm -r %s", trial.folder);
    ck_assert_int_eq(system(text), 0);
}
END_TEST

int main(void) {
    needs(BUILD_DIR "/goldframe-translate");
    needs("x64sc");
    needs("cl65");
    needs(OPEN_ROMS_DIR "/kernal");
    return RUN_TESTS(every_instruction_agrees_with_vice);
}
