// One whole frame: the scene, and the interface around it. The window and `--screenshot` draw the
// same one. A Screen only borrows what it shows.
#pragma once

#include "sim/kind.h"
#include "sim/timeline.h"
#include "ui/celebration.h"
#include "ui/lens.h"
#include "ui/shortcut.h"
#include "ui/sidebar.h"
#include "ui/study/study.h"
#include "ui/ui.h"

typedef struct Editor Editor;
typedef struct Preview Preview;

typedef struct Tape {
    bool is_laid;
    Vec2 from, to;
} Tape;

typedef struct Overlays {
    bool xray, plots, grid, tape, help, timings;
    bool help_keys; // the help is at its second page
    bool bare;      // the scene alone
    bool tools;     // the lab's bars, in a level too
} Overlays;

typedef struct Timings {
    double tick, frame; // seconds of work
    double interval;    // seconds from one frame to the next
    const char *renderer;
} Timings;

typedef struct Screen {
    const Registry *registry;
    const Keymap *keymap;
    const Timeline *timeline;
    const char *title;
    int scene_number, scene_count; // among its kind's shipped scenes; number 0 when it is not one
    bool is_unsaved;
    bool has_message; // which takes the place of the hint
    bool paused, rewinding, scrubbing;
    double speed;
    double slow_share; // of that speed, while the machine cannot keep up; otherwise 0
    View view;         // `stage`, `xray` and the pointer are filled in when it is drawn
    Lens lens;
    Spotlight spotlight;
    Tape tape;
    Overlays overlays;
    const Preview *preview; // of the player's plan, or NULL
    const Study *study;     // may be NULL while the plots are closed
    Timings timings;
    double working_scroll; // points
    Sidebar *sidebar;      // NULL when nobody is playing
    Editor *editor;        // while editing; it then draws the frame
} Screen;

// Where things were put, and what the player asked of the widgets.
typedef struct ScreenResult {
    Camera camera;
    Box stage; // in pixels
    Shortcut shortcut;
    bool has_action;
    Action action;
    LessonChange lesson;
    bool hands_in;
    bool scrubbing;
    int64_t scrub_tick;
    double working_scroll;
    bool turns_help;
    StudyResult study;
} ScreenResult;

ScreenResult screen_draw(const Screen *screen, Ui *ui);

// A message from the game, over everything else, and `drop` points lower than usual. True when the
// player clicks an error away.
bool message_draw(const char *text, bool is_error, double drop, Ui *ui);
