// A scene kind: one constant descriptor. A kind has no globals and owns nothing; all its memory
// comes from the Store in `start`. Hooks that take a const Sim change no state.
#pragma once

#include "base/json_writer.h"
#include "draw/canvas.h"
#include "sim/controls.h"
#include "sim/document.h"
#include "sim/forces.h"
#include "sim/object.h"
#include "sim/readout.h"
#include "sim/sim.h"

// How the scene is being looked at. None of it can affect the simulation.
typedef struct View {
    double blend; // draw this far from the tick before (0) to the present one (1)
    Box stage;    // the pixels that the interface leaves free; insets go along its edges
    bool xray;
    bool reduced_motion; // no sparks, flashes or pulsing
    bool is_thumbnail;   // on the home screen: the world alone, with no gauges or labels
    bool is_rerun;       // the instant replay: no gauges, scoreboards or aiming aids
    bool has_pointer;
    Vec2 pointer; // in the world
    bool has_selection;
    int selection;          // the id of the object that was last clicked
    const void *controller; // the kind's own, or NULL when nobody is playing
} View;

typedef struct Tally {
    int balls, contacts;
} Tally;

typedef struct Planning {
    bool is_under_way; // so a click is for the plan, and picks nothing to plot
    bool shows_dots;
    uint64_t stamp; // changes whenever the plan does
    bool has_draft;
    Action draft; // what the player is about to do to it
} Planning;

struct SceneKind {
    const char *name;  // as in scene files
    const char *label; // on its tab
    const char *help;  // a sentence or two

    const FieldTable *settings; // numbers, vectors, bools and choices; `set` changes them
    const FieldTable *content;
    unsigned counters; // bit `1 << counter` for each that its goal's marks may count
    const Verb *verbs;
    int verb_count;
    const Control *controls;
    int control_count;
    size_t controller_size; // memory between frames for `control`, zeroed at first; not state

    // Rules across fields. May be NULL.
    bool (*check)(const Document *document, Fault *fault);

    // Writes out the keys whose defaults depend on other keys, so that the editor can show and move
    // them. It is for a document that has been read and has passed `check`. May be NULL.
    bool (*complete)(Document *document, Fault *fault);

    // Builds the scene at tick 0, and gives what the other hooks will find in `sim->scene`: a
    // struct in scratch that points to the kind's state.
    void *(*start)(Sim *sim, Store *store);

    // The numbers are within their parameters' ranges. False, with nothing changed, is for an
    // action that names something the scene lacks; it stops a script. One that merely has no effect
    // now, like a grab at empty space, succeeds.
    bool (*act)(Sim *sim, const Action *action, Error *error);

    // Refuses a `set` that would take this scene past a limit. May be NULL.
    bool (*allows_set)(const Sim *sim, const Action *action, Error *error);

    // One tick. `sim->core->tick` has already been raised.
    void (*step)(Sim *sim);

    // Adds the kind's keys to the report.
    void (*report)(const Sim *sim, JsonWriter *json);

    // Brings a copy of the starting document's content up to date. False when memory runs out.
    bool (*capture)(const Sim *sim, Document *document);

    void (*objects)(const Sim *sim, ObjectVisitor visitor);

    // For a kind with bodies, and otherwise NULL: the id of the one within `reach` of a point, and
    // the energy that belongs to no object.
    bool (*pick_body)(const Sim *sim, Vec2 point, double reach, int *id);
    Energy (*shared_energy)(const Sim *sim);

    // Steps a spare copy of the scene, and gives the solver's forces on an object in that tick.
    // False when there are none to tell. Without it, all but an object's weight counts as drag.
    bool (*try_tick)(Sim *spare, const SceneObject *object, Forces *forces);

    // The object whose forces the x-ray shows while none is selected. May be NULL.
    bool (*xray_subject)(const Sim *sim, int *id);

    // What its instruments and joints read now. May be NULL.
    void (*readings)(const Sim *sim, MeasurementVisitor visitor);

    // For a kind whose shots are trials: how many there have been, and the readings of one of them
    // unless `index` is -1. May be NULL.
    int (*trials)(const Sim *sim, int index, MeasurementVisitor visitor);

    // Whether the player's hand is moving something. May be NULL.
    bool (*is_handled)(const Sim *sim);

    // Whether people play each other here, with no goal. It is shown as a level is. May be NULL.
    bool (*is_contest)(const Sim *sim);

    // What the ball world holds, for the timing display. May be NULL.
    Tally (*tally)(const Sim *sim);

    // Called once a frame, paused or not. Send a held value only when it differs from the state's,
    // which keeps replays small and stays right after a rewind.
    void (*control)(const Sim *sim, const Controls *controls, void *controller, Intent *intent);

    // Whether a control, or a setting's slider, does anything in this scene. Those that do not are
    // hidden, and never pressed, so two controls may share a key. NULL offers them all. A level
    // shows no sliders.
    bool (*offers_control)(const Sim *sim, int control);
    bool (*offers_slider)(const Sim *sim, const Field *setting);

    // What this scene calls a control, for the row of keys and the help; NULL for its usual words.
    // May be NULL.
    const char *(*control_label)(const Sim *sim, int control);

    // How the player's plan stands, for the dots that show its outcome. May be NULL.
    Planning (*planning)(const Sim *sim, const void *controller);

    // A strip of so many points under the stage, which the kind draws and works itself. Both may
    // be NULL.
    double (*tray_height)(const Sim *sim);
    void (*draw_tray)(const Sim *sim, const View *view, const Canvas *canvas);

    // An action that begins another try and keeps the player's work. While there is one, Restart
    // sends it in place of starting afresh. May be NULL.
    bool (*retry)(const Sim *sim, Action *action);

    // Lists the things that this scene has, for the help. May be NULL.
    void (*legend)(const Sim *sim, Legend *legend);

    // The sounds that last. May be NULL.
    Hum (*hum)(const Sim *sim);

    // The part of the world to show, unless the document has a `view`.
    Box (*frame)(const Sim *sim, double blend);
    // What the player sees, where that is not just the `view` or the frame. May be NULL.
    Box (*shot)(const Sim *sim, double blend);
    // The whole scene, for a kind whose `frame` follows a part of it. May be NULL.
    Box (*overview)(const Sim *sim);
    void (*draw)(const Sim *sim, const View *view, const Canvas *canvas);
    void (*hud)(const Sim *sim, Hud *hud);

    // Draws the working over the scene, from values that the simulation really used.
    void (*xray)(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
};

// Whether a lesson keeps the player's hands off the scene.
static inline bool kind_is_locked(const Sim *sim) {
    return sim->trial && sim->document->head.lesson.lock;
}

// Whether the scene gets the whole window, with the lab's tools put away.
static inline bool kind_is_game(const Sim *sim) {
    return document_is_level(sim->document) ||
           (sim->kind->is_contest && sim->kind->is_contest(sim));
}

static inline bool kind_offers_control(const Sim *sim, int control) {
    return !kind_is_locked(sim) &&
           (!sim->kind->offers_control || sim->kind->offers_control(sim, control));
}

static inline Planning kind_planning(const Sim *sim, const void *controller) {
    return sim->kind->planning ? sim->kind->planning(sim, controller) : (Planning){0};
}

// Copies those of `rows`, the kind's controls as they are bound, that the scene offers. Gives their
// count.
int kind_offered_controls(const Sim *sim, const Control *rows, Control *offered);

// The part of the world to show.
Box kind_frame(const Sim *sim, double blend);

// The same while it is played, when the camera may follow something or leave room for a tray.
Box kind_shot(const Sim *sim, double blend);

// The whole scene, as in its picture on the home screen.
Box kind_overview(const Sim *sim);

// Draws the scenery, over the whole clip, and then the scene. Gives the canvas for drawing more in
// the same light, whose palette is kept in `lit`. The x-ray sees through the scenery.
Canvas kind_draw(const Sim *sim, const View *view, Canvas canvas, Palette *lit);

// Every kind there is, in the order of their tabs.
typedef struct Registry {
    const SceneKind *const *kinds;
    int count;
} Registry;

// The kind with this name in any letter case, or NULL.
const SceneKind *registry_find(const Registry *registry, const char *name);
int registry_index(const Registry *registry, const SceneKind *kind);
