// The palette of tools: a tile for each, in groups.
#include "ui/editor/commands.h"
#include "ui/editor/icons.h"
#include "ui/editor/parts.h"
#include "ui/editor/tools.h"

#include <string.h>

#define SHORTEST_TILE 35.0 // any less, and the icon runs into the name
#define TALLEST_TILE 52.0
#define MARGIN 6.0
#define HEADING_HEIGHT 22.0
#define NAME_HEIGHT 15.0

enum {
    MOST_TILES = 2 * MAX_FAMILIES,
    ROOMY_TILES = 18 // more than these take a fourth column
};

static const Label name_label = {FONT_REGULAR, 10.5, INK_TEXT, ALIGN_CENTER};

typedef enum Group {
    GROUP_HAND,
    GROUP_SHAPES,
    GROUP_JOINTS,
    GROUP_THINGS,
    GROUP_INSTRUMENTS,
    GROUP_SCENE,
    GROUP_COUNT
} Group;

static const struct {
    const char *heading;
    Ink ink;
} groups[GROUP_COUNT] = {{NULL, INK_TEXT},      {"Shapes", INK_ORANGE},      {"Joints", INK_BLUE},
                         {"Things", INK_GREEN}, {"Instruments", INK_YELLOW}, {"Scene", INK_MUTED}};

typedef struct Tile {
    const Family *family;
    Caption name;
    const char *help;
    const Mode *mode; // NULL when it is the tool in whatever mode
    int index;        // of that mode
    Group group;
} Tile;

typedef struct Tiles {
    Tile of[MOST_TILES];
    int count, in_group[GROUP_COUNT];
} Tiles;

static Group group_of(const Family *family, bool has_bodies) {
    if (!family) {
        return GROUP_HAND;
    }
    bool is_shape = family_is_solid(family) || strcmp(family->table.noun, "slope") == 0;
    return !family_is_list(family)                   ? GROUP_SCENE
           : family->table.is_instrument             ? GROUP_INSTRUMENTS
           : family_is_joint(family) && family->name ? GROUP_JOINTS
           : has_bodies && is_shape                  ? GROUP_SHAPES
                                                     : GROUP_THINGS;
}

// A tile has room for one short word.
static Caption tile_name(const Family *family) {
    static const char *const words[][2] = {{"light gate", "Gate"},      {"stopwatch", "Timer"},
                                           {"force meter", "Force"},    {"protractor", "Angle"},
                                           {"pressure gauge", "Gauge"}, {"energy meter", "Energy"}};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcmp(family->table.noun, words[i][0]) == 0) {
            return caption_of(words[i][1]);
        }
    }
    return family_caption(family);
}

static void add_tiles(Tiles *tiles, const Editor *editor, const Family *family) {
    const Mode *modes = NULL;
    int count = tool_modes_of(family, &modes);
    bool has_bodies = families_body(&editor->draft.families);
    Group group = group_of(family, has_bodies);
    count -= !family && !has_bodies; // kits are made of bodies
    for (int i = 0; i < (modes->is_tile ? count : 1) && tiles->count < MOST_TILES; i++) {
        tiles->of[tiles->count++] =
            family && !modes->is_tile
                ? (Tile){family, tile_name(family), family->field->help, NULL, i, group}
                : (Tile){family, caption_of(modes[i].label), modes[i].hint, &modes[i], i, group};
        tiles->in_group[group]++;
    }
}

static void draw_tile(Editor *editor, Ui *ui, Box box, const Tile *tile) {
    const Family *family = tile->family;
    bool is_current = editor->tool == family && (!tile->mode || tile->mode == tool_mode(editor));
    Key letter = tile->index > 0 ? KEY_NONE
                 : family        ? tool_letter(editor, family)
                                 : editor_commands[COMMAND_SELECT].key;
    Caption name = tile->name;
    if (is_current) {
        ui_fill(ui, box, 7, color_fade(ui_ink(ui, INK_ACCENT), 0.8));
        ui_fill(ui, box_grow(box, -1.2), 6, ui_ink(ui, INK_CONTROL));
    }
    if (ui_button(ui, box_grow(box, -1.2), is_current)) {
        request_make(editor,
                     (Request){REQUEST_TOOL, tile->index, tile->mode != NULL, .family = family});
    }
    tip_offer(editor, ui, box, tile->help, letter == KEY_NONE ? NULL : key_name(letter).text);
    if (ui_hovers(ui, box)) {
        // Beside the palette, where it hides no tool.
        editor->tip.about = (Box){{0, box.min.y}, {TOOL_LIST_WIDTH - UI_GAP, box.min.y + UI_ROW}};
    }
    ui_cut_bottom(&box, 2);
    if (label_width(ui, name_label, name.text) > box_size(box).x + 2) {
        name.text[strcspn(name.text, " ")] = '\0';
    }
    label_draw(ui, ui_inset(ui_cut_bottom(&box, NAME_HEIGHT), -1, 0), name_label, name.text);
    icon_draw(ui, vec2_add(box_center(box), vec2(0, 1.5)), name.text, family,
              ui_ink(ui, groups[tile->group].ink));
}

static Tiles find_tiles(const Editor *editor) {
    const Families *families = &editor->draft.families;
    const Family *body = families_body(families);
    Tiles tiles = {0};
    add_tiles(&tiles, editor, NULL);
    if (body) {
        add_tiles(&tiles, editor, body);
    }
    for (int i = 0; i < families->count; i++) {
        if (families->of[i].has_tool && &families->of[i] != body) {
            add_tiles(&tiles, editor, &families->of[i]);
        }
    }
    return tiles;
}

static void draw_groups(Editor *editor, Ui *ui, const Tiles *tiles, int columns, double height,
                        Box column) {
    double width = box_size(column).x / columns;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        if (tiles->in_group[group] > 0 && groups[group].heading) {
            label_draw(ui, ui_inset(ui_cut_top(&column, HEADING_HEIGHT), 7, 0),
                       (Label){FONT_BOLD, 11, INK_MUTED, ALIGN_LEFT}, groups[group].heading);
        }
        Box row = column;
        for (int i = 0, shown = 0; i < tiles->count; i++) {
            if (tiles->of[i].group == group) {
                row = shown++ % columns == 0 ? ui_cut_top(&column, height) : row;
                draw_tile(editor, ui, ui_cut_left(&row, width), &tiles->of[i]);
            }
        }
    }
}

void tool_list_draw(Editor *editor, Ui *ui, Box column) {
    Tiles tiles = find_tiles(editor);
    int columns = tiles.count > ROOMY_TILES ? 4 : 3;
    int rows = 0;
    double fixed = 2 * MARGIN;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        rows += (tiles.in_group[group] + columns - 1) / columns;
        fixed += tiles.in_group[group] > 0 && groups[group].heading ? HEADING_HEIGHT : 0;
    }
    double height = scalar_clamp((box_size(column).y - fixed) / rows, SHORTEST_TILE, TALLEST_TILE);
    editor->palette.height = floor(fixed + rows * height);
    ui_panel(ui, column, 0);
    Box gutter = ui_cut_right(&column, 5);
    ui_cut_left(&column, 5);
    Scrolling scrolling = scroller_begin(&editor->palette, ui, column, gutter);
    draw_groups(editor, ui, &tiles, columns, height, box_shift(scrolling.page, vec2(0, MARGIN)));
    scroller_end(&editor->palette, ui, &scrolling);
}
