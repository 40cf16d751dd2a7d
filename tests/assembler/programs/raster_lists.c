/* Times Oscar64's raster interrupt lists with a CIA timer, and shows the figures as characters. */
#include <c64/memmap.h>
#include <c64/rasterirq.h>
#include <c64/vic.h>
/* clang-format off */
#define Screen ((volatile char *)0x0400)

RIRQCode10 list;
RIRQCode delayed, single;
volatile char readings[64], taken;

__asm reading
{
    stx $fb
    ldx taken
    lda $dd04
    sta readings, x
    inc taken
    ldx $fb
}

/* The timer after a fixed loop, and one interrupt through the trampoline. */
char trampoline_cycles(void) {
    return __asm volatile {
        lda #20
        sta $dc04
        lda #0
        sta $dc05
        lda #$19
        sta $dc0e
        lda #$11
        sta $dd0e
        cli
        ldx #20
    pause:
        dex
        bne pause
        sei
        lda $dd04
        sta accu
    };
}

__asm acknowledge
{
    bit $dc0d
    jmp $ea81
}

int main(void) {
    __asm { sei }
    vic.ctrl1 = 0x0B;
    vic_waitFrame();
    vic_waitFrame();
    *(volatile unsigned *)0xDD04 = 0xFFFF;
    for (int i = 0; i < 1000; i++) {
        Screen[i] = ' ';
    }
    mmap_trampoline();
    mmap_set(MMAP_NO_ROM);
    *(void **)0x0314 = acknowledge;
    *(volatile char *)0xDC0E = 0;
    __asm volatile { bit $dc0d }
    Screen[40] = trampoline_cycles();
    Screen[41] = *(volatile char *)1 & 7;

    rirq_init(false);
    rirq_build(&list.c, 7);
    rirq_call(&list.c, 0, reading);
    rirq_write(&list.c, 1, Screen + 80, 1);
    rirq_call(&list.c, 2, reading);
    rirq_write(&list.c, 3, Screen + 81, 2);
    rirq_write(&list.c, 4, Screen + 82, 3);
    rirq_write(&list.c, 5, Screen + 83, 4);
    rirq_call(&list.c, 6, reading);
    rirq_data(&list.c, 4, 5);
    list.c.code[RIRQ_DATA_3] = 6;
    rirq_set(0, 100, &list.c);
    /* Already late, so that it does not wait and its time is the same in every frame. */
    rirq_build(&delayed, 2);
    rirq_delay(&delayed, 9);
    rirq_call(&delayed, 1, reading);
    rirq_set(1, 100, &delayed);
    rirq_build(&single, 1);
    rirq_write(&single, 0, Screen + 84, 7);
    rirq_set(2, 200, &single);
    rirq_sort();
    rirq_start();
    while (taken < 12) {}
    rirq_stop();
    for (char i = 0; i < 3; i++) {
        Screen[i] = readings[4 + i] - readings[5 + i];
    }
    vic.ctrl1 = 0x1B;
    for (;;) {}
    return 0;
}
