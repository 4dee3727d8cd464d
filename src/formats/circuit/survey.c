#include "formats/circuit/survey.h"

#include "base/number.h"
#include "base/units.h"
#include "formats/json_source.h"

#include <stdlib.h>

bool survey_out_of_memory(const Survey *survey, Error *error) {
    return error_set(error, "%s: there is not enough memory to read it", survey->source->name);
}

bool survey_start_line(Survey *survey, bool resumes, Error *error) {
    SurveyLine *line = list_push(&survey->lines, sizeof *line);
    if (!line) {
        return survey_out_of_memory(survey, error);
    }
    *line = (SurveyLine){.first = survey->points.count, .resumes = resumes};
    return true;
}

static bool check_degrees(const Survey *survey, Vec2 place, Mark mark, Error *error) {
    if (fabs(place.x) > 360) {
        return error_at(error, survey_place(survey, mark),
                        "%s is not a longitude; give degrees on WGS84, from -180 to 180",
                        number_text(place.x).text);
    }
    if (fabs(place.y) > 90) {
        return error_at(error, survey_place(survey, mark),
                        "%s is not a latitude, which is from -90 to 90 degrees; check that "
                        "longitude and latitude are not swapped",
                        number_text(place.y).text);
    }
    return true;
}

bool survey_add(Survey *survey, CircuitPoint point, Mark mark, Error *error) {
    int count = survey->points.count;
    bool closes =
        count == LIMIT_POINTS && vec2_equal(point.pos, survey_point(survey, 0)->point.pos);
    if (count >= LIMIT_POINTS && !closes) {
        return survey_refuse_too_many(survey, mark, error);
    }
    if (survey->frame == FRAME_DEGREES && !check_degrees(survey, point.pos, mark, error)) {
        return false;
    }
    SurveyPoint *added = list_push(&survey->points, sizeof *added);
    if (!added) {
        return survey_out_of_memory(survey, error);
    }
    *added = (SurveyPoint){point, mark};
    survey_line(survey, survey->lines.count - 1)->count++;
    return true;
}

void survey_clear(Survey *survey) {
    list_free(&survey->points);
    list_free(&survey->lines);
}

void survey_free(Survey *survey) {
    survey_clear(survey);
    json_decref(survey->json);
    survey->json = NULL;
}

static bool find_path(json_t *from, const json_t *value, JsonPath *path) {
    int depth = path->depth;
    bool found = from == value;
    for (size_t i = 0; !found && i < json_array_size(from); i++) {
        path->depth = depth;
        json_path_index(path, (int)i);
        found = find_path(json_array_get(from, i), value, path);
    }
    for (void *at = json_object_iter(from); at && !found; at = json_object_iter_next(from, at)) {
        path->depth = depth;
        json_path_key(path, json_object_iter_key(at));
        found = find_path(json_object_iter_value(at), value, path);
    }
    return found;
}

Place survey_place(const Survey *survey, Mark mark) {
    JsonPath path = {0};
    if (mark.value && find_path(survey->json, mark.value, &path)) {
        return json_source_place(survey->source, &path);
    }
    return source_place(survey->source, mark.offset);
}

bool survey_refuse_too_many(const Survey *survey, Mark mark, Error *error) {
    return error_at(error, survey_place(survey, mark),
                    "too many points: the limit is %d waypoints; thin the line out", LIMIT_POINTS);
}

static int compare_lengths(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

bool survey_measure(const Survey *survey, SurveySize *size, Error *error) {
    double *spacings = malloc((size_t)survey->points.count * sizeof *spacings);
    if (!spacings) {
        return survey_out_of_memory(survey, error);
    }
    size_t count = 0;
    double length = 0;
    for (int i = 0; i < survey->lines.count; i++) {
        const SurveyLine *line = survey_line(survey, i);
        for (int at = line->first + 1; at < line->first + line->count; at++) {
            double spacing = vec2_distance(survey_point(survey, at - 1)->point.pos,
                                           survey_point(survey, at)->point.pos);
            if (spacing > SURVEY_SAME_POINT) {
                spacings[count++] = spacing;
                length += spacing;
            }
        }
    }
    qsort(spacings, count, sizeof *spacings, compare_lengths);
    double twice_median = count > 0 ? spacings[(count - 1) / 2] + spacings[count / 2] : 0;
    free(spacings);
    *size = (SurveySize){length, scalar_min(scalar_max(twice_median, length / 100), length / 4)};
    return true;
}
