/* The system that this program runs on, and what it was started with. All text is UTF-8. */
#ifndef GF_PLATFORM_HOST_H
#define GF_PLATFORM_HOST_H

#ifdef _WIN32
#define GF_ON_WINDOWS 1
#define GF_PROGRAM_SUFFIX ".exe"
#define GF_SEPARATORS "\\/" /* between the parts of a path; the first is the one to show */
#define GF_LIST_SEPARATOR ";"
#else
#define GF_ON_WINDOWS 0
#define GF_PROGRAM_SUFFIX ""
#define GF_SEPARATORS "/"
#define GF_LIST_SEPARATOR ":"
#endif

/* For the top of main. Makes the standard streams carry bytes unchanged, and gives the arguments as
 * a Unix shell would: in UTF-8, with wildcards expanded and no suffix on the program's name. */
void gf_host_start(int *argc, char ***argv);
/* An environment variable, or NULL if it is not set or is empty. */
const char *gf_setting(const char *name);

#endif
