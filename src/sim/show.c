#include "sim/show.h"

// clang-format off
static const char *const axis_names[] = {
    "time", "position", "x", "y", "velocity", "vx", "vy", "speed", "acceleration", "ax", "ay",
    "momentum", "px", "py", "angle", "spin", "force", "energy", "kinetic", "rotational",
    "potential", "heat", "reading", "speeds", "bars", NULL};
// clang-format on
_Static_assert(COUNT_OF(axis_names) == AXIS_COUNT + 1, "a name for each axis");

static const Field plot_rows[] = {
    {KEY(PlotRecord, y), AS_CHOICE(axis_names), .initial = {AXIS_POSITION}, .essential = true,
     .help = "What it shows. `speeds` is a histogram, and `bars` are energy bars."},
    {KEY(PlotRecord, x), AS_CHOICE(axis_names),
     .help = "What that is plotted against; of several curves, the first."},
    {KEY(PlotRecord, of), .type = FIELD_TEXT,
     .help = "For a `reading`: the name of an instrument or a joint, and perhaps its quantity, as "
             "in `spring stretch`. By default the first."},
    {KEY(PlotRecord, x_of), .type = FIELD_TEXT, .help = "The same for `x`; by default `of`."},
};
static const FieldTable plot_table = {"plot", TABLE_OF(PlotRecord, plot_rows)};

static const Field show_rows[] = {
    {KEY(Show, select), .type = FIELD_TEXT,
     .help = "The name of the thing that is selected, or its sort, such as `ball` or `shell`."},
    {KEY(Show, compare), .type = FIELD_TEXT, .help = "A second thing, plotted beside it."},
    {KEY(Show, forces), .type = FIELD_BOOL, .help = "Its free-body diagram is on."},
    {KEY(Show, components), .type = FIELD_BOOL,
     .help = "The diagram splits its weight along and across the slope."},
    {KEY(Show, motion), .type = FIELD_BOOL, .help = "It has arrows for velocity and acceleration."},
    {KEY(Show, results), .type = FIELD_BOOL, .help = "The table of results is open."},
    {KEY(Show, plots), AS_LIST(plot_table, MOST_PLOTS),
     .help = "The plots that are open: of the selected thing, or else of the whole scene."},
};
const FieldTable show_table = {"view of the scene", TABLE_OF(Show, show_rows)};
