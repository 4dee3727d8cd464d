// A lesson's hold on its document. Sliders and answers are keys of the document, so each change to
// them is a new run from tick 0: rewinding cannot take a prediction back, and a replay has them
// all.
#pragma once

#include "sim/kind.h"

// Brings the scene's keys into line with the sliders. It does nothing without a lesson.
bool lesson_drive(Document *document, Error *error);

// Drives a document that has passed its kind's check, and checks it again, with its lesson.
bool lesson_settle(Document *document, Fault *fault);

// Takes the lesson out of a run's capture if it cannot go on from there: its derived values and
// actions would start the run over, or a slider sets what is gone, such as a fill that is now
// balls.
void lesson_fit_capture(Document *capture, int64_t tick);

// Whether a derived value sets what the path leads to, so that nothing else can.
bool lesson_drives(const Document *document, const char *path);

typedef struct LessonChange {
    enum {
        LESSON_NO_CHANGE,
        LESSON_SLIDE,  // slider `index` to `value`
        LESSON_TURN,   // to step `index`
        LESSON_ANSWER, // the present step's question, with `value`
        LESSON_RUN,    // the same trial again
    } type;
    int index;
    double value;
} LessonChange;

// The document for the next run, which the caller owns; or NULL, with the cause.
Document *lesson_changed(const Sim *sim, LessonChange change, Error *error);

// Writes the outcome of a question that has just been checked into `document`, which may be the
// sim's own: no run reads it. True if it did.
bool lesson_keep_outcome(const Sim *sim, Document *document);

// Takes the pupil's answers and place out, to leave the lesson as it is handed out.
void lesson_clear_answers(Document *document);
