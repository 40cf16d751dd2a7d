/* What cc65's start-up code does, once goldframe has cleared the variables. */
int main();

void __gf_start(void) {
    enum { CHROUT = 0xFFD2, LOWER_CASE = 14, WITHOUT_BASIC = 6 };
    volatile unsigned char *const port = (unsigned char *)1;
    const unsigned char with_basic = *port;
    int status;
    *port = (with_basic & 0xF8) | WITHOUT_BASIC;
    __gf_set_register(__GF_A, LOWER_CASE);
    __gf_jump(CHROUT);
    status = main(0, 0);
    *port = with_basic;
    __gf_exit(status);
}
