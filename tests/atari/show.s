; Shows a screen that was loaded with it. scene.inc has three macros of stores: `start`, and
; `upper` and `lower` for list interrupts above and below line 32.
VDSLST = $0200
WSYNC = $D40A
VCOUNT = $D40B
NMIEN = $D40E

.macro put address, value
        lda #value
        sta address
.endmacro
.include "scene.inc"

        sei
        put NMIEN, 0            ; or the OS would put its own screen back
        put VDSLST, <interrupt
        put VDSLST + 1, >interrupt
blank:  lda VCOUNT
        cmp #124
        bne blank
        start
forever:
        jmp forever

interrupt:
        lda VCOUNT
        cmp #16
        bcs below
        sta WSYNC
        upper
        rti
below:  sta WSYNC
        lower
        rti
