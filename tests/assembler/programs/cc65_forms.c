/* Each form of cc65's inline assembler. */
#include "checks.h"

enum { SEVEN = 7 };
struct pair {
    unsigned char first, second;
} pair = {1, 2};
unsigned char table[4] = {10, 20, 30, 40};
unsigned char seen;

#define SWAPPED(word) (__AX__ = (word), asm("sta tmp1"), asm("txa"), asm("ldx tmp1"), __AX__)

static void __fastcall__ note(unsigned char value) {
    seen = value;
}

static unsigned char five(void) {
    return 5;
}

static unsigned char __fastcall__ doubled(unsigned char value) {
    asm("asl a");
    return __A__;
}

static unsigned falls_off_the_end(void) {
    asm("lda #$34\n ldx #$12 ; a comment");
}

static unsigned long wide(void) {
    __asm__("lda #3\n sta sreg\n lda #4\n sta sreg+1\n lda #1\n ldx #2");
    return __EAX__;
}

static unsigned char high_byte(unsigned word, unsigned char other) {
    asm("ldy #%o", word);
    asm("iny");
    asm("lda (sp),y");
    asm("ldy #%o", other);
    asm("clc");
    asm("adc (sp),y");
    return __A__;
}

static unsigned char total(void) {
    asm("lda #0");
    asm("ldx #%b", sizeof table - 1);
    asm("clc");
again:
    asm("adc %v,x", table);
    asm("dex");
    asm("bpl %g", again);
    asm("bmi @done");
    asm("lda #0");
    asm("@done:");
    return __A__;
}

int main(void) {
    static unsigned char kept;
    CHECK(doubled(21) == 42);
    CHECK(falls_off_the_end() == 0x1234);
    CHECK(wide() == 0x04030201);
    CHECK(high_byte(0x2010, 3) == 0x23);
    CHECK(total() == 100);
    CHECK(SWAPPED(0x1234) == 0x3412);

    asm("lda #%b", SEVEN);
    asm("sta %w", 0xD020);
    asm("ldx %v+%b", pair, 1);
    asm("%s", "nop"), asm("nop");
    asm("stx %v", kept);
    CHECK((AT(0xD020) & 15) == 7 && kept == 2);
    asm("lda #<(_table+1)\n sta ptr1\n lda #>(_table+1)\n sta ptr1+1");
    asm("ldy #%%10\n lda (ptr1),y\n sta _seen");
    CHECK(seen == 40);
    asm("jsr %v\n ora #010\n jsr %v", five, note);
    CHECK(seen == 15);

    show_verdict();
    for (;;) {
    }
    return 0;
}
