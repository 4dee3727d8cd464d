// The panel of plots and results, and the switches of the selected thing. Boxes are in points.
#pragma once

#include "ui/shortcut.h"
#include "ui/study/study.h"
#include "ui/ui.h"

// How much of the room's height the panel takes.
double study_panel_height(const Study *study, Box room);

// Gives the shortcut that a button stands for, if one was clicked. `result` must be that of
// study_result_begin.
Shortcut study_panel_draw(const Study *study, const Sim *sim, Ui *ui, Box panel,
                          StudyResult *result);

// In the lower left corner of the stage.
void study_switches_draw(const Study *study, Ui *ui, Box stage, StudyResult *result);

static inline StudyResult study_result_begin(const Study *study) {
    return (StudyResult){true, study->view};
}
