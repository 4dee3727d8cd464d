// Works out how a table is laid out: its delimiter, its header and where its rows of points begin.
// A Layout points into the text.
#pragma once

#include "formats/circuit/csv_header.h"

typedef struct Layout {
    char delimiter;
    Header header;       // without a pair, the columns go by position
    const char *rows;    // the first row of points, or NULL
    const char *heading; // a row above them that looks like a header or a broken point, or NULL
} Layout;

void csv_layout(const char *text, Layout *layout);

static inline bool layout_is_named(const Layout *layout) {
    return layout->header.x != ROLE_NONE;
}
