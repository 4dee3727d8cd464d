#include "formats/circuit/readers.h"

#include "base/number.h"
#include "base/units.h"
#include "formats/json_source.h"
#include "formats/json_token.h"
#include "formats/record_read.h"

#include <stdlib.h>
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

static bool names_pit_lane(const char *text, Token token) {
    static const char *const names[] = {"pit lane", "pitlane",    "pit_lane",
                                        "pit-lane", "pit road",   "pit entr",
                                        "pit exit", "boxengasse", "voie des stands"};
    bool found = false;
    for (int i = 0; token.type == TOKEN_STRING && i < COUNT_OF(names); i++) {
        for (size_t at = token.start; at < token.end; at++) {
            found |= text_has_prefix(text + at, names[i]);
        }
    }
    return found;
}

static bool is_geometry_key(const char *text, Token key) {
    bool found = token_says(text, key, "type");
    for (int i = 0; i < COUNT_OF(geo_types); i++) {
        found |= token_says(text, key, geo_types[i].member);
    }
    return found;
}

// Properties and foreign members may hold anything, valid or not, so they are blanked before the
// parser sees them. Of properties that name a pit lane, a 1 is left.
static void blank_foreign_members(char *text) {
    for (Token key = next_token(text, (Token){0}); key.type != TOKEN_END;
         key = next_token(text, key)) {
        Token colon = key.type == TOKEN_STRING ? next_token(text, key) : key, last = colon;
        if (colon.type != TOKEN_COLON || key.type != TOKEN_STRING || is_geometry_key(text, key)) {
            continue;
        }
        bool is_pit_lane = false, is_properties = token_says(text, key, "properties");
        int depth = 0;
        do {
            last = next_token(text, last);
            depth += (last.type == TOKEN_OPEN) - (last.type == TOKEN_CLOSE);
            is_pit_lane |= is_properties && names_pit_lane(text, last);
        } while (depth > 0 && last.type != TOKEN_END);
        if (depth != 0 || last.type == TOKEN_END) {
            return; // the parser will say what is wrong
        }
        Token comma = next_token(text, last);
        size_t start = is_pit_lane ? colon.end : key.start;
        key.end = comma.type == TOKEN_COMMA && !is_pit_lane ? comma.end : last.end;
        memset(text + start, ' ', key.end - start);
        text[start] = is_pit_lane ? '1' : ' ';
    }
}

// Counts positions before there is a tree, since many short lines can pass the limit together.
// A position is a list, inside a list, that opens with a number.
static bool check_size(const Survey *survey, const char *text, Error *error) {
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
    const char *spelling = json_object_get(object, name) ? name : record_spelling(object, name);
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
    return survey_gap(survey, first, survey->points.count - 1) == 0 ||
           survey_add(survey, *survey_point(survey, first), (Mark){.value = rings}, error);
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

// Reads every shape of one sort that the object holds, and counts the polygons that it passes over.
static bool read_object(Survey *survey, json_t *object, Shape wanted, int *polygons, Error *error) {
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
        *polygons += type->shape == SHAPE_POLYGON;
        return true;
    }
    json_t *content = member(object, type->member);
    if (!content || (type->many && !json_is_array(content))) {
        return error_at(error, place_in(survey, content, object), "a %s needs %s\"%s\"", type->name,
                        type->many ? "a list of " : "", type->member);
    }
    bool read = true;
    int first_line = survey->lines.count;
    for (size_t i = 0; read && i < (type->many ? json_array_size(content) : 1); i++) {
        json_t *item = type->many ? json_array_get(content, i) : content;
        read = type->shape == SHAPE_GROUP  ? read_object(survey, item, wanted, polygons, error)
               : type->shape == SHAPE_LINE ? read_line(survey, item, object, error)
                                           : read_polygon(survey, item, object, error);
    }
    for (int i = first_line;
         json_is_number(member(object, "properties")) && i < survey->lines.count; i++) {
        survey_line(survey, i)->is_pit_lane = true;
    }
    return read;
}

static bool parse(Survey *survey, Error *error) {
    char *text = strdup(text_string(&survey->source->text));
    if (!text) {
        return survey_out_of_memory(survey, error);
    }
    blank_foreign_members(text);
    if (check_size(survey, text, error)) {
        survey->json =
            json_source_parse_copy(survey->source, text, (JsonLimits){most_items, NULL}, error);
    }
    free(text);
    return survey->json;
}

// An old file's "crs" needs no reading: a map projection's metres are past the range of degrees.
bool geojson_read(Survey *survey, Error *error) {
    survey->frame = FRAME_DEGREES;
    int polygons = 0;
    if (!parse(survey, error) || !read_object(survey, survey->json, SHAPE_LINE, &polygons, error)) {
        return false;
    }
    if (survey->points.count > 0 && polygons > 0) {
        survey_note(survey, "took the lines, and left out %d polygon%s", polygons,
                    polygons == 1 ? "" : "s");
    }
    return survey->points.count > 0 ||
           (read_object(survey, survey->json, SHAPE_POLYGON, &polygons, error) &&
            (survey->points.count > 0 ||
             error_at(error, place_of(survey, survey->json),
                      "there is no LineString, MultiLineString or Polygon with points here")));
}
