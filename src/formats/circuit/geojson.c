#include "formats/circuit/readers.h"

#include "base/number.h"
#include "base/units.h"
#include "formats/json_source.h"
#include "formats/json_token.h"
#include "formats/record_read.h"

#include <string.h>

typedef enum Shape {
    SHAPE_OTHER,
    SHAPE_LINE,
    SHAPE_POLYGON,
    SHAPE_GROUP,
} Shape;

typedef struct GeoType {
    const char *name;
    const char *member; // what holds its content
    Shape shape;
    bool many; // the member is a list of such shapes
} GeoType;

static const GeoType geo_types[] = {
    {"FeatureCollection", "features", SHAPE_GROUP, true},
    {"GeometryCollection", "geometries", SHAPE_GROUP, true},
    {"Feature", "geometry", SHAPE_GROUP, false},
    {"LineString", "coordinates", SHAPE_LINE, false},
    {"MultiLineString", "coordinates", SHAPE_LINE, true},
    {"Polygon", "coordinates", SHAPE_POLYGON, false},
    {"MultiPolygon", "coordinates", SHAPE_POLYGON, true},
    {"Point", "coordinates", SHAPE_OTHER, false},
    {"MultiPoint", "coordinates", SHAPE_OTHER, true},
};

static bool token_says(const char *text, Token token, const char *word) {
    return token.type == TOKEN_STRING && token.end - token.start == strlen(word) + 2 &&
           text_has_prefix(text + token.start + 1, word);
}

static Token next_token(const char *text, Token token) {
    do {
        token = json_token(text, token.end);
    } while (token.type == TOKEN_COMMENT);
    return token;
}

bool geojson_recognise(const char *text) {
    int depth = 0;
    Token token = next_token(text, (Token){0});
    while (token.type != TOKEN_END) {
        Token key = token;
        depth += (key.type == TOKEN_OPEN) - (key.type == TOKEN_CLOSE);
        token = next_token(text, key);
        if (depth != 1 || token.type != TOKEN_COLON) {
            continue;
        }
        if (token_says(text, key, "scene")) {
            return false;
        }
        for (int i = 0; token_says(text, key, "type") && i < COUNT_OF(geo_types); i++) {
            if (token_says(text, next_token(text, token), geo_types[i].name)) {
                return true;
            }
        }
    }
    return false;
}

// Counts positions before there is a tree, since many short lines can pass the limit together.
// A position is a list, inside a list, that opens with a number.
static bool check_size(const Survey *survey, Error *error) {
    const char *text = text_string(&survey->source->text);
    Token before = {0}, open = {0};
    int positions = 0;
    Mark past_limit = {0};
    for (Token token = next_token(text, open); token.type != TOKEN_END;
         token = next_token(text, token)) {
        bool nested = before.type == TOKEN_OPEN || before.type == TOKEN_COMMA;
        if (nested && open.type == TOKEN_OPEN && token.type == TOKEN_WORD &&
            positions++ == LIMIT_POINTS) {
            past_limit.offset = open.start;
        }
        if (positions > LIMIT_POINTS + 1) {
            return survey_refuse_too_many(survey, past_limit, error);
        }
        before = open;
        open = token;
    }
    return true;
}

// One more than the limit, since a ring repeats its first point.
static int most_items(const void *context, const char *key) {
    (void)context, (void)key;
    return LIMIT_POINTS + 1;
}

static Place place_of(const Survey *survey, const json_t *value) {
    return survey_place(survey, (Mark){.value = value});
}

// jansson shares one null, true and false, so those go by the place of what holds them.
static Place place_in(const Survey *survey, const json_t *value, const json_t *holder) {
    bool shared = !value || json_is_null(value) || json_is_boolean(value);
    return place_of(survey, shared ? holder : value);
}

static json_t *member(json_t *object, const char *name) {
    const char *spelling = json_is_object(object) ? record_spelling(object, name) : NULL;
    return spelling ? json_object_get(object, spelling) : NULL;
}

// Scripts that convert tables often leave the numbers in quotes.
static bool read_number(const json_t *value, double *number) {
    *number = json_number_value(value);
    return json_is_number(value) ||
           (json_is_string(value) && number_parse(json_string_value(value), number));
}

static bool read_line(Survey *survey, json_t *line, const json_t *holder, Error *error) {
    if (!json_is_array(line)) {
        return error_at(error, place_in(survey, line, holder),
                        "expected a list of [longitude, latitude] positions");
    }
    if (json_array_size(line) > 0 && !survey_start_line(survey, false, error)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(line); i++) {
        json_t *position = json_array_get(line, i);
        CircuitPoint point = {0};
        if (!read_number(json_array_get(position, 0), &point.pos.x) ||
            !read_number(json_array_get(position, 1), &point.pos.y)) {
            return error_at(error, place_in(survey, position, line),
                            "expected position %zu to be two numbers, as [longitude, latitude]", i);
        }
        if (!survey_add(survey, point, (Mark){.value = position}, error)) {
            return false;
        }
    }
    return true;
}

// The outline alone: the rings after it are holes.
static bool read_polygon(Survey *survey, json_t *rings, const json_t *holder, Error *error) {
    if (!json_is_array(rings)) {
        return error_at(error, place_in(survey, rings, holder), "expected a list of rings");
    }
    int first = survey->points.count;
    if (json_array_size(rings) > 0 && !read_line(survey, json_array_get(rings, 0), rings, error)) {
        return false;
    }
    if (survey->points.count == first) {
        return true;
    }
    SurveyPoint start = *survey_point(survey, first);
    return vec2_equal(start.point.pos, survey_point(survey, survey->points.count - 1)->point.pos) ||
           survey_add(survey, start.point, start.mark, error);
}

static const GeoType *type_of(json_t *object) {
    const char *name = json_string_value(member(object, "type"));
    for (int i = 0; name && i < COUNT_OF(geo_types); i++) {
        if (text_same_word(name, geo_types[i].name)) {
            return &geo_types[i];
        }
    }
    return NULL;
}

// Reads every shape of one sort that the object holds.
static bool read_object(Survey *survey, json_t *object, Shape wanted, Error *error) {
    if (json_is_null(object)) {
        return true; // a feature need not have a geometry
    }
    const GeoType *type = type_of(object);
    if (!type) {
        return error_at(error, place_in(survey, member(object, "type"), object),
                        "expected a GeoJSON object with a \"type\" such as LineString, "
                        "MultiLineString, Polygon, Feature or FeatureCollection");
    }
    if (type->shape != wanted && type->shape != SHAPE_GROUP) {
        return true;
    }
    json_t *content = member(object, type->member);
    if (!content || (type->many && !json_is_array(content))) {
        return error_at(error, place_in(survey, content, object), "a %s needs %s\"%s\"", type->name,
                        type->many ? "a list of " : "", type->member);
    }
    bool read = true;
    for (size_t i = 0; read && i < (type->many ? json_array_size(content) : 1); i++) {
        json_t *item = type->many ? json_array_get(content, i) : content;
        read = type->shape == SHAPE_GROUP  ? read_object(survey, item, wanted, error)
               : type->shape == SHAPE_LINE ? read_line(survey, item, object, error)
                                           : read_polygon(survey, item, object, error);
    }
    return read;
}

// Older files may name a map projection, whose metres must not pass for degrees.
static bool check_crs(const Survey *survey, Error *error) {
    static const char *const in_degrees[] = {"CRS84", "4326", "4979", "4258", "4269", "4283"};
    const json_t *crs = member(member(member(survey->json, "crs"), "properties"), "name");
    bool known = !json_is_string(crs);
    for (int i = 0; !known && i < COUNT_OF(in_degrees); i++) {
        known = strstr(json_string_value(crs), in_degrees[i]) != NULL;
    }
    return known || error_at(error, place_of(survey, crs),
                             "only longitude and latitude are read; export it as EPSG:4326");
}

bool geojson_read(Survey *survey, Error *error) {
    survey->frame = FRAME_DEGREES;
    if (!check_size(survey, error)) {
        return false;
    }
    survey->json = json_source_parse(survey->source, (JsonLimits){most_items, NULL}, error);
    if (!survey->json || !check_crs(survey, error)) {
        return false;
    }
    // Beside a line, a polygon is scenery.
    for (Shape shape = SHAPE_LINE; shape <= SHAPE_POLYGON && survey->points.count == 0; shape++) {
        if (!read_object(survey, survey->json, shape, error)) {
            return false;
        }
    }
    return survey->points.count > 0 ||
           error_at(error, place_of(survey, survey->json),
                    "there is no LineString, MultiLineString or Polygon with points here");
}
