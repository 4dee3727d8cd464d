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
                        "%s is not a longitude, which is from -180 to 180 degrees; if the file is "
                        "in a map projection, export it as WGS84 (EPSG:4326)",
                        number_text(place.x).text);
    }
    if (fabs(place.y) > 90) {
        return error_at(error, survey_place(survey, mark),
                        "%s is not a latitude, which is from -90 to 90 degrees; check that "
                        "longitude and latitude are not swapped, and are WGS84 (EPSG:4326)",
                        number_text(place.y).text);
    }
    return true;
}

bool survey_add(Survey *survey, CircuitPoint point, Mark mark, Error *error) {
    int count = survey->points.count;
    bool closes = count == LIMIT_POINTS && vec2_equal(point.pos, survey_point(survey, 0)->pos);
    if (count >= LIMIT_POINTS && !closes) {
        return survey_refuse_too_many(survey, mark, error);
    }
    if (survey->frame == FRAME_DEGREES && !check_degrees(survey, point.pos, mark, error)) {
        return false;
    }
    if (!list_append(&survey->points, &point, sizeof point) ||
        !list_append(&survey->marks, &mark, sizeof mark)) {
        return survey_out_of_memory(survey, error);
    }
    survey_line(survey, survey->lines.count - 1)->count++;
    return true;
}

void survey_clear(Survey *survey) {
    list_free(&survey->points);
    list_free(&survey->marks);
    list_free(&survey->lines);
}

void survey_free(Survey *survey) {
    survey_clear(survey);
    json_decref(survey->json);
    survey->json = NULL;
    text_free(&survey->note);
}

bool survey_keep(Survey *survey, const List *order, Error *error) {
    Survey kept = {0};
    if (!list_resize(&kept.points, order->count, sizeof(CircuitPoint)) ||
        !list_resize(&kept.marks, order->count, sizeof(Mark))) {
        survey_clear(&kept);
        return survey_out_of_memory(survey, error);
    }
    const int *indices = order->items;
    for (int i = 0; i < order->count; i++) {
        *survey_point(&kept, i) = *survey_point(survey, indices[i]);
        ((Mark *)kept.marks.items)[i] = ((Mark *)survey->marks.items)[indices[i]];
    }
    list_free(&survey->points);
    list_free(&survey->marks);
    survey->points = kept.points;
    survey->marks = kept.marks;
    survey->lines.count = 1;
    *survey_line(survey, 0) = (SurveyLine){.count = order->count};
    return true;
}

void survey_note(Survey *survey, const char *format, ...) {
    char clause[256];
    PRINT_ARGUMENTS(clause, format);
    text_format(&survey->note, "%s%s", survey->note.length > 0 ? "; " : "", clause);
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

Place survey_point_place(const Survey *survey, int index) {
    return survey_place(survey, *(Mark *)list_at(&survey->marks, index, sizeof(Mark)));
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
        SurveyLine *line = survey_line(survey, i);
        line->length = 0;
        for (int at = line->first + 1; at < line->first + line->count; at++) {
            double spacing = survey_gap(survey, at - 1, at);
            if (spacing > SURVEY_SAME_POINT) {
                spacings[count++] = spacing;
                line->length += spacing;
            }
        }
        length += line->length;
    }
    qsort(spacings, count, sizeof *spacings, compare_lengths);
    double twice_median = count > 0 ? spacings[(count - 1) / 2] + spacings[count / 2] : 0;
    free(spacings);
    *size = (SurveySize){length, scalar_min(scalar_max(twice_median, length / 100), length / 4)};
    return true;
}
