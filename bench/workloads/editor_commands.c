// The worst frame of each thing that a user does in the editor, on the drum's 20,000 balls.
#include "app/game/documents.h"
#include "game_rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EDIT_TARGET 0.05

enum {
    SETTLING_FRAMES = 12, // take in the rebuilding after a change, and the start of its preview
    DRAG_FRAMES = 30
};

// Adds the worst frame since the last call to the findings.
static void note(Rig *rig, Result *result, const char *what) {
    size_t length = strlen(result->quality);
    snprintf(result->quality + length, sizeof result->quality - length, "%s %s %.0f",
             length > 0 ? "," : "worst ms:", what, 1000 * rig->worst);
    result->flawed = result->flawed || rig->worst > EDIT_TARGET;
    rig->worst = 0;
}

static void settle(Rig *rig) {
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        rig_frame(rig, NULL);
    }
}

static void tap(Rig *rig, Key key, bool control) {
    InputEvent event = {INPUT_PRESS, key, .control = control, .letter = key,
                        .pointer = rig->pointer};
    rig_frame(rig, &event);
    event.type = INPUT_RELEASE;
    rig_frame(rig, &event);
    settle(rig);
}

static void point(Rig *rig, Vec2 pixel) {
    rig->pointer = pixel;
    rig_frame(rig, &(InputEvent){INPUT_POINTER, .pointer = pixel});
}

static void drag(Rig *rig, Vec2 from, Vec2 to) {
    point(rig, from);
    rig_frame(rig, &(InputEvent){INPUT_PRESS, KEY_MOUSE_LEFT, .pointer = from});
    for (int i = 1; i <= DRAG_FRAMES; i++) {
        point(rig, vec2_lerp(from, to, (double)i / DRAG_FRAMES));
    }
    rig_frame(rig, &(InputEvent){INPUT_RELEASE, KEY_MOUSE_LEFT, .pointer = to});
    settle(rig);
}

// Ends the trial if the keys have not done what its findings say.
static void insist(bool is_so, Rig *rig) {
    trial_need(is_so ? rig : NULL);
}

static void change(Rig *rig, Key key, bool control) {
    const Editor *editor = game_session(&rig->game)->editor;
    uint64_t before = editor_revision(editor);
    tap(rig, key, control);
    insist(editor_revision(editor) != before, rig);
}

// Lists the drum's balls one by one, so that each is an object of the editor's.
static Session *list_balls(Rig *rig) {
    Error error;
    Session *session = game_session(&rig->game);
    Document *listed = trial_need(sim_capture(session->timeline.sim));
    insist(session_replace_document(session, listed, &error), rig);
    return session;
}

static void await_files(Rig *rig) {
    settle(rig);
    while (workspace_is_writing(&rig->game.workspace)) {
        rig_frame(rig, NULL);
    }
}

static void autosave(Rig *rig) {
    rig->game.until_autosave = 0;
    await_files(rig);
}

static void open_and_paste(Rig *rig, int ticks, Result *result) {
    (void)ticks;
    Session *session = list_balls(rig);
    tap(rig, KEY_TAB, false);
    insist(session->editing, rig);
    note(rig, result, "open");
    Box stage = box_grow(rig->game.viewport.stage, -60);
    drag(rig, stage.min, stage.max);
    point(rig, box_center(stage));
    note(rig, result, "box");
    tap(rig, KEY_A, true);
    note(rig, result, "select all");
    change(rig, KEY_X, true);
    note(rig, result, "cut");
    change(rig, KEY_V, true);
    note(rig, result, "paste");
    autosave(rig);
    note(rig, result, "autosave");
    tap(rig, KEY_TAB, false);
    insist(!session->editing, rig);
    note(rig, result, "play");
}

static void note_place(const SceneObject *body, void *context) {
    *(Vec2 *)context = body->pos;
}

// The balls lie in a heap by then, whose preview is the slowest, and every number has all its
// digits.
static Session *keep_heap(Rig *rig, int ticks) {
    rig_play_until(rig, ticks);
    rig_start_counting(rig);
    tap(rig, KEY_F4, false);
    Session *session = game_session(&rig->game);
    insist(session->editing && session_is_unsaved(session), rig);
    return session;
}

static void move_and_undo(Rig *rig, int ticks, Result *result) {
    Session *session = keep_heap(rig, ticks);
    note(rig, result, "keep");
    Vec2 ball = {0};
    session_kind(session)->objects(session->timeline.sim, (ObjectVisitor){note_place, &ball});
    ball = camera_to_screen(&rig->game.viewport.camera, ball);
    tap(rig, KEY_A, true);
    uint64_t kept = editor_revision(session->editor);
    drag(rig, ball, vec2_add(ball, vec2(40, -20)));
    insist(editor_revision(session->editor) != kept, rig);
    note(rig, result, "drag");
    change(rig, KEY_R, false);
    note(rig, result, "turn");
    change(rig, KEY_DELETE, false);
    note(rig, result, "delete");
    change(rig, KEY_Z, true);
    change(rig, KEY_Z, true);
    note(rig, result, "undo");
    change(rig, KEY_Y, true);
    note(rig, result, "redo");
    tap(rig, KEY_TAB, false);
    insist(!session->editing, rig);
    note(rig, result, "play");
    tap(rig, KEY_TAB, false);
    note(rig, result, "return");
}

static void save(Rig *rig, int ticks, Result *result) {
    Session *session = keep_heap(rig, ticks);
    rig_start_counting(rig);
    autosave(rig);
    insist(session->autosave.path.length > 0, rig);
    note(rig, result, "autosave");
    tap(rig, KEY_S, true);
    tap(rig, KEY_ENTER, false);
    await_files(rig);
    insist(!session_is_unsaved(session), rig);
    note(rig, result, "save as");
    tap(rig, KEY_A, true);
    change(rig, KEY_R, false);
    rig->worst = 0;
    tap(rig, KEY_S, true);
    await_files(rig);
    insist(!session_is_unsaved(session), rig);
    note(rig, result, "save");
}

static const Contender carom[] = {{"carom", "Carom"}, {0}};

#define COMMANDS(name, work)                                                                       \
    { name, "frame", &(const RigJob){work}, carom, {"50 ms"}, .measure = rig_measure }

const Workload editor_command_workloads[] = {
    COMMANDS("edit-commands", open_and_paste),
    COMMANDS("edit-changes", move_and_undo),
    COMMANDS("edit-saves", save),
    {0},
};
