// The lines that a reader has found in a file, in the file's own coordinates, and the rules that
// make one circuit of them. A Survey owns its lists and borrows its source.
#pragma once

#include "formats/circuit/circuit.h"

#include <jansson.h>

// Points closer than this, in metres, are one point.
#define SURVEY_SAME_POINT 1e-6
// The widest gap, in metres, across which a line simply follows the one before it.
#define SURVEY_BRIDGE 50.0

typedef enum SurveyFrame {
    FRAME_SCENE,   // metres, kept as they are
    FRAME_GRID,    // metres on a map grid, whose origin is far away
    FRAME_DEGREES, // longitude and latitude
} SurveyFrame;

// Where something was read: a JSON value, or else an offset in the text.
typedef struct Mark {
    const json_t *value;
    size_t offset;
} Mark;

typedef struct SurveyLine {
    int first, count;
    bool resumes; // it carries on from the line before, after a pause in the recording
    bool is_pit_lane;
    double length; // once the survey has been measured
} SurveyLine;

typedef struct Survey {
    const Source *source;
    json_t *json; // owned; what the marks' values lie in
    SurveyFrame frame;
    bool has_widths;
    List points; // of CircuitPoint
    List marks;  // one for each point
    List lines;  // of SurveyLine
    Text note;   // what was chosen or left out
} Survey;

// A reader starts a line, then adds at least one point to it. It leaves a line, or fails.
bool survey_start_line(Survey *survey, bool resumes, Error *error);
bool survey_add(Survey *survey, CircuitPoint point, Mark mark, Error *error);

// Forgets every line.
void survey_clear(Survey *survey);
void survey_free(Survey *survey);

// Leaves one line, of the points with these indices.
bool survey_keep(Survey *survey, const List *order, Error *error);

// Adds a clause to the note.
void survey_note(Survey *survey, const char *format, ...) PRINTF_LIKE(2);

Place survey_place(const Survey *survey, Mark mark);
Place survey_point_place(const Survey *survey, int index);

// Both give false, as error_set does.
bool survey_refuse_too_many(const Survey *survey, Mark mark, Error *error);
bool survey_out_of_memory(const Survey *survey, Error *error);

static inline CircuitPoint *survey_point(const Survey *survey, int index) {
    return list_at(&survey->points, index, sizeof(CircuitPoint));
}

static inline double survey_gap(const Survey *survey, int from, int to) {
    return vec2_distance(survey_point(survey, from)->pos, survey_point(survey, to)->pos);
}

static inline SurveyLine *survey_line(const Survey *survey, int index) {
    return list_at(&survey->lines, index, sizeof(SurveyLine));
}

typedef struct SurveySize {
    double length; // of all the lines
    // A gap that is no break: twice the median spacing or 1% of the length, up to a quarter of it.
    double widest_gap;
} SurveySize;

// The points must be in metres.
bool survey_measure(const Survey *survey, SurveySize *size, Error *error);
