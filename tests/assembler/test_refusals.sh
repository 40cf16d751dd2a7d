# Assembler that cannot be translated is refused with its file, its line and the construct.
. "$SOURCE_DIR/tests/support/lib.sh"
needs_translator

# oscar64 CAUSE LINE...: the first LINE is line 4.
oscar64() {
    printf '%s\n' 'char global; void takes(char c) { global = c; }' 'int main(void) { char local;' \
        '__asm {' "${@:2}" '}' 'return 0; }' >game.c
    refuses "game.c:4: .*$1" dump game.c --tick 1
}
oscar64 'self-modifying code cannot be translated' 'sta patched + 1' 'patched: lda #0'
oscar64 'self-modifying code' 'inc takes + 1'
oscar64 'reading code as data' 'here: lda here'
oscar64 'txs, which moves the stack' 'txs'
oscar64 'brk cannot' 'brk'
oscar64 "the assembler line 'lax global'" 'lax global'
oscar64 "the assembler line 'stx global, x'" 'stx global, x'
oscar64 "the assembler line 'lda #1 / 0'" 'lda #1 / 0'
oscar64 'the unknown name nowhere' 'bne nowhere'
oscar64 'machine code given as bytes' 'byt $2c' 'lda #1'
oscar64 'a jump to no known instruction' 'jmp inside + 1' 'inside: lda #$e8'
oscar64 'the address of an instruction inside a function' 'here: lda #<here'
oscar64 'a table of addresses' 'lda low' 'jmp end' 'low: byt <end' 'end:'
oscar64 'rts to an address that the program has pushed' 'pha; pha; rts; nop'
oscar64 'a function with parameters' 'jsr takes'
oscar64 'outside a local variable' 'lda local + 1'
oscar64 'a register as compiled code has left it' 'stx global'
oscar64 'the label twice is defined twice' 'twice: twice: nop'

cc65() {
    printf '%s\n' 'int main(void) { char local;' "$2;" 'return 0; }' >game.c
    refuses "game.c:2: .*$1" dump game.c --tick 1 --compiler cc65
}
cc65 'the unknown name pushax' 'asm("jsr pushax")'
cc65 "cc65's stack pointer" 'asm("ldy #0\n lda (sp),y")'
cc65 "offset on cc65's stack" 'asm("ldy #%o\n tya", local)'
cc65 "the assembler line '.byte 2'" 'asm(".byte 2")'
cc65 'asm knows %b' 'asm("lda #%d", 1)'
cc65 "'missing' is not declared" 'asm("lda %v", missing)'

# What main cannot reach does no harm, and what only a run can show stops or marks that run.
printf '%s\n' '__asm unused { brk }' 'int main(void) { __asm { tsx } for (;;) {} }' >game.c
exits 0 goldframe dump game.c --tick 1
says err 'tsx.*game.c:2'
echo 'int main(void) { char local = 1; __asm { inc local } for (;;) {} }' >game.c
exits 0 goldframe dump game.c --tick 1
says err 'a local variable, which Oscar64 may lose.*game.c:1'
printf '%s\n' '__asm trick { pha; pha; nop' 'rts }' 'int main(void) { __asm { jsr trick } }' >game.c
refuses 'game.c:2: rts to an address that no jsr left' dump game.c --tick 1
