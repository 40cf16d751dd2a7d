; Trail: a C64 program that knows nothing of goldframe. Left and right move a pen along one row,
; fire wipes the screen, and a counter shows the ticks since the last wipe.

SCREEN  = $0400
COLOURS = $D800
ROW     = 12 * 40
STICK   = $DC00

codes   = $FB
inks    = $FD

        .export start, wait, tick

        .segment "CODE"
        .word $0801                     ; the load address
        .org $0801
        .byte $0B, $08, 10, 0, $9E, "2061", 0, 0, 0     ; 10 SYS2061

start:  sei
        lda #0
        sta $D021
        jsr wipe

wait:   lda #251
:       cmp $D012
        bne :-

tick:   ldx #3
count:  inc SCREEN,x
        lda SCREEN,x
        cmp #'9' + 1
        bne steer
        lda #'0'
        sta SCREEN,x
        dex
        bpl count

steer:  lda STICK
        and #%00000100
        bne :+
        dec pen
:       lda STICK
        and #%00001000
        bne :+
        inc pen
:       lda STICK
        and #%00010000
        bne draw
        jsr wipe

draw:   lda pen
        and #31
        tax
        lda #$51
        sta SCREEN + ROW + 4,x
        lda SCREEN + 3
        sta COLOURS + ROW + 4,x
        jmp wait

; Takes longer than a frame.
wipe:   lda #>SCREEN
        sta codes + 1
        lda #>COLOURS
        sta inks + 1
        ldy #0
        sty codes
        sty inks
        ldx #4
:       lda #' '
        sta (codes),y
        lda #1
        sta (inks),y
        iny
        bne :-
        inc codes + 1
        inc inks + 1
        dex
        bne :-
        lda #'0'
        ldx #3
:       sta SCREEN,x
        dex
        bpl :-
        rts

pen:    .byte 16
