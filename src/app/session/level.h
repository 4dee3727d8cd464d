// Watches a level for its end, and keeps the record.
#pragma once

#include "app/files/records.h"
#include "app/session/notice.h"
#include "app/session/session.h"

typedef enum LevelEvent {
    LEVEL_NOTHING,
    LEVEL_LOST,
    LEVEL_WON,
    LEVEL_RECORD,    // won, with the best score yet
    LEVEL_RESULT_DUE // a moment after any of those
} LevelEvent;

// Once a frame. `running` is whether the scene's time is passing.
LevelEvent level_follow(Session *session, const Library *library, Records *records, bool running,
                        double seconds, Notice *notice);

typedef struct LevelRemark {
    char text[96];
} LevelRemark;

// What the attempt that has just ended means for the records; empty after a plain loss.
LevelRemark level_remark(const Session *session, const Records *records);
