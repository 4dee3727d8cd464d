// The editor: any kind's document, changed with the mouse and the keyboard. It works from the
// field tables alone. An Editor owns its copy of the document and its undo history.
#pragma once

#include "ui/editor/clipping.h"
#include "ui/editor/kits.h"
#include "ui/screen.h"

#define EDITOR_TOOLBAR_HEIGHT 38.0

typedef struct EditorSetup {
    double (*clock)(void); // seconds; heavy work is spread over frames by it
    Clipping *clipping;    // borrowed, so that editors can share one
    Kits *kits;            // the same
} EditorSetup;

// NULL, with the cause, when memory runs out.
Editor *editor_create(const Document *document, EditorSetup setup, Error *error);
void editor_destroy(Editor *editor);

// Ends any drag or typing, and gives the edited document, which lasts until the editor's next call.
// NULL, with the cause, while the edits break a rule: such a scene is never played or saved.
const Document *editor_document(Editor *editor, Error *error);

// The latest document that kept every rule, which for an unfinished level is that level without its
// goal. It disturbs nothing, so it suits an autosave.
const Document *editor_last_good_document(const Editor *editor);

// The edits as they stand, while they are not known to keep every rule; else NULL.
const Document *editor_unplayable_document(const Editor *editor);

// Equal for equal documents, however they were reached. It changes when a gesture ends.
uint64_t editor_revision(const Editor *editor);

// Takes a copy of another document of the same kind, as one undo step.
bool editor_adopt(Editor *editor, const Document *document, Error *error);

// Takes all pointer events, passing the interface its own. False for an event that it has no use
// for; a focused field has a use for every key.
bool editor_event(Editor *editor, Ui *ui, const InputEvent *event);

// Ends any drag or typing, as when the keys will go elsewhere for a while.
void editor_settle(Editor *editor);

// Obeys the last frame's widgets, and does a frame's share of the work. While it is busy, frames
// should keep coming.
void editor_update(Editor *editor);
bool editor_is_busy(const Editor *editor);

// Says that this frame has other heavy work, so that the next update leaves a crowd's preview out.
void editor_yield_frame(Editor *editor);

// All of the frame, between ui_begin and ui_end. It changes only the layout, the scroll and the
// focus: any edit waits for editor_update.
void editor_draw(Editor *editor, const Screen *screen, Ui *ui, ScreenResult *result);
