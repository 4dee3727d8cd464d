#include "formats/circuit/circuit_checks.h"

#define A "lat='45.61' lon='9.28'"
#define B "lat='45.61' lon='9.29'"
#define C "lon=\" 9.29 \" lat=\"45.62\""
#define D "lat='45.62' lon='9.28'"
#define FAR "lat='45.9' lon='9.28'"

#define GPX(body) "<gpx version='1.1' xmlns='http://www.topografix.com/GPX/1/1'>" body "</gpx>"
#define POINT(place) "<trkpt " place "><ele>140</ele></trkpt>"
#define SEGMENT(points) "<trkseg>" points "</trkseg>"
#define TRACK(segments) "<trk><name>N\u00fcrburg &amp; back</name>" segments "</trk>"
#define WHOLE TRACK(SEGMENT(POINT(A) POINT(B) POINT(C) POINT(D)))

static void expect_stage(const char *text) {
    expect_same_circuit("a.gpx", text, "a.csv",
                        "lon,lat\n9.28,45.61\n9.29,45.61\n9.29,45.62\n9.28,45.62\n");
}

static void refused(const char *text, const char *place, const char *cause) {
    expect_circuit_refused("a.gpx", text, place, cause);
}

TEST(tracks_segments_and_routes) {
    expect_stage(GPX("<wpt " FAR "/>" WHOLE));
    expect_stage(GPX(TRACK(SEGMENT(POINT(A) POINT(B)) SEGMENT("") SEGMENT(POINT(C) POINT(D)))));
    expect_stage(GPX(TRACK(SEGMENT(POINT(A) POINT(B))) TRACK(SEGMENT(POINT(B) POINT(C) POINT(D)))));
    expect_stage(GPX("<trk/><rte><rtept " A "/><rtept " B "/><rtept " C "/><rtept " D "/></rte>"));
    expect_stage(GPX("<rte><rtept " FAR "/></rte>" WHOLE "<rte><rtept " FAR "/></rte>"));
}

TEST(prefixes_and_stale_declarations) {
    expect_stage("<g:gpx xmlns:g='urn:g'><g:rte><g:rtept " A "><x:rpt " FAR
                 "/></g:rtept><g:rtept " B "/><g:rtept " C "/><g:rtept " D "/></g:rte></g:gpx>");
    expect_stage("<?xml version='1.0' encoding='UTF-16'?>" GPX(WHOLE));
    expect_stage("\n <?xml version='1.0' encoding='windows-1252'?><!DOCTYPE gpx>" GPX(WHOLE));
    expect_stage(GPX("<!-- " TRACK(SEGMENT(POINT(FAR))) " -->" WHOLE));
}

TEST(extensions_hold_no_points_but_garmins) {
    expect_stage(GPX(TRACK(SEGMENT(POINT(A) POINT(B) "<extensions><v:lap>" SEGMENT(
        POINT(FAR)) "</v:lap></extensions>" POINT(C) POINT(D)))));
    expect_stage(GPX("<rte><rtept " A "><extensions><x:RoutePointExtension><x:rpt " B "/><x:rpt " C
                     "/></x:RoutePointExtension></extensions></rtept><rtept " D "/></rte>"));
    expect_circuit_note("a.gpx", GPX("<rte><rtept " FAR "/></rte>" WHOLE),
                        "left out the planned route");
}

TEST(separate_lines_are_refused) {
    refused(GPX(TRACK(SEGMENT(POINT(A) POINT(B))) TRACK(SEGMENT("\n" POINT(C) POINT(D)))), "2:1",
            "does not join");
    refused(GPX(TRACK(SEGMENT(POINT(A) POINT(B))
                          SEGMENT("\n" POINT(FAR) POINT("lat='45.901' lon='9.28'")))),
            "2:1", "does not join");
    expect_circuit_note("a.gpx", GPX(TRACK(SEGMENT(POINT(A) POINT(B)) SEGMENT(POINT(FAR)))),
                        "1 line of one point");
}

TEST(broken_files_are_refused_at_their_place) {
    refused(GPX(TRACK(SEGMENT(POINT(A) "\n  " POINT("lat='45'")))), "2:3", "no lon");
    refused(GPX(TRACK(SEGMENT("\n" POINT("lat='NaN' lon='9'")))), "2:1", "\"NaN\"");
    refused(GPX(TRACK(SEGMENT("\n" POINT("lat='91' lon='9'")))), "2:1", "not a latitude");
    refused(GPX("<wpt " A "/><wpt " B "/>"), "1:1", "no track");
    refused("<gpx><trk>\n<trkpt lat='4", "2:1", "cut short");
    refused("<gpx><trk>\n</gpx>", "2:3", "mismatched tag");
    refused("<kml/>", "1:1", "not GPX");
    refused("", "1:1", "empty");
}

TEST(nothing_expands_or_nests_without_bound) {
    refused("<!DOCTYPE gpx [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><gpx>&b;</gpx>", "1:15",
            "entity");
    Text deep = {0};
    for (int i = 0; i < 40; i++) {
        text_add(&deep, "<gpx>\n");
    }
    refused(deep.bytes, "33:1", "limit of 32");
    text_free(&deep);
}

int main(void) {
    RUN_TESTS(CASE(tracks_segments_and_routes), CASE(prefixes_and_stale_declarations),
              CASE(extensions_hold_no_points_but_garmins), CASE(separate_lines_are_refused),
              CASE(broken_files_are_refused_at_their_place),
              CASE(nothing_expands_or_nests_without_bound));
}
