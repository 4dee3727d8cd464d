#include "ui/editor/tools.h"

#include "ui/editor/commands.h"

#include <string.h>

enum {
    ALPHABET = KEY_Z - KEY_A + 1,
    NAME_LETTERS = 8 // how far into its name a tool looks for a free key
};

static const Mode select_modes[] = {
    {"Select", "Click or drag a box to select, or choose a tool at the left to add things.",
     tool_select, .has_handles = true, .is_tile = true},
    {"Tape", "Drag to measure a distance and its angle.", tool_tape, .is_tile = true},
    {"Kits", "Choose a ready-made machine at the right, and click to drop it in.", tool_kit,
     .is_tile = true, .ghost = tool_kit_ghost}};

static const Mode body_modes[] = {
    {"Box", "Drag from one corner of a box to the opposite one.", tool_body_box, .is_tile = true},
    {"Disc", "Drag from the centre of a disc to its rim. A click makes another like the last.",
     tool_body_disc, .is_tile = true},
    {"Polygon", "Click corner after corner, and then the first again.", tool_polygon,
     .is_tile = true, .ghost = tool_polygon_ghost, .close = tool_polygon_close},
    {"Sketch", "Draw anything. A closed line becomes a solid shape, and an open one a bent bar.",
     tool_sketch, .is_tile = true}};

static const Mode sensor_modes[] = {
    {"Zone", "Drag a box. It is on while something is inside.", .press = tool_sensor},
    {"Button", "Drag along a surface. It is on while something presses it.", .press = tool_sensor},
    {"Beam", "Drag from where it starts. It is on while something breaks it.",
     .press = tool_sensor},
    {"Timer", "Click to place one. It comes on after some seconds.", .press = tool_sensor},
    {"Counter", "Click to place one. It comes on after enough signals.", .press = tool_sensor}};

#define PIN(label, hint, press)                                                                    \
    { (label), (hint), (press), .is_tile = true, .ghost = tool_pin_ghost }
#define SPAN(label, hint, press)                                                                   \
    { (label), (hint), (press), .is_tile = true, .ghost = tool_span_ghost }

// The modes of one sort of joint stand together.
static const struct {
    const char *noun;
    int count;
    Mode modes[2];
} joint_tools[] = {
    {"hinge",
     2,
     {PIN("Hinge",
          "Click where two things overlap to hinge them, or on one to hinge it to the ground.",
          tool_pin),
      PIN("Motor",
          "Click a wheel or a hinge to give it a motor. A car's wheels obey the arrow keys.",
          tool_motor)}},
    {"weld",
     1,
     {PIN("Weld",
          "Click where two things overlap to weld them, or on one to weld it to the ground.",
          tool_pin)}},
    {"slider",
     1,
     {PIN("Slider", "Press on a thing, and drag the way that it should slide.", tool_pin)}},
    {"thruster",
     1,
     {PIN("Thruster", "Press on a thing, and drag the way that it should be pushed.",
          tool_thruster)}},
    {"rod",
     1,
     {SPAN("Rod", "Drag from a thing to another, or to a fixed point. A rod keeps its length.",
           tool_span)}},
    {"rope",
     1,
     {SPAN("Rope", "Drag from a thing to another, or to a fixed point. A rope can go slack.",
           tool_span)}},
    {"spring",
     1,
     {SPAN("Spring", "Drag from a thing to another, or to a fixed point.", tool_span)}},
    {"chain",
     1,
     {SPAN("Chain",
           "Drag between any two things or points. A chain is solid, so it makes a bridge.",
           tool_span)}},
    {"gear",
     2,
     {SPAN("Gear", "Drag from one wheel to another. They will turn opposite ways.", tool_teeth),
      SPAN("Belt", "Drag from one wheel to another. They will turn the same way.", tool_belt)}},
    {"wire",
     1,
     {SPAN("Wire",
           "Drag from a sensor to the motor, cannon or joint that it should work, or to empty "
           "space to score.",
           tool_wire)}},
};

static const struct {
    const char *noun;
    Mode mode;
} instrument_tools[] = {
    {"trace", {"Trace", "Click the thing whose path it should draw.", tool_place}},
    {"light gate", {"Gate", "Drag a beam across the way that things will go.", tool_line}},
    {"stopwatch",
     {"Timer", "Click to place it, and pick the gates that start and stop it at the right.",
      tool_place}},
    {"force meter",
     {"Force", "Click the thing or the joint whose force it should read.", tool_place_beside}},
    {"protractor",
     {"Angle", "Click the point that a thing swings about, and pick the thing at the right.",
      tool_place, .has_handles = true}},
    {"pressure gauge", {"Gauge", "Drag along a wall that balls will hit.", tool_line}},
};

static const Mode spot_modes[] = {
    {"Single", "Click to place one, or drag to size or aim it as you do.", tool_place,
     .has_handles = true},
    {"Spray", "Hold the button to spray. They never overlap.", tool_spray, .has_brush = true}};

static const Mode segment_modes[] = {
    {"Line", "Drag from one end to the other. Shift snaps the angle.", .press = tool_line},
    {"Corners", "Click corner after corner. Esc or a right click ends them.", .press = tool_chain},
    {"Freehand", "Draw any shape, and it becomes a row of lines.", .press = tool_freehand_lines}};

static const Mode box_modes[] = {
    {"Box", "Drag from one corner to the opposite one.", tool_box, .has_handles = true}};

static const Mode path_modes[] = {
    {"Points", "Click to add a point after the selected one, or on the line to insert one.",
     tool_points, .has_handles = true},
    {"Freehand", "Draw the whole course in one stroke. It replaces the present one.",
     .press = tool_freehand_path}};

static const Mode ground_modes[] = {
    {"Sculpt", "Drag up to raise the ground, or down to dig.", tool_sculpt, .has_brush = true},
    {"Draw", "Draw the ground's new outline over any stretch.", .press = tool_freehand_ground},
    {"Smooth", "Hold the button to wear the ground smooth.", tool_smooth_ground, .has_brush = true},
    {"Points", "Click to add a point, or drag one.", .press = tool_points}};

#define OFFER(table) (*modes = (table), COUNT_OF(table))

int tool_modes(const Editor *editor, const Mode **modes) {
    return tool_modes_of(editor->tool, modes);
}

int tool_modes_of(const Family *tool, const Mode **modes) {
    for (int i = 0; tool && family_is_joint(tool) && i < COUNT_OF(joint_tools); i++) {
        if (strcmp(joint_tools[i].noun, tool->table.noun) == 0) {
            *modes = joint_tools[i].modes;
            return joint_tools[i].count;
        }
    }
    for (int i = 0; tool && i < COUNT_OF(instrument_tools); i++) {
        if (strcmp(instrument_tools[i].noun, tool->table.noun) == 0) {
            *modes = &instrument_tools[i].mode;
            return 1;
        }
    }
    if (tool && family_is_sensor(tool)) {
        return OFFER(sensor_modes);
    }
    if (tool && family_is_body(tool)) {
        return OFFER(body_modes);
    }
    switch (tool ? tool->form : FORM_NONE) {
    case FORM_SPOT:
        *modes = spot_modes;
        return family_is_list(tool) && tool->radius && !family_is_aimed(tool) ? COUNT_OF(spot_modes)
                                                                              : 1;
    case FORM_SEGMENT:
        *modes = segment_modes;
        return family_is_list(tool) ? COUNT_OF(segment_modes) : 1;
    case FORM_BOX:
        return OFFER(box_modes);
    case FORM_PATH:
        return OFFER(path_modes);
    case FORM_GROUND:
        return OFFER(ground_modes);
    default:
        return OFFER(select_modes);
    }
}

const Mode *tool_mode(const Editor *editor) {
    const Mode *modes = NULL;
    tool_modes(editor, &modes);
    return &modes[editor->tool ? editor->modes[editor->tool - editor->draft.families.of]
                               : editor->hand_mode];
}

void tool_set_mode(Editor *editor, int index) {
    if (editor->tool) {
        editor->modes[editor->tool - editor->draft.families.of] = index;
    } else {
        editor->hand_mode = index;
    }
    if (tool_mode(editor)->press == tool_kit) {
        tool_kit_open(editor);
    }
    editor->is_chaining = false;
}

void tool_choose(Editor *editor, const Family *family) {
    editor->tool = family;
    editor->hand_mode = 0;
    editor->tape.is_laid = false;
    editor->is_chaining = false;
    for (int i = 0; family && i < editor->draft.items.count; i++) {
        Item *item = draft_item(&editor->draft, i);
        item->selected = item->family == family && (item->selected || !family_is_list(family));
    }
    if (family) {
        editor_show_selection(editor);
    }
}

// A slip of the finger must not choose a tool that redraws the walls, so lone boxes have no key.
static bool deserves_letter(const Family *family) {
    return family->has_tool && !family->table.no_default &&
           (family_is_list(family) || family->form != FORM_BOX);
}

Key tool_letter(const Editor *editor, const Family *family) {
    const Families *families = &editor->draft.families;
    bool taken[KEY_COUNT] = {0};
    Key letters[MAX_FAMILIES] = {0};
    for (int i = 0; i < COMMAND_COUNT; i++) {
        taken[editor_commands[i].key] |= !editor_commands[i].control;
    }
    // Every tool tries its first letter before any tries its second, and at last the alphabet.
    for (int at = 0; at < NAME_LETTERS + ALPHABET; at++) {
        for (int i = 0; i < families->count; i++) {
            if (letters[i] != KEY_NONE || !deserves_letter(&families->of[i])) {
                continue;
            }
            Caption name = family_caption(&families->of[i]);
            int place = at >= NAME_LETTERS            ? at - NAME_LETTERS
                        : at < (int)strlen(name.text) ? (name.text[at] | 0x20) - 'a'
                                                      : -1;
            if (place >= 0 && place < ALPHABET && !taken[KEY_A + place]) {
                letters[i] = (Key)(KEY_A + place);
                taken[letters[i]] = true;
            }
        }
    }
    return letters[family - families->of];
}

const Item *tool_add(Editor *editor, int index, int count) {
    Draft *draft = &editor->draft;
    if (!draft_open(draft, editor->tool, index, count, &editor->notice)) {
        return NULL;
    }
    draft_reshape(draft);
    selection_clear(draft);
    editor_show_selection(editor);
    selection_add(draft, editor->tool, index, count);
    return selection_add(draft, editor->tool, index, 1);
}
