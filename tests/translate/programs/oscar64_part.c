#include "oscar64_part.h"
char shared = 7;
static int types(void) { return 1; }
inline int from_other_file(int value) { return value + types(); }
