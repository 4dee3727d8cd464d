#include "formats/circuit/csv_header.h"

#include "base/scalar.h"
#include "base/trig.h"

#include <ctype.h>
#include <string.h>

// Lists of words have a space on each side of every word, and so has the word that is looked up.
static const char *const role_words[ROLE_NONE] = {
    [ROLE_CHANNEL] = (" time timestamp speed vel velocity acc accel acceleration force gforce g "
                      "gyro mag rate rpm throttle brake error accuracy "),
    [ROLE_LONGITUDE] = " lon lng long longitude ",
    [ROLE_LATITUDE] = " lat latitude ",
    [ROLE_X] = " x xs xm posx xpos xcoord positionx rechtswert ",
    [ROLE_Y] = " y ys ym posy ypos ycoord positiony hochwert ",
    [ROLE_EASTING] = " easting east ",
    [ROLE_NORTHING] = " northing north ",
    [ROLE_Z] = " z posz zpos positionz ",
    [ROLE_RIGHT] = " right wr rightwidth widthright ",
    [ROLE_LEFT] = " left wl leftwidth widthleft ",
    [ROLE_HALF_WIDTH] = " half halfwidth ",
    [ROLE_WIDTH] = " width w trackwidth ",
    [ROLE_DISTANCE] = " dist distance odometer ",
};

static const char filler_words[] =
    " pos position coord coords coordinate coordinates center centre centerline centreline line "
    "track tr road ref point local world gps utm wgs decimal full total side d lap ";

static const struct {
    const char *words;
    Unit unit;
} unit_words[] = {
    {" m meter meters metre metres ", {1, false}},
    {" km kilometers kilometres ", {1000, false}},
    {" dm decimeters decimetres ", {0.1, false}},
    {" cm centimeters centimetres ", {0.01, false}},
    {" mm millimeters millimetres ", {0.001, false}},
    {" in inch inches ", {0.0254, false}}, // the later unit wins in "x in metres"
    {" ft feet ", {0.3048, false}},
    {" yd yards ", {0.9144, false}},
    {" mi miles ", {1609.344, false}},
    {" deg degree degrees dd ", {1, true}},
    {" rad radians ", {DEGREES_PER_RADIAN, true}},
};

enum {
    LONGEST_NAME = 100,
    WORD_SIZE = 24
};

// Takes the next run of letters, in lower case. A capital after a small letter starts a new one.
static bool take_word(Cell *cell, char word[WORD_SIZE]) {
    size_t length = 1;
    for (bool small = false; !cell_is_empty(*cell); cell->start++) {
        char letter = (char)(*cell->start | ('a' - 'A'));
        bool is_letter = letter >= 'a' && letter <= 'z';
        if (length > 1 && (!is_letter || (small && letter != *cell->start))) {
            break;
        }
        small = letter == *cell->start;
        if (is_letter && length < WORD_SIZE - 2) {
            word[length++] = letter;
        }
    }
    memcpy(word + length, " ", 2);
    return length > 1;
}

static bool learn_word(Role *known, Column *column, const char *word) {
    // A lone r may be a radius, but not in "width_r".
    if ((*known == ROLE_HALF_WIDTH || *known == ROLE_WIDTH) && strstr(" r l ", word)) {
        *known = word[1] == 'r' ? ROLE_RIGHT : ROLE_LEFT;
        return true;
    }
    for (Role role = 0; role < ROLE_NONE; role++) {
        if (strstr(role_words[role], word)) {
            // "x_left" is on an edge of the road, not on its centre line.
            column->loose |= *known < ROLE_DISTANCE && role < ROLE_DISTANCE &&
                             (role >= ROLE_RIGHT) != (*known >= ROLE_RIGHT);
            *known = role < *known ? role : *known;
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(unit_words); i++) {
        if (strstr(unit_words[i].words, word)) {
            column->unit = unit_words[i].unit;
            return true;
        }
    }
    return strstr(filler_words, word) != NULL;
}

// As in "lat 45.6" or "x=10", which give a value and name no column. Brackets may hold anything.
static bool states_value(Cell cell) {
    char before = '\0';
    for (const char *at = cell.start; at < cell.end && !strchr("([", *at); at++) {
        bool fraction = at - cell.start >= 2 && at[-1] == '.' && isdigit((unsigned char)at[-2]);
        if (isdigit((unsigned char)*at) && (before == '=' || fraction)) {
            return true;
        }
        before = (char)(strchr(" +-", *at) ? before : *at);
    }
    return false;
}

static Role read_name(Cell cell, Column *column) {
    Role role = ROLE_NONE;
    *column = (Column){.found = true, .name = cell};
    if (cell.end - cell.start > LONGEST_NAME || states_value(cell)) {
        return role;
    }
    column->unit = cell_has(cell, "°") ? (Unit){1, true} : column->unit;
    for (char word[WORD_SIZE] = " "; take_word(&cell, word);) {
        column->loose |= !learn_word(&role, column, word);
    }
    return role;
}

static void offer(Header *header, Cell cell, int index) {
    Column named;
    Role role = read_name(cell, &named);
    if (role == ROLE_NONE || (role >= ROLE_RIGHT && (named.loose || named.unit.angle))) {
        return;
    }
    Column *column = &header->columns[role];
    if (!column->found || (column->loose && !named.loose)) {
        *column = named;
        column->index = index;
    } else if (column->loose == named.loose && !column->rival) {
        column->rival = cell.start;
    }
}

void csv_header(const Row *row, Header *header) {
    *header = (Header){.count = row->filled, .x = ROLE_NONE, .y = ROLE_NONE};
    for (int i = 0; i < row->filled; i++) {
        offer(header, row->cells[i], i);
    }
    // In x, y, z, w the last is part of a rotation.
    Column *width = &header->columns[ROLE_WIDTH];
    if (width->found && header->columns[ROLE_Z].found && width->name.end == width->name.start + 1) {
        width->found = false;
    }
    static const Role pairs[][2] = {{ROLE_X, ROLE_Y},
                                    {ROLE_LONGITUDE, ROLE_LATITUDE},
                                    {ROLE_EASTING, ROLE_NORTHING},
                                    {ROLE_X, ROLE_Z}};
    for (int i = 0, least_loose = 3; i < COUNT_OF(pairs); i++) {
        const Column *x = &header->columns[pairs[i][0]], *y = &header->columns[pairs[i][1]];
        if (x->found && y->found && x->loose + y->loose < least_loose) {
            least_loose = x->loose + y->loose;
            header->x = pairs[i][0];
            header->y = pairs[i][1];
        }
    }
}

bool csv_unit(Cell cell, Unit *unit) {
    Column column;
    bool is_unit = read_name(cell, &column) == ROLE_NONE && !column.loose && column.unit.size > 0;
    *unit = is_unit ? column.unit : *unit;
    return is_unit;
}
