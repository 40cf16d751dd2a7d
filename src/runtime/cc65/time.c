/* `clock` is the KERNAL's count of jiffies, and `time` is CIA 1's time of day. */
#include "machine.h"

#include "characters.h"
#include <time.h>

enum { TENTHS = 0xDC08, SECONDS, MINUTES, HOURS, CIA_CONTROL = 0xDC0E, IS_PAL = 0x02A6 };
enum { AFTERNOON = 0x80, MAINS_50_HZ = 0x80, FIRST_YEAR = 70, THURSDAY = 4 };
#define DAY 86400L
#define TENTH 100000000L

struct _timezone _tz = {0, 0, "UTC", "UTC"};

static time_t midnight;

#pragma goldframe exact(on)

clock_t clock(void) {
    enum { RDTIM = 0xFFDE };
    __gf_cycles_about(30);
    __gf_jump(RDTIM);
    return (clock_t)__gf_register(__GF_Y) << 16 | (unsigned)__gf_register(__GF_X) << 8 |
           __gf_register(__GF_A);
}

void __cc65_start_clock(void) {
    __gf_cycles_about(40);
    AT(TENTHS) = AT(TENTHS);
    if (AT(IS_PAL)) {
        AT(CIA_CONTROL) |= MAINS_50_HZ;
    }
}

#pragma goldframe exact(off)

static byte from_bcd(byte value) {
    return (value >> 4) * 10 + (value & 15);
}

static byte to_bcd(byte value) {
    return value / 10 << 4 | value % 10;
}

int clock_gettime(clockid_t which, struct timespec *now) {
    const byte hours = AT(HOURS);
    const int hour = from_bcd(hours & ~AFTERNOON) % 12 + (hours & AFTERNOON ? 12 : 0);
    now->tv_sec = midnight + (hour * 60 + from_bcd(AT(MINUTES))) * 60L + from_bcd(AT(SECONDS));
    now->tv_nsec = AT(TENTHS) * TENTH;
    return 0;
}

int clock_settime(clockid_t which, const struct timespec *now) {
    const struct tm *parts = localtime(&now->tv_sec);
    AT(HOURS) = to_bcd(parts->tm_hour % 12) | (parts->tm_hour >= 12 ? AFTERNOON : 0);
    AT(MINUTES) = to_bcd(parts->tm_min);
    AT(SECONDS) = to_bcd(parts->tm_sec);
    AT(TENTHS) = now->tv_nsec / TENTH;
    midnight = now->tv_sec - now->tv_sec % DAY;
    return 0;
}

int clock_getres(clockid_t which, struct timespec *step) {
    *step = (struct timespec){0, TENTH};
    return 0;
}

time_t time(time_t *copy) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (copy != 0) {
        *copy = now.tv_sec;
    }
    return now.tv_sec;
}

static int days_in_year(int year) {
    return year % 4 == 0 && year != 200 ? 366 : 365;
}

static int days_in_month(int year, int month) {
    static const byte days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month] + (month == 1 && days_in_year(year) == 366);
}

static struct tm *split(time_t moment, struct tm *parts) {
    unsigned days = moment / DAY;
    parts->tm_sec = moment % 60;
    parts->tm_min = moment / 60 % 60;
    parts->tm_hour = moment / 3600 % 24;
    parts->tm_wday = (days + THURSDAY) % 7;
    for (parts->tm_year = FIRST_YEAR; days >= days_in_year(parts->tm_year);) {
        days -= days_in_year(parts->tm_year++);
    }
    parts->tm_yday = days;
    for (parts->tm_mon = 0; days >= days_in_month(parts->tm_year, parts->tm_mon);) {
        days -= days_in_month(parts->tm_year, parts->tm_mon++);
    }
    parts->tm_mday = days + 1;
    return parts;
}

struct tm *localtime(const time_t *moment) {
    static struct tm parts;
    return moment != 0 && *moment != (time_t)-1 ? split(*moment, &parts) : 0;
}

struct tm *gmtime(const time_t *moment) {
    const time_t shifted = *moment + _tz.timezone;
    return localtime(&shifted);
}

time_t mktime(struct tm *parts) {
    const int month = (parts->tm_mon % 12 + 12) % 12;
    const int year = parts->tm_year + (parts->tm_mon - month) / 12;
    long days = parts->tm_mday - 1;
    if (year < FIRST_YEAR) {
        return -1;
    }
    for (int i = FIRST_YEAR; i < year; i++) {
        days += days_in_year(i);
    }
    for (int i = 0; i < month; i++) {
        days += days_in_month(year, i);
    }
    const time_t moment = days * DAY + parts->tm_hour * 3600L + parts->tm_min * 60L + parts->tm_sec;
    split(moment, parts);
    return moment - _tz.timezone;
}

typedef struct line {
    char *text;
    size_t size, length;
} line;

static void add(line *to, const char *text, byte most) {
    for (; *text != 0 && most-- > 0; text++, to->length++) {
        if (to->length < to->size) {
            to->text[to->length] = *text;
        }
    }
}

static void add_number(line *to, unsigned value, byte width, const char *padding) {
    char digits[6];
    for (byte length = write_digits(value, digits, 10, LONG_DIGIT_CYCLES); length < width;
         length++) {
        add(to, padding, 1);
    }
    add(to, digits, sizeof digits);
}

static void add_parts(line *to, const char *format, const struct tm *parts);

static void add_part(line *to, char kind, const struct tm *parts) {
    enum { SHORT = 3, WHOLE = 9 };
    static const char *const days[] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                       "Thursday", "Friday", "Saturday"};
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    /* clang-format off */
    switch (kind) {
    case 'a': add(to, days[parts->tm_wday], SHORT); break;
    case 'A': add(to, days[parts->tm_wday], WHOLE); break;
    case 'b': add(to, months[parts->tm_mon], SHORT); break;
    case 'B': add(to, months[parts->tm_mon], WHOLE); break;
    case 'c': add_parts(to, "%a %b ", parts);
              add_number(to, parts->tm_mday, 2, " ");
              add_parts(to, " %X %Y", parts); break;
    case 'd': add_number(to, parts->tm_mday, 2, "0"); break;
    case 'H': add_number(to, parts->tm_hour, 2, "0"); break;
    case 'I': add_number(to, (parts->tm_hour + 11) % 12 + 1, 2, "0"); break;
    case 'j': add_number(to, parts->tm_yday + 1, 3, "0"); break;
    case 'm': add_number(to, parts->tm_mon + 1, 2, "0"); break;
    case 'M': add_number(to, parts->tm_min, 2, "0"); break;
    case 'p': add(to, parts->tm_hour < 12 ? "AM" : "PM", WHOLE); break;
    case 'S': add_number(to, parts->tm_sec, 2, "0"); break;
    case 'U': add_number(to, (parts->tm_yday + 7 - parts->tm_wday) / 7, 2, "0"); break;
    case 'w': add_number(to, parts->tm_wday, 1, "0"); break;
    case 'W': add_number(to, (parts->tm_yday + 7 - (parts->tm_wday + 6) % 7) / 7, 2, "0"); break;
    case 'x': add_parts(to, "%Y-%m-%d", parts); break;
    case 'X': add_parts(to, "%H:%M:%S", parts); break;
    case 'y': add_number(to, parts->tm_year % 100, 2, "0"); break;
    case 'Y': add_number(to, parts->tm_year + 1900, 4, "0"); break;
    case 'Z': add(to, parts->tm_isdst > 0 ? _tz.dstname : _tz.tzname, WHOLE); break;
    case '%': add(to, "%", 1); break;
    }
    /* clang-format on */
}

static void add_parts(line *to, const char *format, const struct tm *parts) {
    for (; *format != 0; format++) {
        if (*format == '%' && format[1] != 0) {
            add_part(to, *++format, parts);
        } else {
            add(to, format, 1);
        }
    }
}

size_t strftime(char *text, size_t size, const char *format, const struct tm *parts) {
    line to = {text, size};
    add_parts(&to, format, parts);
    if (to.length >= size) {
        return 0;
    }
    text[to.length] = 0;
    return to.length;
}

char *asctime(const struct tm *parts) {
    static char text[26];
    return strftime(text, sizeof text, "%c\n", parts) > 0 ? text : 0;
}

char *ctime(const time_t *moment) {
    return asctime(localtime(moment));
}
