#include "formats/circuit/circuit_checks.h"

#define PLAIN "0.5,-1.25\n1200.125,0.5\n30,600.75\n"
#define WIDE "0.5,-1.25,5.5,4\n1200.125,0.5,6,4.25\n30,600.75,5,3\n"
#define DEGREES "lon,lat\n9.281,45.618\n9.29,45.62\n9.285,45.63\n"

static void expect_all_same(const char *const *texts, int count, const char *clean) {
    for (int i = 0; i < count; i++) {
        expect_same_circuit("a.csv", texts[i], "a.csv", clean);
    }
}

#define EXPECT_ALL_SAME(clean, ...)                                                                \
    const char *const texts[] = {__VA_ARGS__};                                                     \
    expect_all_same(texts, COUNT_OF(texts), clean)

static void refused(const char *text, const char *place, const char *cause) {
    expect_circuit_refused("a.csv", text, place, cause);
}

TEST(metres_are_kept_exactly) {
    Circuit circuit = circuit_from("a.csv", WIDE);
    assert_int_equal(circuit.points.count, 3);
    assert_true(circuit.has_widths);
    expect_point(circuit_point(&circuit, 0).pos, 0.5, -1.25, 0);
    expect_point(circuit_point(&circuit, 1).pos, 1200.125, 0.5, 0);
    expect_near(circuit_point(&circuit, 1).right, 6, 0);
    expect_near(circuit_point(&circuit, 1).left, 4.25, 0);
    circuit_free(&circuit);
}

TEST(delimiters_quotes_and_padding) {
    EXPECT_ALL_SAME(
        PLAIN, "0.5;-1.25\n1200.125;0.5\n30;600.75", "0.5\t-1.25\r\n1200.125\t0.5\r30\t600.75\n",
        "0.5|-1.25\n1200.125|0.5\n30|600.75\n",
        "     0.5  -1.25\n1200.125 \u00a0 0.5 \n  30 600.75\n",
        "0.5 , -1.25\n1200.125,\t0.5\n\u00a030,600.75\u00a0\n",
        "\"0.5\",\"-1.25\"\n \"1200.125\" , \" 0.5\"\n30,\"600.75\"\n",
        "0.5,-1.25,\n1200.125,0.5,,\n30,600.75,\n,,\n,,\n",
        ",0.5,-1.25\n,1200.125,0.5\n,30,600.75\n",
        "sep=:\nx:y\n0.5:-1.25\n1200.125:0.5\n30:600.75\n",
        "\"sep=;\"\n0,5;-1,25\n1200,125;0,5\n30;600,75\n",
        "x,note,y\n0.5,\"a, \"\"b\"\"\n1,2,3\",-1.25\n1200.125,5\" kerb,0.5\n30,\"open,600.75\n");
}

TEST(ways_to_write_a_number) {
    EXPECT_ALL_SAME(
        PLAIN, "0,5;-1,25\n1200,125;0,5\n30;600,75\n", "0,5\t-1,25\n1200,125\t0,5\n30\t600,75\n",
        "0,5 -1,25\n1200,125 0,5\n30 600,75\n", "0,5 A -1,25\n1200,125 B 0,5\n30 C 600,75\n",
        "\"0,5\",\"-1,25\"\n\"1200,125\",\"0,5\"\n30,\"600,75\"\n",
        "0,5;\u22121,25\n1.200,125;0,5\n30;600,75\n", "0,5;-1,25\n1\u00a0200,125;0,5\n30;600,75\n",
        "0.5,-1.25\n\"1,200.125\",0.5\n30,600.75\n", "+.5,-125E-2\n1'200.125,5e-1\n30.,600.75\n",
        "0.5 m,-1.25 m\n1200.125m,0.5m\n30,600.75\n");
}

TEST(titles_comments_and_blank_rows) {
    EXPECT_ALL_SAME(
        PLAIN, "Monza 2024 layout\n" PLAIN, "Monza, 2024\n\n" PLAIN, "Monza,2024,3\n# x,y\n" PLAIN,
        "My \"best\" track, so far\nx,y\n" PLAIN, "Points,3,Length,2500\nMade,2024\n\nx,y\n" PLAIN,
        "# the x and y of a track\n// 1,2\n% 3,4\n" PLAIN,
        "# y goes up, x goes right, as usual\n" PLAIN,
        "0.5,-1.25 # start, 1\n\n   \n# 7,8\n\"# 9,10\"\n1200.125,0.5,# fast\n30,600.75\n",
        "```csv\nx,y\n" PLAIN "```\n", "\xef\xbb\xbfx,y\n" PLAIN "\x1a",
        "Rechtswert,Hochwert\n" PLAIN);
}

TEST(columns_by_name) {
    EXPECT_ALL_SAME(
        PLAIN, "Y,X\n-1.25,0.5\n0.5,1200.125\n600.75,30\n",
        "# id\n# s_m; x_m; y_m\n# today\n0;0.5;-1.25\n1;1200.125;0.5\n2;30;600.75\n",
        "\"# y_m\",\"x_m\"\n-1.25,0.5\n0.5,1200.125\n600.75,30\n",
        "# Columns: y, x\n-1.25;0.5\n0.5;1200.125\n600.75;30\n",
        "#,x,y\n1,0.5,-1.25\n2,1200.125,0.5\n3,30,600.75\n",
        "y [m] x [m]\n-1.25 0.5\n0.5 1200.125\n600.75 30\n",
        "name,vel_x,posY,posX\nT1,9,-1.25,0.5\nT2,9,0.5,1200.125\n,9,600.75,30\n",
        "x (cm),Y in mm\n50,-1250\n120012.5,500\n3000,600750\n",
        "x,y\nkm,[m]\n0.0005,-1.25\n1.200125,0.5\n0.03,600.75\n",
        "t,x,z\n0,0.5,-1.25\n1,1200.125,0.5\n2,30,600.75\n",
        "lat,lon,x,y,right,left\n1,1,0.5,-1.25,,\n1,2,1200.125,0.5,,\n2,2,30,600.75,,\n",
        "x,y,z,w\n0.5,-1.25,0,1\n1200.125,0.5,0,1\n30,600.75,0,1\n",
        "0.5,-1.25,140\n1200.125,0.5,141\n30,600.75,139\n",
        "A,0.5,-1.25\nB,1200.125,0.5\nC,30,600.75\n");
}

TEST(prose_about_x_and_y_is_no_header) {
    EXPECT_ALL_SAME(WIDE, "# Monza x and y\n" WIDE, "Centre line x,y\nx,y,right,left\n" WIDE,
                    "Data: y, x, and so, on\n# x,y,right,left\n" WIDE,
                    "# x,y,right,left\n# x east, y north\n" WIDE);
}

TEST(a_remark_never_swaps_the_columns) {
    EXPECT_ALL_SAME(PLAIN, "# Monza, lat 45.6, lon 9.28\n" PLAIN, "# y = -20, x = 10\n" PLAIN,
                    "# x right, y up\n" PLAIN, "# y up, x right\nx,y\n" PLAIN,
                    "# y up, x right\n# x,y\n" PLAIN,
                    "car_y,car_x\n-1.25,0.5\n0.5,1200.125\n600.75,30\n",
                    "y (v1.2),x (v1.2)\n-1.25,0.5\n0.5,1200.125\n600.75,30\n");
    refused("# y up, x right\n" PLAIN, "1:3", "could be a remark");
    refused("North loop, East side\n" PLAIN, "1:1", "could be a remark");
}

TEST(numbers_of_rows_and_columns_are_not_taken_for_points) {
    refused("0,1\n300,0\n290,30\n280,60\n", "1:1", "could number the columns");
    refused("0,1,2,3\n" WIDE, "1:1", "could number the columns");
    refused("1,50,8,2\n2,10,30,2\n3,-40,5,2\n", "1:1", "could be a count");
    expect_same_circuit("a.csv", "0,1\n10,0\n20,5\n30,0\n", "a.csv",
                        "x,y\n0,1\n10,0\n20,5\n30,0\n");
    expect_same_circuit("a.csv", "0,0,4,5\n1,3,4,5\n2,4,4,5\n", "a.csv",
                        "x,y,right,left\n0,0,4,5\n1,3,4,5\n2,4,4,5\n");
}

TEST(half_widths_by_name) {
    EXPECT_ALL_SAME(
        WIDE, "# x_m,y_m,w_tr_right_m,w_tr_left_m\n" WIDE, "x,y,width_r,w_l\n" WIDE,
        "Left (m),Right width,y,x\n4,5.5,-1.25,0.5\n4.25,6,0.5,1200.125\n3,5,600.75,30\n");
}

TEST(one_width_serves_both_sides) {
    EXPECT_ALL_SAME("0,0,6,6\n90,0,4.5,4.5\n", "x,y,width\n0,0,12\n90,0,9\n",
                    "x,y,half_width\n0,0,6\n90,0,4.5\n");
}

TEST(degrees_by_name) {
    EXPECT_ALL_SAME(DEGREES,
                    "Latitude;Longitude;ele\n45,618;9,281;1\n45,62;9,29;2\n45,63;9,285;3\n",
                    "Lat Acc,GPS Lat,GPS Long\n0,45.618°,9.281°\n0,45.62°,9.29°\n0,45.63°,9.285°\n",
                    "lon,lat\ndeg,-\n9.281,45.618\n9.29,45.62\n9.285,45.63\n",
                    "x (°),y (°)\n9.281,45.618\n9.29,45.62\n9.285,45.63\n");
}

TEST(broken_rows_are_refused_at_their_place) {
    refused("x,y\n0,0\n10,abc\n20,5\n", "3:4", "\"abc\"");
    refused("x;y;z\n0,5;0,5;1\n1,5;?;3,5\n20;5;1\n", "3:5", "\"?\"");
    refused("x,y\nNaN,NaN\n10,0\n20,5\n", "2:1", "\"NaN\"");
    refused("x,y\n0,0\n1e999,0\n20,5\n", "3:1", "\"1e999\"");
    refused("east_km,north_km\n1e308,0\n20,5\n", "2:1", "\"1e308\"");
    refused("x,y\n0,0\n#DIV/0!,3\n20,5\n", "3:1", "#DIV/0!");
    refused("x,y\n0,0\n10\n20,5\n", "3:3", "y is missing");
    refused("x,y\n0,0\n,4\n20,5\n", "3:1", "x is missing");
    refused("0,0\n10,0\nsector two\n20,5\n", "3:1", "\"sector two\"");
    refused("s,x,y,v\n0,0,0,8\n1,10,0,8\n2,20,5", "4:7", "has 3 values");
    refused("x,y,width\n0,0,8\n10,0,-8\n", "3:6", "0 to 10000 m");
    refused("x,y,right,left\n0,0,0,4\n10,0,4,1e5\n", "3:8", "0 to 10000 m");
    refused("lon,lat\n34.8,136.5\n34.9,136.6\n", "2:1", "swapped");
}

TEST(a_broken_first_row_is_no_title) {
    refused("5,abc\n10,0\n20,5\n", "1:1", "start it with #");
    refused("NaN,NaN\n10,0\n20,5\n", "1:1", "start it with #");
    refused("abc,5\n10,0\n20,5\n", "1:1", "start it with #");
}

TEST(unquoted_decimal_commas_are_refused) {
    refused("x,y\n0,5,1,25\n10,5,3,75\n", "2:5", "decimal commas");
    refused("x,y,name\n0,1,a\n10,5,3,b\n20,5,c\n", "3:8", "decimal commas");
    refused("0.5,1\n10,5,3\n20,5.5\n", "2:6", "decimal commas");
    refused("0,5,1,25\n10,5,-3,75\n", "2:6", "decimal commas");
    refused("3,105069,0,142074\n6,392035,3,627961\n", "1:10", "decimal commas");
}

TEST(ambiguous_files_are_refused) {
    refused("9.281,45.618\n9.29,45.62\n9.285,45.63\n", "1:1", "lon,lat or lat,lon");
    refused("X,Y\n179.99,-16.8\n-179.99,-16.81\n", "2:1", "degrees");
    refused("x,y\n0.5,0\n\"1,200\",3.25\n", "3:2", "decimals or thousands");
    refused("x;y\n0;600\n1.200;30\n", "3:1", "decimals or thousands");
    refused("1,50,0\n2,10,70\n3,-40,5\n", "1:1", "could be a count");
    refused("x,y,x\n0,0,1\n9,9,1\n", "1:5", "column 1");
    refused("s,x\n0,0\n9,9\n", "1:1", "both x and y");
    refused("x,y,right\n0,0,1\n9,9,1\n", "1:5", "left");
}

TEST(small_tracks_in_metres_are_not_taken_for_degrees) {
    const char *const texts[] = {"0,0\n1,0\n1,1\n0,1\n", "10,40\n14,40\n14,43\n",
                                 "x_m,y_m\n9.281,45.618\n9.29,45.62\n"};
    const double lengths[] = {3, 7, sqrt(0.009 * 0.009 + 0.002 * 0.002)};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Circuit circuit = circuit_from("a.csv", texts[i]);
        expect_near(circuit_length(&circuit), lengths[i], 1e-9);
        circuit_free(&circuit);
    }
}

TEST(files_without_a_track_are_refused) {
    refused("", "1:1", "empty");
    refused("# x,y\n", "1:1", "empty");
    refused("x;y\n", "1:1", "no points under this header");
    refused("\nDear diary\n", "2:1", "found no points");
    refused("x,y\n3,4\n", "2:1", "at least two");
    refused("3,4\n3,4\n3,4\n", "1:1", "at least two");
}

TEST(a_header_that_names_no_position_is_refused) {
    const char *const headers[] = {"Time,Speed (km/h),Distance (m)\n",
                                   "a,b,c\n\n",
                                   "b,c\n",
                                   "# time,speed,distance\n",
                                   "t,x_acc,y_acc\n",
                                   "t,Lat G,Long G\ns,g,g\n",
                                   "t,Vel X,Vel Y,note\n"};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        Text text = {0};
        text_format(&text, "%s0:00,36,0\n0:01,38.5,10\n0:02,36.4,20\n", headers[i]);
        refused(text.bytes, "1:1", "no column holds a position");
        text_free(&text);
    }
    refused("alpha beta\n0 0\n9 9\n", "1:1", "no column holds a position");
    EXPECT_ALL_SAME(PLAIN, "# Monza, Italy\n" PLAIN, "Monza\n" PLAIN);
}

TEST(rows_of_units_and_sources_may_follow_the_header) {
#define LOGGED "1,45.618,9.281\n2,45.62,9.29\n3,45.63,9.285\n"
    EXPECT_ALL_SAME(DEGREES, "Log\n\nt,lat,lon\nunix time,deg,deg\n,1: gps,1: gps\n" LOGGED,
                    "t,lat,lon\nclock,gps,gps\ns,deg,deg\n" LOGGED,
                    "t,lat,lon\ns,deg,deg\n,receiver A,receiver B\n" LOGGED);
    refused("t,lat,lon\ns,deg,deg\n0,,\n" LOGGED, "3:4", "missing");
}

TEST(a_height_in_y_is_left_out_with_a_note) {
    const char *up = "TIME,POSITIONX,POSITIONY,POSITIONZ\ns,m,m,m\n"
                     "0,0.5,141,-1.25\n1,1200.125,160,0.5\n2,30,120,600.75\n";
    expect_same_circuit("a.csv", up, "a.csv", PLAIN);
    expect_circuit_note("a.csv", up, "took x and z");
    expect_same_circuit("a.csv", "x,y,z\n0,0,0\n500,0,20\n900,1,40\n", "a.csv",
                        "0,0\n500,0\n900,1\n");
}

TEST(a_cone_map_is_refused) {
    refused("tag,x,y\nblue,0,2\nblue,5,2\nyellow,0,-2\nyellow,5,-2\nbig_orange,0,3\n", "2:1",
            "cone map");
    refused("0,2,BLUE_CONE\n0,-2,YELLOW_CONE\n5,2,BLUE_CONE\n5,-2,YELLOW_CONE\n", "1:5",
            "cone map");
    Text mixed = {0};
    for (int i = 0; i < 20; i++) {
        text_format(&mixed, "%d,%d\n", i / 2 * 4, i % 2 * 3);
    }
    expect_circuit_note("a.csv", mixed.bytes, "driving order");
    text_free(&mixed);
}

TEST(a_quoted_name_is_data_and_a_skipped_point_is_noted) {
    const char *named =
        "name,x,y\nStart,0.5,-1.25\n\"#1 Rettifilo\",1200.125,0.5\n#2,50,150\nEnd,30,600.75\n";
    expect_same_circuit("a.csv", named, "a.csv", PLAIN);
    expect_circuit_note("a.csv", named, "1 comment row like a point, from line 4");
    expect_circuit_note("a.csv", "x,y\n# a remark, 1\n" PLAIN, NULL);
}

TEST(a_distance_column_checks_the_scale) {
#define TENTHS "0,0,0\n3000,0,300\n3000,4000,700\n0,4000,1000\n"
    refused("X,Y,Distance\n" TENTHS, "1:5", "10 times this distance");
    expect_same_circuit("a.csv", "x_dm,y_dm,Distance\n" TENTHS, "a.csv",
                        "0,0\n300,0\n300,400\n0,400\n");
    EXPECT_ALL_SAME("0,0\n300,0\n300,400\n", "x,y,distance\n0,0,0\n300,0,300\n300,400,700\n",
                    "x,y,distance\n0,0,0\n300,0,0.3\n300,400,0.7\n",
                    "x,y,distance\n0,0,0\n300,0,300\n300,400,400\n");
}

int main(void) {
    RUN_TESTS(CASE(a_header_that_names_no_position_is_refused),
              CASE(rows_of_units_and_sources_may_follow_the_header),
              CASE(a_height_in_y_is_left_out_with_a_note), CASE(a_cone_map_is_refused),
              CASE(a_quoted_name_is_data_and_a_skipped_point_is_noted),
              CASE(a_distance_column_checks_the_scale), CASE(metres_are_kept_exactly),
              CASE(delimiters_quotes_and_padding), CASE(ways_to_write_a_number),
              CASE(titles_comments_and_blank_rows), CASE(columns_by_name),
              CASE(prose_about_x_and_y_is_no_header), CASE(a_remark_never_swaps_the_columns),
              CASE(numbers_of_rows_and_columns_are_not_taken_for_points), CASE(half_widths_by_name),
              CASE(one_width_serves_both_sides), CASE(degrees_by_name),
              CASE(broken_rows_are_refused_at_their_place), CASE(a_broken_first_row_is_no_title),
              CASE(unquoted_decimal_commas_are_refused), CASE(ambiguous_files_are_refused),
              CASE(small_tracks_in_metres_are_not_taken_for_degrees),
              CASE(files_without_a_track_are_refused));
}
