#pragma once
extern char shared;
struct Once { char only; };
inline int from_other_file(int value);
#pragma compile("oscar64_part.c")
