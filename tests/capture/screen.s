; Puts up the 1,000 codes and 1,000 colours of screen.bin on black, then stores to $CFFF in every
; frame, for the monitor to stop on.
        .import __LOADADDR__
        .segment "EXEHDR"
        .word next, 1
        .byte $9E, "2061", 0
next:   .word 0

        .code
        sei
        ldx #0
        stx $D020
        stx $D021
copy:   .repeat 4, part
        lda cells + 250 * part, x
        sta $0400 + 250 * part, x
        lda cells + 1000 + 250 * part, x
        sta $D800 + 250 * part, x
        .endrepeat
        inx
        cpx #250
        bne copy

frame:  bit $D011
        bmi frame
bottom: bit $D011
        bpl bottom
        stx $CFFF
        jmp frame

cells:  .incbin "screen.bin"
