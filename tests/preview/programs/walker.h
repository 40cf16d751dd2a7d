#define LETTER 1
