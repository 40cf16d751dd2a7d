/* Its static has the name of one in kinds.c. */
static char twin = 2;
