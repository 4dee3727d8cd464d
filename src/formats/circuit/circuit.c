#include "formats/circuit/circuit.h"

#include "base/box.h"
#include "base/number.h"
#include "base/units.h"
#include "formats/circuit/geodesy.h"
#include "formats/circuit/join.h"
#include "formats/circuit/laps.h"
#include "formats/circuit/readers.h"
#include "formats/json_token.h"

#include <assert.h>

CircuitFormat circuit_format(const Source *source) {
    const char *name = source->name, *text = text_string(&source->text);
    if (text_has_suffix(name, ".gpx")) {
        return CIRCUIT_GPX;
    }
    // Notepad puts .txt after any name, a scene's too.
    bool table = text_has_suffix(name, ".txt") && text[json_first_token(text).start] != '{';
    if (table || text_has_suffix(name, ".csv") || text_has_suffix(name, ".tsv")) {
        return CIRCUIT_CSV;
    }
    return text_has_suffix(name, ".geojson") || geojson_recognise(text) ? CIRCUIT_GEOJSON
                                                                        : CIRCUIT_NONE;
}

static bool read_survey(Survey *survey, CircuitFormat format, Error *error) {
    assert(format != CIRCUIT_NONE);
    return format == CIRCUIT_CSV   ? csv_read(survey, error)
           : format == CIRCUIT_GPX ? gpx_read(survey, error)
                                   : geojson_read(survey, error);
}

static Vec2 *position(const Survey *survey, int index) {
    return &survey_point(survey, index)->pos;
}

static void project(Survey *survey) {
    LocalMap map = geodesy_map(*position(survey, 0));
    for (int i = 0; i < survey->points.count; i++) {
        *position(survey, i) = geodesy_project(&map, *position(survey, i));
    }
}

static bool find_bounds(const Survey *survey, Box *bounds, Error *error) {
    *bounds = box_empty();
    for (int i = 0; i < survey->points.count; i++) {
        *bounds = box_include(*bounds, *position(survey, i));
        if (scalar_max(box_size(*bounds).x, box_size(*bounds).y) > 2 * LIMIT_COORDINATE) {
            return error_at(error, survey_point_place(survey, i),
                            "with this point the track is too large for the limit of %.0f m from "
                            "the origin; delete it or those before it if they are strays, or "
                            "split the route",
                            LIMIT_COORDINATE);
        }
    }
    return true;
}

// Puts the first point at the origin, or the middle of a stage too long to fit that way.
static bool move_to_origin(Survey *survey, Error *error) {
    Box bounds, room = box_around(*position(survey, 0), LIMIT_COORDINATE);
    if (!find_bounds(survey, &bounds, error)) {
        return false;
    }
    bool fits = box_contains(room, bounds.min) && box_contains(room, bounds.max);
    Vec2 origin = fits ? *position(survey, 0) : box_center(bounds);
    for (int i = 0; i < survey->points.count; i++) {
        *position(survey, i) = vec2_sub(*position(survey, i), origin);
    }
    return true;
}

static bool check_range(const Survey *survey, Error *error) {
    for (int i = 0; i < survey->points.count; i++) {
        Vec2 pos = *position(survey, i);
        double farthest = fabs(pos.x) > fabs(pos.y) ? pos.x : pos.y;
        if (fabs(farthest) > LIMIT_COORDINATE) {
            return error_at(error, survey_point_place(survey, i),
                            "%s is past the limit of %.0f m from the origin; for a map grid "
                            "such as UTM, name the columns easting and northing, and the track "
                            "is moved to the origin",
                            number_text(farthest).text, LIMIT_COORDINATE);
        }
    }
    return true;
}

// Loggers write a position again and again until the next one comes.
static void drop_repeats(Survey *survey) {
    Mark *marks = survey->marks.items;
    int count = 0;
    for (int i = 0; i < survey->lines.count; i++) {
        SurveyLine *line = survey_line(survey, i);
        int first = count;
        for (int at = line->first; at < line->first + line->count; at++) {
            if (count == first || survey_gap(survey, at, count - 1) > SURVEY_SAME_POINT) {
                marks[count] = marks[at];
                *survey_point(survey, count++) = *survey_point(survey, at);
            }
        }
        line->first = first;
        line->count = count - first;
    }
    survey->points.count = survey->marks.count = count;
}

static bool has_jump(const Survey *survey, const Laps *laps) {
    bool found = false;
    for (int i = 1; i < survey->lines.count; i++) {
        const SurveyLine *line = survey_line(survey, i);
        int first = line->first;
        double spacing = line->count > 1 ? survey_gap(survey, first, first + 1) : 0;
        found |= !line->resumes && first > laps->first && first <= laps->first + laps->count &&
                 survey_gap(survey, first - 1, first) > scalar_max(SURVEY_BRIDGE, 3 * spacing);
    }
    return found;
}

// Several lines that go round and round in the file's order are a recording, and others a map.
static bool make_one_line(Survey *survey, bool whole, Error *error) {
    Laps laps;
    if (!laps_find(survey, &laps, error)) {
        return false;
    }
    bool is_recording = laps.passes > 1.75 && !has_jump(survey, &laps);
    if (is_recording) {
        survey->lines.count = 1;
        survey_line(survey, 0)->count = survey->points.count;
    }
    if (survey->lines.count > 1 &&
        !(join_lines(survey, error) && laps_find(survey, &laps, error))) {
        return false;
    }
    return whole || laps.count == 0 || laps_keep_one(survey, &laps, error);
}

// Such points may still be meant, as a slalom is.
static void note_zigzag(Survey *survey) {
    int turns_back = 0;
    for (int i = 2; i < survey->points.count; i++) {
        turns_back += vec2_dot(vec2_sub(*position(survey, i), *position(survey, i - 1)),
                               vec2_sub(*position(survey, i - 1), *position(survey, i - 2))) < 0;
    }
    if (turns_back > 5 && turns_back > survey->points.count / 3) {
        survey_note(survey,
                    "the line turns back at %d of its %d points, so they may not be a "
                    "centre line in driving order",
                    turns_back, survey->points.count);
    }
}

static bool make_circuit(Survey *survey, Circuit *circuit, Error *error) {
    SurveySize size;
    if (!survey_measure(survey, &size, error)) {
        return false;
    }
    int last = survey->points.count - 1;
    circuit->closed = survey_gap(survey, 0, last) <= size.widest_gap;
    circuit->ends_on_start = survey_gap(survey, 0, last) <= SURVEY_SAME_POINT;
    while (last > 0 && survey_gap(survey, 0, last) <= SURVEY_SAME_POINT) {
        last--;
    }
    if (last == 0) {
        return error_at(error, survey_point_place(survey, 0),
                        "this is the only point, and a track needs at least two different ones");
    }
    note_zigzag(survey);
    circuit->has_widths = survey->has_widths;
    circuit->points = survey->points;
    circuit->points.count = last + 1;
    circuit->note = survey->note;
    survey->points = (List){0};
    survey->note = (Text){0};
    return true;
}

static bool finish(Survey *survey, bool whole, Circuit *circuit, Error *error) {
    if (survey->frame == FRAME_DEGREES) {
        project(survey);
    }
    // The limits come first: a map drawn round a stray first point would distort the lap.
    bool keeps_place = survey->frame == FRAME_SCENE;
    Box bounds;
    if (!(keeps_place ? check_range(survey, error) : find_bounds(survey, &bounds, error))) {
        return false;
    }
    drop_repeats(survey);
    if (!make_one_line(survey, whole, error)) {
        return false;
    }
    drop_repeats(survey);
    return (keeps_place || move_to_origin(survey, error)) && check_range(survey, error) &&
           make_circuit(survey, circuit, error);
}

bool circuit_read(const Source *source, CircuitFormat format, bool whole, Circuit *circuit,
                  Error *error) {
    Survey survey = {.source = source};
    *circuit = (Circuit){0};
    bool read = read_survey(&survey, format, error) && finish(&survey, whole, circuit, error);
    survey_free(&survey);
    if (!read) {
        circuit_free(circuit);
    }
    return read;
}

void circuit_free(Circuit *circuit) {
    list_free(&circuit->points);
    text_free(&circuit->note);
    *circuit = (Circuit){0};
}
