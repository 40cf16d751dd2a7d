/* The KERNAL that goldframe follows is the third. */
unsigned char get_ostype(void) {
    return 3;
}
