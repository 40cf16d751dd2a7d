/* conio.h, and stdio.h on the screen and the keyboard. */
#include <conio.h>
#include <stdio.h>

#include "log.h"

/* open-roms lacks the routine that cgetc calls. */
#ifdef COMMODORE_ROMS
#define TAKE_KEY cgetc
#else
#define TAKE_KEY cbm_k_getin
#endif

static char text[48];

static void type(const char *keys) {
    byte count;
    for (count = 0; keys[count] != 0; ++count) {
        AT(0x0277 + count) = keys[count];
    }
    AT(0xC6) = count;
}

static void note_screen(void) {
    unsigned cell;
    for (cell = 0; cell < 1000; cell += 40) {
        note("row");
        note_sum(0x0400 + cell, 40, 0xFF);
        note_sum(0xD800 + cell, 40, 0x0F);
        end_line();
    }
}

static void act(void) {
    const byte x = below(40), y = below(18), length = below(5), value = any(), way = below(24);
    note("conio");
    note_byte(way);
    note_word(value);
    if (wherey() > 18) {
        gotoy(y);
    }
    /* clang-format off */
    switch (way) {
    case 0: gotox(x); break;
    case 1: gotoy(y); break;
    case 2: gotoxy(x, y); break;
    case 3: cputc(value); break;
    case 4: cputcxy(x, y, value); break;
    case 5: cputs("One\r\ntwo\n"); break;
    case 6: cputsxy(x, y, "Past the edge"); break;
    case 7: note_word(cprintf("%4u\r\n%s", value, "up")); break;
    case 8: note_word(revers(length & 2)); break;
    case 9: note_word(textcolor(value & 15)); break;
    case 10: note_word(bgcolor(value)); break;
    case 11: note_word(bordercolor(value)); break;
    case 12: chline(length); break;
    case 13: chlinexy(x, y, length); break;
    case 14: cvline(length); break;
    case 15: cvlinexy(x, y, length); break;
    case 16: cclear(length); break;
    case 17: cclearxy(x, y, length); break;
    case 18: cputhex8(value); break;
    case 19: cputhex16(any()); break;
    case 20: note_word(cursor(length & 2)); break;
    case 21: type("k"); note_word(kbhit()); note_word(TAKE_KEY()); note_word(kbhit()); break;
    default:
        cputcxy(x, y, value | 0x20);
        gotoxy(x, y);
        note_word(cpeekc());
        note_word(cpeekcolor());
        note_word(cpeekrevers());
    }
    /* clang-format on */
    note_word(wherex() << 8 | wherey());
    end_line();
}

static void clear(void) {
    unsigned cell;
    revers(0);
    clrscr();
    /* The KERNALs leave different colours. */
    for (cell = 0; cell < 1000; ++cell) {
        AT(0xD800 + cell) = 1;
    }
}

static void write_streams(void) {
    SHOW("printf", printf("%d Lanterns\n", any() & 255));
    SHOW("puts", puts("A line"));
    SHOW("putchar", putchar('x'));
    SHOW("fputc", fputc('Y', stderr));
    SHOW("fputs", fputs("no end", stdout));
    SHOW("fprintf", fprintf(stderr, "%5s\n", "e"));
    SHOW("fwrite", fwrite("abcdef", 2, 3, stdout));
    SHOW("fflush", fflush(stdout));
    SHOW("states", feof(stdout) << 8 | ferror(stdout));
    SHOW("fileno", fileno(stderr));
    perror("Why");
    note_screen();
}

static void read_streams(void) {
    static int first, second;
    type("12 34\n");
    SHOW("scanf", scanf("%d%d", &first, &second));
    SHOW("scanned", first << 8 | second);
    SHOW("getchar", getchar());
    type("word\n");
    SHOW("fgetc", fgetc(stdin));
    SHOW("ungetc", ungetc('c', stdin));
    note(fgets(text, sizeof(text), stdin));
    type("more\n");
    note(gets(text));
    type("abc\n");
    note_word(fread(text, 2, 2, stdin));
    note_bytes(text, 4);
    end_line();
    type("56 7\n");
    SHOW("cscanf", cscanf("%d %d", &first, &second));
    SHOW("scanned", first << 8 | second);
    note_sum(0x0400, 1000, 0xFF);
    end_line();
}

int main(void) {
    unsigned i;
    byte width, height;
    screensize(&width, &height);
    SHOW("screensize", width << 8 | height);
    textcolor(1);
    bgcolor(0);
    bordercolor(0);
    clear();
    for (i = 0; i < 256; ++i) {
        cputc(i);
    }
    note_screen();
    for (i = 1; i <= 420; ++i) {
        act();
        if (i % 60 == 0) {
            note_screen();
        }
    }
    clear();
    write_streams();
#ifdef COMMODORE_ROMS /* open-roms cannot read a line from the screen */
    clear();
    read_streams();
#endif
    finish();
    return 0;
}
