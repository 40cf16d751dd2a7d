/* A playfield with a sprite, above a panel in another bank. The tick ends in the panel, and takes
 * so long that the playfield's pixels race the beam. FAULT puts one byte wrong in the tenth pass.
 */
#ifndef FAULT
#define FAULT 0
#endif
#ifndef BANK
#define BANK 1
#endif
#ifndef SPLIT
#define SPLIT 210
#endif
#define AT(address) (*(volatile unsigned char *)(address))
#define FIELD (BANK * 0x4000 + 0x3000)
#define FONT (BANK * 0x4000 + 0x3800)
#define SHAPES (BANK * 0x4000 + 0x2000)

enum { IN_CODE = 1, IN_FONT, IN_SHAPE, IN_POINTER, BEHIND_PANEL };
unsigned char pass, fault = FAULT;

static void on_raster(void) {
    AT(0xD019) = 1;
    if (AT(0xD012) < 40) {
        AT(0xDD00) = 3 - BANK;
        AT(0xD018) = 0xCE;
        AT(0xD015) = 3;
        AT(0xD012) = SPLIT;
    } else {
        AT(0xDD00) = 3;
        AT(0xD018) = 0x14;
        AT(0xD015) = 0;
        AT(0xD012) = 20;
    }
    __asm__("jmp $ea81");
}

static unsigned char is_wrong(unsigned char where) {
    return fault == where && pass == 10;
}

int main(void) {
    unsigned i;
    AT(0xDC0D) = 0x7F;
    for (i = 0; i < 1000; ++i) {
        AT(FIELD + i) = i & 3;
    }
    for (i = 0; i < 128; ++i) {
        AT(FONT + i) = AT(SHAPES + i) = i * 9;
    }
    AT(0xD000) = AT(0xD001) = 100;
    AT(FIELD + 0x3F8) = 0x80;
    /* The second sprite is behind the border. In bank 0, its shape is the program's first bytes. */
    AT(0xD003) = 100;
    AT(FIELD + 0x3F9) = ' ';
    *(void (**)(void))0x0314 = on_raster;
    AT(0xD011) = 0x1B;
    AT(0xD012) = 20;
    AT(0xD019) = 1;
    AT(0xD01A) = 1;
    for (;;) {
        while (AT(0xD012) != 251) {
        }
        ++pass;
        for (i = 0; i < 80; ++i) {
            AT(FIELD + i) = (i + pass) & 3;
        }
        AT(FIELD + 130) = 2 + is_wrong(IN_CODE);
        AT(FONT + 9) = pass + is_wrong(IN_FONT);
        AT(SHAPES + 30) = pass + is_wrong(IN_SHAPE);
        AT(FIELD + 0x3F8) = 0x80 + is_wrong(IN_POINTER);
        AT(FIELD + 23 * 40) = is_wrong(BEHIND_PANEL);
    }
    return 0;
}
