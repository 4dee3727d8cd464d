#include "formats/circuit/readers.h"

#include "base/number.h"
#include "formats/circuit/csv_number.h"
#include "formats/json_source.h"

#include <expat.h>
#include <string.h>

#define BLANKS " \t\n"

typedef struct Gpx {
    XML_Parser parser;
    Survey *survey;
    Error *error;
    size_t skipped; // the blanks before what the parser was given
    int depth;
    int extension_depth;    // that of the <extensions> being read, or 0
    const char *point_name; // inside a track or route that is being read, its points' element
    bool has_point;         // in that track or route
    bool new_line;          // the next point starts one
    bool has_track, has_route;
    bool failed;
} Gpx;

static Mark here(const Gpx *gpx) {
    XML_Index index = XML_GetCurrentByteIndex(gpx->parser);
    return (Mark){.offset = gpx->skipped + (index > 0 ? (size_t)index : 0)};
}

static Place place_here(const Gpx *gpx) {
    return survey_place(gpx->survey, here(gpx));
}

static void stop(Gpx *gpx) {
    gpx->failed = true;
    XML_StopParser(gpx->parser, XML_FALSE);
}

// Prefixes are dropped, not resolved: files in the wild often leave them undeclared.
static bool is_named(const char *name, const char *local_name) {
    const char *colon = strrchr(name, ':');
    return text_same_word(colon ? colon + 1 : name, local_name);
}

static bool read_degrees(const Gpx *gpx, const char **attributes, const char *name, double *value) {
    while (*attributes && !is_named(*attributes, name)) {
        attributes += 2;
    }
    if (!*attributes) {
        return error_at(gpx->error, place_here(gpx), "this point has no %s attribute", name);
    }
    Cell cell = cell_trimmed(attributes[1], attributes[1] + strlen(attributes[1]));
    CellNumber number;
    if (!csv_number(cell, &number)) {
        return error_at(gpx->error, place_here(gpx), "expected degrees for %s, not \"%s\"", name,
                        cell_excerpt(cell).text);
    }
    *value = number.value;
    return true;
}

static bool read_point(Gpx *gpx, const char **attributes) {
    // A route is a plan and a track is what was driven, so the first track replaces any routes.
    if (!gpx->has_track && strcmp(gpx->point_name, "trkpt") == 0) {
        gpx->has_track = true;
        survey_clear(gpx->survey);
    }
    if (gpx->new_line && !survey_start_line(gpx->survey, gpx->has_point, gpx->error)) {
        return false;
    }
    gpx->new_line = false;
    gpx->has_point = true;
    CircuitPoint point = {0};
    return read_degrees(gpx, attributes, "lon", &point.pos.x) &&
           read_degrees(gpx, attributes, "lat", &point.pos.y) &&
           survey_add(gpx->survey, point, here(gpx), gpx->error);
}

static bool read_element(Gpx *gpx, const char *name, const char **attributes) {
    if (gpx->depth > JSON_MAX_NESTING) {
        return error_at(gpx->error, place_here(gpx),
                        "the nesting is deeper than the limit of %d levels", JSON_MAX_NESTING);
    }
    if (gpx->depth == 1) {
        return is_named(name, "gpx") ||
               error_at(gpx->error, place_here(gpx), "this is not GPX, which opens with <gpx>");
    }
    if (gpx->depth == 2) {
        bool route = is_named(name, "rte") && !gpx->has_track;
        gpx->has_route |= is_named(name, "rte");
        gpx->point_name = is_named(name, "trk") ? "trkpt" : route ? "rtept" : NULL;
        gpx->has_point = false;
        gpx->new_line = true;
        return true;
    }
    // Vendors put anything there, but Garmin's rpt points are the road from a route's point on.
    if (gpx->extension_depth > 0) {
        bool in_route = gpx->point_name && strcmp(gpx->point_name, "rtept") == 0;
        return !in_route || !is_named(name, "rpt") || read_point(gpx, attributes);
    }
    gpx->extension_depth = is_named(name, "extensions") ? gpx->depth : 0;
    gpx->new_line |= is_named(name, "trkseg");
    return !gpx->point_name || !is_named(name, gpx->point_name) || read_point(gpx, attributes);
}

static void on_start(void *context, const char *name, const char **attributes) {
    Gpx *gpx = context;
    gpx->depth++;
    if (!read_element(gpx, name, attributes)) {
        stop(gpx);
    }
}

static void on_end(void *context, const char *name) {
    (void)name;
    Gpx *gpx = context;
    if (gpx->depth-- == gpx->extension_depth) {
        gpx->extension_depth = 0;
    }
}

// Entities and default attributes, which are declared there, can make a small file expand hugely.
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_declarations) {
    (void)name, (void)system, (void)public;
    Gpx *gpx = context;
    if (has_declarations) {
        error_write(gpx->error, "GPX has no use for entity declarations; delete this DOCTYPE");
        error_locate(gpx->error, place_here(gpx));
        stop(gpx);
    }
}

static bool explain(const Gpx *gpx) {
    enum XML_Error code = XML_GetErrorCode(gpx->parser);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN) {
        return error_at(gpx->error, place_here(gpx), "the file %s",
                        gpx->depth > 0 ? "ends too soon: it is cut short, or a tag is not closed"
                                       : "is empty, or cut short before its <gpx> tag");
    }
    return error_at(gpx->error, place_here(gpx), "broken XML: %s", XML_ErrorString(code));
}

bool gpx_read(Survey *survey, Error *error) {
    const char *text = text_string(&survey->source->text);
    // The source is decoded already, whatever its declaration still says.
    Gpx gpx = {XML_ParserCreate("UTF-8"), survey, error, .skipped = strspn(text, BLANKS)};
    if (!gpx.parser) {
        return survey_out_of_memory(survey, error);
    }
    survey->frame = FRAME_DEGREES;
    XML_SetUserData(gpx.parser, &gpx);
    XML_SetElementHandler(gpx.parser, on_start, on_end);
    XML_SetStartDoctypeDeclHandler(gpx.parser, on_doctype);
    int size = (int)(survey->source->text.length - gpx.skipped);
    bool parsed = XML_Parse(gpx.parser, text + gpx.skipped, size, XML_TRUE) == XML_STATUS_OK ||
                  (!gpx.failed && explain(&gpx));
    XML_ParserFree(gpx.parser);
    if (gpx.has_track && gpx.has_route) {
        survey_note(survey, "took the recorded track, and left out the planned route");
    }
    return parsed && (survey->points.count > 0 ||
                      error_at(error, survey_place(survey, (Mark){.offset = gpx.skipped}),
                               "there is no track (<trkpt>) or route (<rtept>) here; lone "
                               "waypoints have no order, so export them as a route"));
}
