/* Empty: the translator carries out setjmp and longjmp itself. */
