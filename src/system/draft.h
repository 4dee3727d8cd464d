// The names of drafts, which are the same on every system. For this folder alone.
#pragma once

#include "system/system.h"

#define DRAFT_PREFIX ".carom-"

enum {
    MAX_DRAFTS = 100 // names to try
};

bool draft_is_name(const char *name);

// Replaces `draft` with a path beside `target` that this process has not used before.
void draft_name_next(Text *draft, const char *target);
