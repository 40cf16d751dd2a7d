/* Each form of Oscar64's inline assembler. */
#include "checks.h"
/* clang-format off */
enum { SEVEN = 7, BORDER = 0xD020, SPARE = 0xFB };
struct Inner { char pad; char wanted; };
struct Outer { int pad; struct Inner inner; } outer = {0, {1, 99}};
static const char limit = 12;
char table[4] = {10, 20, 30, 40};
__striped int striped[3] = {0x0102, 0x0304, 0x0506};
__zeropage char *walker;
volatile char found, calls, first_part, second_part, clobbered;

int add(int a, int b) {
    return __asm {
        clc
        lda a
        adc b
        sta accu
        lda a + 1
        adc b + 1
        sta accu + 1
    };
}

/* Oscar64 itself has :: only in C++. */
#ifdef REAL
#define WANTED 3
#else
#define WANTED Outer::inner::wanted
#endif

char through(struct Outer *that) {
    return __asm volatile {
        ldy #WANTED
        lda (that), y
        sta __accu
    };
}

long wide(void) {
    return __asm { lda #1; sta accu; lda #%10; sta accu + 1; lda #$03; sta accu + 2; lda #0x84; sta accu + 3 };
}

char *address(void) {
    return (char *)(unsigned)__asm { lda #<table + 2; sta accu; lda #>table + 2; sta accu + 1 };
}

char decimal(void) {
    return __asm volatile { sed; clc; lda #$19; adc #$28; cld; sta accu };
}

char subroutines(void) {
    return __asm volatile {
        lda #1
        jsr twice
        jmp done
    twice:
        jsr once
    once:
        asl
        rts
    done:
        sta accu
    };
}

char bytes(char index) {
    return __asm volatile {
        ldx index
        lda values, x
        clc
        adc more + 1
        jmp done
    values:
        byt 1, 2, SEVEN
    more:
        byt "AB"
    done:
        sta accu
    };
}

char relative(void) {
    return __asm volatile {
        ldx #0
        beq * + 4
        inx
        inx
        inx
        stx accu
    };
}

void count(void) { calls++; }

__asm triple
{
    sta SPARE
    asl
    clc
    adc SPARE
plus_one:
    clc
    adc #1
}

__asm tail
{
    lda #4
    jmp triple
}

/* Two handlers in one routine, each of which installs the other. */
__asm handler
{
top:
    pha
    inc first_part
    lda #<bottom
    sta $fffe
    lda #>bottom
    sta $ffff
    lda #200
    bne leave
bottom:
    pha
    inc second_part
    lda #<top
    sta $fffe
    lda #>top
    sta $ffff
    lda #100
leave:
    sta $d012
    asl $d019
    pla
    rti
}

__asm through_kernal
{
    nop
entry:
    inc calls
    jmp $ea31
}

__hwinterrupt void uses_accu(void) {
    clobbered += add(clobbered, 1) != 0;
    AT(0xD019) = 1;
}

void wait_frames(char frames) {
    __asm volatile {
        ldx frames
    low:
        bit $d011
        bmi low
    high:
        bit $d011
        bpl high
        dex
        bne low
    }
}

char keeps_accu(void) {
    return __asm volatile {
        lda #77
        sta accu
    low:
        bit $d011
        bmi low
    high:
        bit $d011
        bpl high
    };
}

void check_interrupts(void) {
    __asm { sei }
    *(void **)0x0314 = through_kernal.entry;
    __asm { cli }
    wait_frames(4);
    __asm { sei }
    CHECK(calls > 3);

    AT(0xDC0D) = 0x7F;
    __asm volatile { bit $dc0d }
    wait_frames(1);
    AT(1) = 0x35;
    *(void **)0xFFFE = handler;
    AT(0xD011) = 0x1B;
    AT(0xD012) = 100;
    AT(0xD019) = AT(0xD01A) = 1;
    __asm { cli }
    wait_frames(3);
    CHECK(first_part == 3 && second_part == 3);
#ifndef REAL /* against its manual, Oscar64 does not save an accu that only assembler changes */
    *(void **)0xFFFE = uses_accu;
    CHECK(keeps_accu() == 77 && clobbered == 1);
#endif
}

int main(void) {
    AT(0x400 + 6 * 40 + 3) = 32; /* one VICE types a colon after RUN */
    CHECK(add(7007, -8008) == -1001);
    CHECK(through(&outer) == 99);
    CHECK(wide() == (long)0x84030201);
    CHECK(address() == table + 2);
    CHECK(decimal() == 0x47);
    CHECK(subroutines() == 4);
    CHECK(bytes(2) == 7 + 66);
    CHECK(relative() == 1);

    __asm volatile {
        LDX #[1 + 2] * 2 - 4
        LDA table - 1, X
        STA found
    }
    CHECK(found == 20);
    __asm volatile { lda #SEVEN; sta BORDER; lda striped + 3; sta found }
    CHECK((AT(0xD020) & 15) == 7 && found == 1);
    __asm { sei }
    wait_frames(1);
    __asm volatile { lda #$11; sta $dd0e; lda limit; ldx $dd04; sta found; stx table }
    __asm volatile { lda #$11; sta $dd0e; lda #12; ldx $dd04; stx table + 1 }
    CHECK(found == 12 && table[0] == table[1]);
    walker = table;
    __asm volatile { ldy #3; lda (walker), y; ldx #0; sta (walker, x) }
    CHECK(table[0] == 40);
    __asm volatile {
        lda #5
        jsr triple : a->a
        jsr triple.plus_one
        sta table
        jsr tail
        sta table + 1
        jsr count
    }
    CHECK(table[0] == 17 && table[1] == 13 && calls == 1);
    __asm volatile { ldx #9; ldy #3; clc; jsr $fff0; lda #'Q'; jsr 0xffd2 }
    CHECK(AT(0x400 + 9 * 40 + 3) == 17);

    check_interrupts();
    show_verdict();
    for (;;) {}
    return 0;
}
