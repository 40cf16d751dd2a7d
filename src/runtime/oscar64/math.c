/* Oscar64's own math.c, with the three functions that the compiler writes in place. */
#include <math.c>

float fabs(float number) {
    return number < 0 ? -number : number;
}

float floor(float number) {
    const float always_whole = 8388608.0;
    if (!(fabs(number) < always_whole)) {
        return number;
    }
    const long whole = number;
    return whole > number ? whole - 1 : whole;
}

float ceil(float number) {
    return 0 - floor(-number);
}
