#include "base/path.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_INDEX = 9
};

bool path_next(const char *path, PathStep *step) {
    if (step->is_last) {
        return false;
    }
    bool is_first = step->walked == 0 && step->index == 0;
    const char *start = is_first ? path : path + step->walked + 1;
    size_t length = strcspn(start, ".");
    *step = (PathStep){
        .index = -1, .walked = (int)(start + length - path), .is_last = start[length] == '\0'};
    if (length < sizeof step->word) {
        memcpy(step->word, start, length);
    }
    if (length > 0 && length <= LONGEST_INDEX && strspn(step->word, "0123456789") == length) {
        step->index = (int)strtol(step->word, NULL, 10);
    }
    return true;
}
