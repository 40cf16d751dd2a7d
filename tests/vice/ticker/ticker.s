; Two raster handlers run during the wait, which ends on the flag of the lower one. With KERNAL
; defined there are no handlers: it waits on the raster, and the KERNAL's interrupt runs.
; The numbers are cycles.

SCREEN  = $0400
flag    = $FB

        .export wait, tick

        .segment "CODE"
        .word $0801                     ; the load address
        .org $0801
        .byte $0B, $08, 10, 0, $9E, "2061", 0, 0, 0     ; 10 SYS2061

        ldx #0
        stx flag
clear:  lda #0
        .repeat 4, page
        sta SCREEN + 256 * page,x
        .endrepeat
        inx
        bne clear

.ifdef KERNAL
wait:   bit $D011
        bmi wait
:       bit $D011
        bpl :-
.else
        sei
        lda #$7F
        sta $DC0D
        lda $DC0D
        lda #$35                        ; no ROM, so that none of its cycles count
        sta $01
        lda #$1B
        sta $D011
        lda #>upper
        sta $FFFF
        jsr arm_upper
        lda #1
        sta $D01A
        cli
wait:   lda flag
        beq wait
.endif

tick:   lda #0                          ; 2
        sta flag                        ; 3
        inc SCREEN                      ; 6
        lda SCREEN                      ; 4
        ora #$80                        ; 2
        tay                             ; 2
:       dey                             ; 2 a pass
        bne :-                          ; 3 a pass, less 1
        jmp wait                        ; 3

upper:  pha                             ; 3
        lda SCREEN                      ; 4
        and #7                          ; 2
        tax                             ; 2
        inx                             ; 2
:       inc SCREEN + 1                  ; 6 a pass
        dex                             ; 2 a pass
        bne :-                          ; 3 a pass, less 1
        lda $D012                       ; 4, and no wait, though it reads the raster
        lda #<lower                     ; 2
        sta $FFFE                       ; 4
        lda #251                        ; 2
        sta $D012                       ; 4
        lda #1                          ; 2
        sta $D019                       ; 4
        pla                             ; 4
        rti                             ; 6

lower:  pha                             ; 3
        inc flag                        ; 5
        jsr arm_upper                   ; 6 + 24
        pla                             ; 4
        rti                             ; 6

arm_upper:
        lda #<upper
        sta $FFFE
        lda #20
        sta $D012
        lda #1
        sta $D019
        rts

        .assert >* = $08, error, "a branch or a vector would cross a page"
