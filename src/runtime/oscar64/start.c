/* What Oscar64's start-up code does, once goldframe has cleared the variables. */
int main();

void __gf_start(void) {
    __gf_exit(main(0, 0));
}
