// The lines that a reader has found in a file, in the file's own coordinates, and the rules that
// make one circuit of them. A Survey owns its lists and borrows its source.
#pragma once

#include "formats/circuit/circuit.h"

#include <jansson.h>

// Points closer than this, in metres, are one point.
#define SURVEY_SAME_POINT 1e-6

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

typedef struct SurveyPoint {
    CircuitPoint point;
    Mark mark;
} SurveyPoint;

typedef struct SurveyLine {
    int first, count;
    bool resumes; // it carries on from the line before, after a pause in the recording
    bool joined;
} SurveyLine;

typedef struct Survey {
    const Source *source;
    json_t *json; // owned; what the marks' values lie in
    SurveyFrame frame;
    bool has_widths;
    List points; // of SurveyPoint
    List lines;  // of SurveyLine
} Survey;

// A reader starts a line, then adds at least one point to it. It leaves a line, or fails.
bool survey_start_line(Survey *survey, bool resumes, Error *error);
bool survey_add(Survey *survey, CircuitPoint point, Mark mark, Error *error);

// Forgets every line.
void survey_clear(Survey *survey);
void survey_free(Survey *survey);

Place survey_place(const Survey *survey, Mark mark);

// Both give false, as error_set does.
bool survey_refuse_too_many(const Survey *survey, Mark mark, Error *error);
bool survey_out_of_memory(const Survey *survey, Error *error);

static inline SurveyPoint *survey_point(const Survey *survey, int index) {
    return list_at(&survey->points, index, sizeof(SurveyPoint));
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
