/* The cycles of the routines that games call most, by CIA 2's timer. */
#include <cbm.h>
#include <conio.h>
#include <joystick.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "log.h"

static char from[1000], to[1000];
static unsigned began, overhead;

static unsigned now(void) {
    unsigned count;
    CIA2.cra = 0;
    count = CIA2.ta_hi << 8 | CIA2.ta_lo;
    CIA2.cra = 1;
    return count;
}

static void report(const char *name) {
    const unsigned cycles = began - now() - overhead;
    note(name);
    note_word(cycles);
    end_line();
    overhead = overhead == 0 ? cycles : overhead;
}

#define TIME(name, call) (began = now(), call, report("$" name))

int main(void) {
    byte i;
    CIA1.icr = 0x7F;
    VIC.ctrl1 = 0x0B;
    waitvsync();
    waitvsync();
    CIA2.ta_lo = CIA2.ta_hi = 0xFF;
    joy_install((void *)joy_static_stddrv);
    for (i = 0; i < 40; ++i) {
        from[i] = 'a';
    }
    TIME("nothing", 0);
    log_line = (byte *)0x6000;
    log_end = log_line + 1;
    TIME("memset 8", memset(to, 1, 8));
    TIME("memset 1000", memset(to, 1, 1000));
    TIME("memcpy 8", memcpy(to, from, 8));
    TIME("memcpy 200", memcpy(to, from, 200));
    TIME("memcpy 1000", memcpy(to, from, 1000));
    TIME("memmove down 960", memmove(to, to + 40, 960));
    TIME("memmove up 960", memmove(to + 40, to, 960));
    TIME("memmove up 39", memmove(to + 1, to, 39));
    TIME("strcpy 40", strcpy(to, from));
    TIME("strlen 40", strlen(from));
    TIME("strlen 1", strlen(from + 39));
    TIME("strcmp 40", strcmp(to, from));
    TIME("memcmp 40", memcmp(to, from, 40));
    TIME("rand", rand());
    TIME("abs", abs(began));
    TIME("joy_read 1", joy_read(JOY_1));
    TIME("joy_read 2", joy_read(JOY_2));
    TIME("kbhit", kbhit());
    TIME("textcolor", textcolor(1));
    TIME("bordercolor", bordercolor(1));
    TIME("revers", revers(0));
    TIME("wherex", wherex());
    TIME("cputc", cputc('a'));
    TIME("cputs 40", cputs(from));
    TIME("cputs 1", cputs(from + 39));
    TIME("chline 20", chline(20));
    TIME("cvline 5", cvline(5));
    TIME("cclear 20", cclear(20));
    TIME("cputhex8", cputhex8(0x5A));
    TIME("utoa 7", utoa(7, to, 10));
    TIME("utoa 54321", utoa(54321U, to, 10));
    TIME("ultoa 7654321", ultoa(7654321L, to, 10));
    TIME("sprintf nothing", sprintf(to, ""));
    TIME("sprintf text", sprintf(to, from));
    TIME("sprintf %s", sprintf(to, "%s", from));
    TIME("sprintf %d 7", sprintf(to, "%d", 7));
    TIME("sprintf %u 54321", sprintf(to, "%u", 54321U));
    TIME("sprintf %5d", sprintf(to, "%5d", 7));
    TIME("cprintf nothing", cprintf(""));
    TIME("cprintf text", cprintf(from));
    TIME("cprintf score", cprintf("Score %05u", 1250));
    SHOW("rand", rand());
    finish();
    return 0;
}
