/* What stand-ins and translated assembler can ask of goldframe. This is C for the C64: it stands
 * before every file that is translated, and so it has no directives. */

/* Spends exactly that many cycles. In the second, the last of them is the next store's. */
void __gf_cycles(unsigned cycles);
void __gf_cycles_to_store(unsigned cycles);
/* The same as the first, but the figure is an estimate, which a doubt or calibrate may change. */
void __gf_cycles_about(unsigned cycles);

/* The registers that pass values to and from the KERNAL and other assembler routines. */
enum { __GF_A, __GF_X, __GF_Y, __GF_STATUS, __GF_STACK };
unsigned char __gf_register(int which);
void __gf_set_register(int which, unsigned char value);
/* Runs the routine at an address: the KERNAL's, or a function of the program. It spends no cycles
 * for the JSR. Returns 0 if the routine waits for a key, and must be run again. */
unsigned char __gf_jump(unsigned address);

/* Each takes a string literal. The first stops the translation if the program can reach it, with
 * "FILE:LINE: CONSTRUCT cannot be translated". */
void __gf_refuse(const char *construct);
void __gf_doubt(const char *what); /* all that follows may differ from the real build */
void __gf_fail(const char *why);

/* Ends the program, with no return. */
void __gf_exit(int status);
/* The same address, as a block on the heap outside which no store may fall. */
void *__gf_object(void *start, unsigned size);
extern char __gf_heap_start, __gf_heap_end;

/* Only for the translator: see GF_CHAR_MARK. */
int __gf_char(int constant);
