// Finds a table's columns by their names, such as x_m, "Latitude (deg)" or w_tr_right_m.
#pragma once

#include "formats/circuit/csv_rows.h"

// Where a name holds the words of two roles, as "Longitude (X)" does, the earlier role wins.
typedef enum Role {
    ROLE_CHANNEL, // something else that is logged, so that "x_acc" is no position
    ROLE_LONGITUDE,
    ROLE_LATITUDE,
    ROLE_X,
    ROLE_Y,
    ROLE_EASTING,
    ROLE_NORTHING,
    ROLE_Z,
    ROLE_RIGHT,
    ROLE_LEFT,
    ROLE_HALF_WIDTH,
    ROLE_WIDTH,
    ROLE_DISTANCE,
    ROLE_NONE,
} Role;

typedef struct Unit {
    double size; // in metres, or in degrees for an angle; 0 when none is given
    bool angle;
} Unit;

typedef struct Column {
    bool found;
    bool loose; // its name has other words too, as in "car_x"
    int index;
    Unit unit;
    Cell name;
    const char *rival; // another name that fits as well, or NULL
} Column;

typedef struct Header {
    int count; // the columns up to the last with a name
    Column columns[ROLE_NONE];
    Role x, y; // the pair to take coordinates from, or ROLE_NONE
} Header;

void csv_header(const Row *row, Header *header);

// Reads a cell that holds a unit alone, such as "[m]".
bool csv_unit(Cell cell, Unit *unit);
