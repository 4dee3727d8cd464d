// Dates, wherever there is a POSIX C library.
#include "system/system.h"

#include <time.h>

int64_t system_now(void) {
    return time(NULL);
}

Date system_date(int64_t moment, const char *format) {
    Date date;
    struct tm local;
    bool known = localtime_r(&(time_t){(time_t)moment}, &local) &&
                 strftime(date.text, sizeof date.text, format, &local) > 0;
    return known ? date : (Date){""};
}
