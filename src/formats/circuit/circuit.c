#include "formats/circuit/circuit.h"

#include "base/box.h"
#include "base/number.h"
#include "base/units.h"
#include "formats/circuit/geodesy.h"
#include "formats/circuit/join.h"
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
    return &survey_point(survey, index)->point.pos;
}

static void project(Survey *survey) {
    LocalMap map = geodesy_map(*position(survey, 0));
    for (int i = 0; i < survey->points.count; i++) {
        *position(survey, i) = geodesy_project(&map, *position(survey, i));
    }
}

// Puts the first point at the origin, or the middle of a stage too long to fit that way.
static bool move_to_origin(Survey *survey, Error *error) {
    Box bounds = box_empty();
    for (int i = 0; i < survey->points.count; i++) {
        bounds = box_include(bounds, *position(survey, i));
        if (scalar_max(box_size(bounds).x, box_size(bounds).y) > 2 * LIMIT_COORDINATE) {
            return error_at(error, survey_place(survey, survey_point(survey, i)->mark),
                            "with this point the track is too large for the limit of %.0f m from "
                            "the origin; delete the point if it is a stray, or split the route",
                            LIMIT_COORDINATE);
        }
    }
    Box room = box_around(*position(survey, 0), LIMIT_COORDINATE);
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
            return error_at(error, survey_place(survey, survey_point(survey, i)->mark),
                            "%s is past the limit of %.0f m from the origin; for a map grid "
                            "such as UTM, name the columns easting and northing, and the track "
                            "is moved to the origin",
                            number_text(farthest).text, LIMIT_COORDINATE);
        }
    }
    return true;
}

static bool is_repeat(const CircuitPoint *a, const CircuitPoint *b) {
    return vec2_distance(a->pos, b->pos) <= SURVEY_SAME_POINT;
}

static bool make_circuit(const Survey *survey, Circuit *circuit, Error *error) {
    SurveySize size;
    if (!survey_measure(survey, &size, error)) {
        return false;
    }
    if (!list_resize(&circuit->points, survey->points.count, sizeof(CircuitPoint))) {
        return survey_out_of_memory(survey, error);
    }
    CircuitPoint *points = circuit->points.items;
    int count = 0;
    for (int i = 0; i < survey->points.count; i++) {
        const CircuitPoint *point = &survey_point(survey, i)->point;
        if (count == 0 || !is_repeat(point, &points[count - 1])) {
            points[count++] = *point;
        }
    }
    if (count < 2) {
        return error_at(error, survey_place(survey, survey_point(survey, 0)->mark),
                        "this is the only point, and a track needs at least two different ones");
    }
    circuit->closed = vec2_distance(points[0].pos, points[count - 1].pos) <= size.widest_gap;
    circuit->ends_on_start = is_repeat(&points[0], &points[count - 1]);
    while (is_repeat(&points[0], &points[count - 1])) {
        count--;
    }
    circuit->points.count = count;
    circuit->has_widths = survey->has_widths;
    return true;
}

static bool finish(Survey *survey, Circuit *circuit, Error *error) {
    if (survey->frame == FRAME_DEGREES) {
        project(survey);
    }
    return join_lines(survey, error) &&
           (survey->frame == FRAME_SCENE || move_to_origin(survey, error)) &&
           check_range(survey, error) && make_circuit(survey, circuit, error);
}

bool circuit_read(const Source *source, CircuitFormat format, Circuit *circuit, Error *error) {
    Survey survey = {.source = source};
    *circuit = (Circuit){0};
    bool read = read_survey(&survey, format, error) && finish(&survey, circuit, error);
    survey_free(&survey);
    if (!read) {
        circuit_free(circuit);
    }
    return read;
}

void circuit_free(Circuit *circuit) {
    list_free(&circuit->points);
    *circuit = (Circuit){0};
}
