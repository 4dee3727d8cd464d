#include "app/cli/cursor.h"

bool cursor_begin(ScriptCursor *cursor, const SceneKind *kind, Error *error) {
    cursor->lines.count = cursor->next = 0;
    return !cursor->source.name || script_read(&cursor->source, kind, &cursor->lines, error);
}

bool cursor_apply(ScriptCursor *cursor, Timeline *timeline, Error *error) {
    for (; cursor->next < cursor->lines.count; cursor->next++) {
        const ScriptLine *line = list_at(&cursor->lines, cursor->next, sizeof *line);
        if (line->action.tick > timeline_tick(timeline)) {
            break;
        }
        if (!timeline_act(timeline, line->action, error)) {
            error_locate(error, source_place(&cursor->source, line->offset));
            return false;
        }
    }
    return true;
}

void cursor_free(ScriptCursor *cursor) {
    list_free(&cursor->lines);
    source_free(&cursor->source);
}
