/* A folder for one test, whose name has a space and letters of no single Windows code page. */
#ifndef TESTS_PLATFORM_SANDBOX_H
#define TESTS_PLATFORM_SANDBOX_H

void sandbox_make(void);
void sandbox_remove(void);
/* The whole path of something inside. The last few results stay valid. */
const char *inside(const char *name);
/* Writes a file inside, with its folders. */
void put(const char *name, const char *text);

#endif
