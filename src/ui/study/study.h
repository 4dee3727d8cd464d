// How one scene is being studied: the things that are selected, their plots and free-body diagram,
// and the table of results. None of it can affect the simulation. A Study owns all that it holds.
#pragma once

#include "sim/force_probe.h"
#include "sim/results.h"
#include "sim/series.h"

typedef struct AxisChoice {
    PlotAxis axis;
    int reading;
} AxisChoice;

typedef struct PlotChoice {
    AxisChoice y, x;
} PlotChoice;

// What the widgets may change. They are given a copy, which is taken back after the frame.
typedef struct StudyView {
    bool forces, components, motion;
    bool is_comparing; // the next thing clicked joins the selection
    bool shows_results;
    int span;      // how many ticks back the plots reach; 0 for the whole run
    double height; // of the panel, as a share of the room
    int plot_count;
    bool has_own_plots; // or else they are chosen to suit the selection
    PlotChoice plots[MOST_PLOTS];
    int chooser; // 0, or one more than twice a plot's index, and one more again for its x
    bool has_range;
    int64_t range_from, range_to, range_anchor; // ticks
    int dragged; // one more than the plot on which a range is being dragged
    bool is_resizing;
    double height_a_point; // while it is
    Vec2 table_scroll;     // from its first column, and back from its last row
} StudyView;

typedef enum StudyCommand {
    STUDY_NOTHING,
    STUDY_DESELECT,
    STUDY_KEEP_RUN, // or lets go of the one that is kept
    STUDY_ADD_ROW,
    STUDY_REMOVE_ROW,
    STUDY_CLEAR_ROWS,
    STUDY_COPY_ROWS // for the game, which has the clipboard
} StudyCommand;

typedef struct StudyResult {
    bool is_given;
    StudyView view;
    StudyCommand command;
    int row;
} StudyResult;

typedef struct Study {
    StudyView view;
    bool opens_panel; // the scene's `show` does
    bool is_new;      // the game has yet to act on that, and on any `problem`
    Error problem;    // empty, or what `show` names that the scene lacks
    bool is_shown;    // the panel is
    Series series;
    Series earlier; // the run before, or the one that is kept
    bool is_earlier_kept;
    Results results;

    bool has_selection; // that is in the scene now
    int selection;

    ForceProbe probe;
    bool has_body, is_body_fresh, was_running;
    int64_t body_tick;
    FreeBody body;
    double greatest; // of its forces
    double scale;    // the force that the longest arrow stands for
} Study;

// For a zeroed Study, or one whose scene has been edited.
void study_open(Study *study, const Sim *sim);
void study_free(Study *study);

// `adds` keeps what is selected already.
void study_select(Study *study, const SceneObject *object, bool adds);

// Before the run is given up for another, and with it perhaps its document.
void study_end_run(Study *study, const Sim *sim);

// Before its future from the playhead on is changed.
void study_take_over(Study *study, int64_t tick);

typedef struct StudyNeeds {
    bool panel, xray, is_running;
    int effort; // ticks
} StudyNeeds;

// Before a frame is drawn.
void study_update(Study *study, Timeline *timeline, StudyNeeds needs);
bool study_is_filling(const Study *study, int64_t now);
void study_obey(Study *study, const Sim *sim, const StudyResult *result);

// The first tick that the plots show when the playhead is at `now`.
static inline int64_t study_start(const StudyView *view, int64_t now) {
    return view->span > 0 && now > view->span ? now - view->span : 0;
}
