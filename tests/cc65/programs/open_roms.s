; cc65 follows the KERNAL's PLOT with a call of $EA24, which open-roms does not have. That routine
; points $F3 at the colours of the row that $D1 points at.
        .export PLOT
PLOT:   jsr $FFF0
        lda $D1
        sta $F3
        lda $D2
        and #$03
        ora #$D8
        sta $F4
        rts
