/* The start-up code, and the headers that reach the hardware and the KERNAL. */
#include <6502.h>
#include <assert.h>
#include <cbm.h>
#include <joystick.h>
#include <peekpoke.h>
#include <setjmp.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "log.h"

static byte irq_stack[128];
static volatile byte interrupts, answer;
static jmp_buf way_back;

static byte interrupt_flag(void) {
    static byte status;
    __asm__("php");
    __asm__("pla");
    __asm__("sta %v", status);
    return status & F6502_I;
}

static byte count_interrupt(void) {
    ++interrupts;
    return answer;
}

static void wait_jiffies(byte count) {
    const byte end = AT(0xA2) + count;
    while (AT(0xA2) != end) {
    }
}

static void try_irq(void) {
    const byte jiffies = 2 + below(4);
    answer ^= 1;
    wait_jiffies(1);
    interrupts = 0;
    SEI();
    set_irq(count_interrupt, irq_stack, sizeof(irq_stack));
    SHOW("set_irq", interrupt_flag());
    CLI();
    wait_jiffies(jiffies);
    reset_irq();
    wait_jiffies(2);
    SHOW("interrupts", interrupts);
}

/* Nothing can press the sticks, so a port's own outputs pull its lines low. */
static void try_joystick(void) {
    const byte port = below(2);
    SEI();
    CIA1.pra = any();
    CIA1.prb = any();
    CIA1.ddrb = 0xFF;
    AT(0xDC0D) = 0x7F;
    answer = AT(0xDC0D);
    note("joy_read");
    note_word(port);
    note_word(joy_read(port));
    note_byte(interrupt_flag());
    note_bytes(&CIA1, 4);
    end_line();
    CIA1.ddrb = 0;
    AT(0xDC0D) = 0x81;
    CLI();
}

static void try_kernal(void) {
    static struct regs call;
    const byte row = below(20), column = below(39);
    call.x = row;
    call.y = column;
    call.flags = 0;
    call.pc = 0xFFF0;
    _sys(&call);
    cbm_k_bsout('a' + below(26));
    call.x = call.y = 0;
    call.flags = F6502_C;
    _sys(&call);
    SHOW("_sys", call.x << 8 | call.y);
    SHOW("printed", PEEK(0x0400 + row * 40 + column));
    POKE(0x0277, 'a' + row);
    POKE(0xC6, 1);
    SHOW("getin", cbm_k_getin());
    SHOW("getin", cbm_k_getin());
    cbm_k_setlfs(row, 8, column);
    cbm_k_setnam("name");
    note_bytes((void *)0xB7, 4);
    end_line();
    kbrepeat(row << 6);
    SHOW("kbrepeat", kbrepeat(KBREPEAT_CURSOR));
}

static void try_clocks(void) {
    static struct timespec moment;
    clock_t start;
    SEI();
    cbm_k_settim(0x123400 + below(200));
    cbm_k_udtim();
    note_long(clock());
    end_line();
    CLI();
    wait_jiffies(1);
    start = clock();
    SHOW("sleep", sleep(1));
    SHOW("slept", clock() - start);
    moment.tv_sec = 86400L * below(200) + 1200L * below(72);
    SHOW("clock_settime", clock_settime(CLOCK_REALTIME, &moment));
    wait_jiffies(90);
    note_long(time(0));
    SHOW("clock_getres", clock_getres(CLOCK_REALTIME, &moment));
    note_bytes(&moment, sizeof(moment));
    end_line();
}

static void try_beam(void) {
    byte line;
    SEI();
    waitvsync();
    line = VIC.rasterline;
    SHOW("waitvsync", line >> 1);
    while (VIC.rasterline != 100) {
    }
    answer = get_tv();
    line = VIC.rasterline;
    SHOW("get_tv", answer << 8 | line >> 2);
    POKE(0xA0, 3);
    POKE(0xA1, 5);
    POKE(0xA2, 7);
    while (VIC.rasterline != 20) {
    }
    _randomize();
    SHOW("_randomize", rand());
    CLI();
}

static void jump_from(byte depth) {
    if (depth == 0) {
        longjmp(way_back, any() & 3);
    }
    jump_from(depth - 1);
}

static void leave(void) {
    note_sum(0x0400, 9, 0xFF);
    end_line();
    note_bytes((void *)0x0400, 20);
    end_line();
    finish();
}

int main(void) {
    static byte i;
    const time_t started = time(0);
    SHOW("port", AT(1));
    SHOW("character set", VIC.addr);
    SHOW("interrupt flag", interrupt_flag());
    SHOW("time", started);
    SHOW("getcpu", getcpu());
    SHOW("iobase", cbm_k_iobase());
    SHOW("joy_install", joy_install((void *)joy_static_stddrv));
    SHOW("joy_count", joy_count());
    cbm_k_bsout(147);
    for (i = 0; i < 12; ++i) {
        try_joystick();
        try_kernal();
    }
    SHOW("joy_uninstall", joy_uninstall());
    try_irq();
    try_irq();
    try_clocks();
    try_beam();
    i = 0;
    answer = setjmp(way_back);
    SHOW("setjmp", answer);
    if (++i < 6) {
        jump_from(i);
    }
    cbm_k_bsout(147);
    atexit(leave);
    assert(i == 0);
    return 0;
}
