#include "system/draft.h"

#include <errno.h>
#include <string.h>

#define DRAFT_SUFFIX ".tmp"

bool draft_is_name(const char *name) {
    size_t prefix = strlen(DRAFT_PREFIX);
    return strncmp(name, DRAFT_PREFIX, prefix) == 0 &&
           strcmp(name + prefix + strspn(name + prefix, "0123456789-"), DRAFT_SUFFIX) == 0;
}

void draft_name_next(Text *draft, const char *target) {
    static unsigned serial; // so that no name is used again while another program looks at it
    text_cut(draft, 0);
    text_format(draft, "%.*s" DRAFT_PREFIX "%ld-%u" DRAFT_SUFFIX, (int)(path_name(target) - target),
                target, system_process_id(), serial++);
}

void system_replace_cancel(Replacement *replacement, FILE *file) {
    int cause = errno;
    if (replacement->draft.length > 0) {
        system_remove(replacement->draft.bytes);
    }
    if (file) {
        fclose(file);
    }
    text_free(&replacement->draft);
    text_free(&replacement->target);
    errno = cause;
}
