#include "formats/circuit/csv_header.h"

#include "base/scalar.h"
#include "base/trig.h"

#include <string.h>

// Lists of words have a space on each side of every word, and so has the word that is looked up.
static const char *const role_words[ROLE_NONE] = {
    [ROLE_LONGITUDE] = " lon lng long longitude ",
    [ROLE_LATITUDE] = " lat latitude ",
    [ROLE_X] = " x xs xm posx xpos xcoord ",
    [ROLE_Y] = " y ys ym posy ypos ycoord ",
    [ROLE_EASTING] = " easting east ",
    [ROLE_NORTHING] = " northing north ",
    [ROLE_Z] = " z posz zpos ",
    [ROLE_RIGHT] = " right wr rightwidth widthright ",
    [ROLE_LEFT] = " left wl leftwidth widthleft ",
    [ROLE_HALF_WIDTH] = " half halfwidth ",
    [ROLE_WIDTH] = " width w trackwidth ",
};

static const char filler_words[] =
    " pos position coord coords coordinate coordinates center centre centerline centreline line "
    "track tr road ref point local world gps utm wgs decimal full total side d dist distance ";

static const struct {
    const char *words;
    Unit unit;
} unit_words[] = {
    {" m meter meters metre metres ", {1, false}},
    {" km kilometers kilometres ", {1000, false}},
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
    LONGEST_NAME = 100
};

typedef struct Word {
    char text[24];
} Word;

typedef struct Name {
    Role role;
    Unit unit;
    bool loose;
    unsigned others;
} Name;

static bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return is_upper(c) || (c >= 'a' && c <= 'z');
}

// Takes the next run of letters, in lower case. A capital after a small letter starts a new one.
static bool take_word(Cell *cell, Word *word) {
    while (!cell_is_empty(*cell) && !is_letter(*cell->start)) {
        cell->start++;
    }
    *word = (Word){" "};
    size_t length = 1;
    for (bool small = false; !cell_is_empty(*cell) && is_letter(*cell->start); cell->start++) {
        char letter = *cell->start;
        if (small && is_upper(letter)) {
            break;
        }
        small = !is_upper(letter);
        if (length < sizeof word->text - 2) {
            word->text[length++] = (char)(letter | ('a' - 'A'));
        }
    }
    word->text[length] = ' ';
    return length > 1;
}

static bool learn_word(Name *name, const Word *word) {
    // A lone r may be a radius, but not in "width_r".
    if (name->role >= ROLE_HALF_WIDTH && name->role != ROLE_NONE && strstr(" r l ", word->text)) {
        name->role = word->text[1] == 'r' ? ROLE_RIGHT : ROLE_LEFT;
        return true;
    }
    for (Role role = 0; role < ROLE_NONE; role++) {
        if (strstr(role_words[role], word->text)) {
            // "x_left" is on an edge of the road, not on its centre line.
            bool side = role >= ROLE_RIGHT, was_side = name->role >= ROLE_RIGHT;
            name->loose |= name->role != ROLE_NONE && side != was_side;
            name->role = role < name->role ? role : name->role;
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(unit_words); i++) {
        if (strstr(unit_words[i].words, word->text)) {
            name->unit = unit_words[i].unit;
            return true;
        }
    }
    return strstr(filler_words, word->text) != NULL;
}

// As in "lat 45.6" or "x=10", which give a value and name no column. Brackets may hold anything.
static bool states_value(Cell cell) {
    char before = '\0';
    for (const char *at = cell.start; at < cell.end && !strchr("([", *at); at++) {
        bool fraction = at - cell.start >= 2 && at[-1] == '.' && is_digit(at[-2]);
        if (is_digit(*at) && (before == '=' || fraction)) {
            return true;
        }
        if (!strchr(" +-", *at)) {
            before = *at;
        }
    }
    return false;
}

static Name read_name(Cell cell) {
    Name name = {.role = ROLE_NONE};
    if (cell.end - cell.start > LONGEST_NAME || states_value(cell)) {
        return name;
    }
    for (const char *at = cell.start; at + 1 < cell.end; at++) {
        name.unit = memcmp(at, "°", 2) == 0 ? (Unit){1, true} : name.unit;
    }
    for (Word word; take_word(&cell, &word);) {
        if (!learn_word(&name, &word)) {
            name.loose = true;
            for (const char *at = word.text; *at; at++) {
                name.others = 31 * name.others + (unsigned)*at;
            }
        }
    }
    return name;
}

static void offer(Header *header, Cell cell, int index) {
    Name name = read_name(cell);
    if (name.role == ROLE_NONE || (name.role >= ROLE_RIGHT && (name.loose || name.unit.angle))) {
        return;
    }
    Column *column = &header->columns[name.role];
    if (!column->found || (column->loose && !name.loose)) {
        *column = (Column){true, name.loose, index, name.unit, cell, NULL, name.others};
    } else if (column->loose == name.loose && !column->rival) {
        column->rival = cell.start;
    }
}

static void choose_pair(Header *header) {
    // Games and 3D tools keep y for height, so x and z count where there is no y.
    static const Role pairs[][2] = {{ROLE_X, ROLE_Y},
                                    {ROLE_LONGITUDE, ROLE_LATITUDE},
                                    {ROLE_EASTING, ROLE_NORTHING},
                                    {ROLE_X, ROLE_Z}};
    int least_loose = 3;
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Column *x = &header->columns[pairs[i][0]], *y = &header->columns[pairs[i][1]];
        if (x->found && y->found && x->loose + y->loose < least_loose) {
            least_loose = x->loose + y->loose;
            header->x = pairs[i][0];
            header->y = pairs[i][1];
        }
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
    choose_pair(header);
}

bool csv_header_is_doubtful(const Header *header) {
    const Column *x = &header->columns[header->x], *y = &header->columns[header->y];
    bool labelled = memchr(y->name.start, ':', (size_t)(y->name.end - y->name.start)); // "Columns:"
    // Degrees need no such care, because a table of metres seldom passes for them.
    return header->count == 2 && header->x != ROLE_LONGITUDE && y->index < x->index && !labelled &&
           x->others != y->others;
}

bool csv_unit(Cell cell, Unit *unit) {
    Name name = read_name(cell);
    *unit = name.unit;
    bool has_digit = false;
    for (const char *at = cell.start; at < cell.end; at++) {
        has_digit |= is_digit(*at);
    }
    return name.role == ROLE_NONE && !name.loose && name.unit.size > 0 && !has_digit;
}
