#include "ui/editor/gauge.h"

#include "ui/editor/selection.h"
#include "ui/editor/value.h"

#define STEP 1e-9

static const Field reading_rows[] = {
    {KEY(Reading, length), AS_LENGTH(0.001, LIMIT_COORDINATE), .label = "Span",
     .help = "The distance between its ends. The first end stays where it is."},
    {KEY(Reading, angle), AS_NUMBER(-360, 360, "°"), .role = FIELD_ROLE_ANGLE,
     .help = "From its first end to its second, counter-clockwise from level."},
};
const FieldTable reading_table = {"reading", TABLE_OF(Reading, reading_rows)};

const Item *gauge_line(const Draft *draft) {
    const Item *only = selection_only(draft);
    return only && only->family->form == FORM_SEGMENT ? only : NULL;
}

void gauge_update(Gauge *gauge, Draft *draft) {
    const Item *line = gauge_line(draft);
    Reading wanted = gauge->shown;
    if (line && (wanted.length != gauge->taken.length || wanted.angle != gauge->taken.angle)) {
        Vec2 to = vec2_along(item_anchor(line), trig_direction(wanted.angle), wanted.length);
        value_put_vector(line->family->to, line->record, value_round_point(to, STEP));
        draft_touch(draft);
    }
    Vec2 span = line ? vec2_sub(item_point(line, line->family->to), item_anchor(line)) : vec2(1, 0);
    gauge->shown = gauge->taken = (Reading){value_round(vec2_length(span), 1000 * STEP),
                                            value_round(trig_angle(span), 1000 * STEP)};
}
