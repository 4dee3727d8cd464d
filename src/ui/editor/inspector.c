// The column at the right, with a page for the selection, one for the scene, one for its lesson
// and one for its goal.
#include "ui/editor/sheet.h"

#include "ui/card.h"
#include "ui/editor/tools.h"

#include <stdio.h>
#include <string.h>

#define TABS_HEIGHT 40.0
#define KIT_HEIGHT 112.0

static void draw_follow_switch(Sheet *sheet, const Item *item) {
    Draft *draft = &sheet->editor->draft;
    const FieldTable *content = draft->document->kind->content;
    Row row = {content, field_find(content, "follow"), {&draft->document->content, 1, 0}};
    if (!row.field) {
        return;
    }
    const char *followed = *(char **)field_in(row.field, draft->document->content);
    bool is_on = followed && item_name(item) && strcmp(followed, item_name(item)) == 0;
    Box line = sheet_line(sheet);
    label_draw(sheet->ui, line, LABEL_BODY, "Follow with the camera");
    if (controls_switch(sheet->ui, line, is_on)) {
        int index = is_on ? REFER_TO_NOTHING : (int)(item - draft_item(draft, 0));
        request_make(sheet->editor, (Request){REQUEST_REFER, index, .row = row});
    }
}

// What is worth knowing or changing about one thing, and is no key of its own.
static void draw_measures(Sheet *sheet, const Item *item) {
    Editor *editor = sheet->editor;
    if (gauge_line(&editor->draft)) {
        sheet_rows(sheet, &reading_table, (Targets){&(void *){&editor->gauge.shown}, 1, 0});
    }
    if (family_is_solid(item->family)) {
        double mass = editor_free_mass(editor, item);
        Box heading = box_at(sheet->room.min.x, sheet->room.min.y - SHEET_ROW,
                             box_size(sheet->room).x, SHEET_ROW);
        if (mass > 0) {
            label_format(sheet->ui, heading, LABEL_FIGURE, "%.4g kg", mass);
        }
        draw_follow_switch(sheet, item);
    }
}

static void draw_family(Sheet *sheet, const Family *family, List *records) {
    const Draft *draft = &sheet->editor->draft;
    int index = 0;
    records->count = 0;
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        if (item->selected && item->family == family) {
            list_append(records, (const void *)&item->record, sizeof item->record);
            index = item->index;
        }
    }
    if (records->count == 0) {
        return;
    }
    char heading[80];
    Caption noun = caption_of(family->table.noun);
    if (records->count > 1) {
        snprintf(heading, sizeof heading, "%s × %d", noun.text, records->count);
    } else {
        snprintf(heading, sizeof heading, family_is_list(family) ? "%s %d" : "%s", noun.text,
                 index);
    }
    sheet_heading(sheet, heading);
    if (selection_only(draft)) {
        draw_measures(sheet, selection_only(draft));
    }
    // What is changed most comes first.
    Targets targets = {records->items, records->count, 0};
    const Field *material = field_find(&family->table, "material");
    if (material) {
        sheet_row(sheet, &(Row){&family->table, material, targets});
    }
    for (const Field *row = family->table.rows; row < family->table.rows + family->table.count;
         row++) {
        if (row != material) {
            sheet_row(sheet, &(Row){&family->table, row, targets});
        }
    }
}

static void draw_selection(Sheet *sheet) {
    const Families *families = &sheet->editor->draft.families;
    List records = {0};
    for (int i = 0; i < families->count; i++) {
        draw_family(sheet, &families->of[i], &records);
    }
    list_free(&records);
}

static void draw_scene(Sheet *sheet) {
    static const char *const headings[DOCUMENT_SECTIONS] = {"About", "Rules", "Contents"};
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(sheet->editor->draft.document, i);
        sheet_heading(sheet, headings[i]);
        for (int r = 0; r < section.table->count; r++) {
            const Field *field = &section.table->rows[r];
            if (field != draft_goal(&sheet->editor->draft) && field->table != &lesson_table) {
                sheet_row(sheet, &(Row){section.table, field, {&section.record, 1, 0}});
            }
        }
    }
}

static void draw_goal(Sheet *sheet) {
    Document *document = sheet->editor->draft.document;
    const Field *goal = draft_goal(&sheet->editor->draft);
    bool is_level = document_is_level(document);
    sheet_heading(sheet, "Goal");
    sheet_note(sheet, goal->help);
    Box line = sheet_line(sheet);
    label_draw(sheet->ui, line, LABEL_BODY, "Make it a level");
    Row row = {document->kind->content, goal, {&document->content, 1, 0}};
    if (controls_switch(sheet->ui, line, is_level)) {
        row_set_given(sheet, &row, !is_level);
    }
    if (is_level) {
        sheet_rows(sheet, goal->table, (Targets){&document->content, 1, goal->offset});
    }
}

static void draw_lesson(Sheet *sheet) {
    Document *document = sheet->editor->draft.document;
    Section head = document_section(document, 0);
    Row row = {head.table, field_find(head.table, "lesson"), {&head.record, 1, 0}};
    sheet_heading(sheet, "Lesson");
    sheet_note(sheet, row.field->help);
    Box line = sheet_line(sheet);
    label_draw(sheet->ui, line, LABEL_BODY, "Make it a lesson");
    if (controls_switch(sheet->ui, line, document->head.has_lesson)) {
        row_set_given(sheet, &row, !document->head.has_lesson);
    }
    if (document->head.has_lesson) {
        sheet_note(sheet, "A path such as balls.0.mass names a key of the scene, and balls.0.pos.1 "
                          "measures a height. Point at a row for its help.");
        sheet_rows(sheet, &lesson_table, (Targets){&head.record, 1, row.field->offset});
    }
}

static void draw_kits(Sheet *sheet) {
    const Kits *kits = sheet->editor->setup.kits;
    Ui *ui = sheet->ui;
    sheet_heading(sheet, "Kits");
    Box row = sheet->room;
    for (int i = 0; i < kits->of.count; i++) {
        const char *title = kits_at(kits, i)->document->head.title;
        row = i % 2 == 0 ? ui_cut_top(&sheet->room, KIT_HEIGHT) : row;
        Box box = box_grow(ui_cut_left(&row, box_size(sheet->room).x / 2), -4);
        if (ui_button(ui, box, false)) {
            request_make(sheet->editor, (Request){REQUEST_KIT, i});
        }
        tip_offer(sheet->editor, ui, box, kits_at(kits, i)->document->head.hint, NULL);
        card_draw(&(Card){kits_at(kits, i)->sim, title ? title : ""}, i == sheet->editor->kit.index,
                  ui, box, ui_pixels(ui, sheet->window));
    }
    ui_cut_top(&sheet->room, 6);
    sheet_note(sheet, "To add your own, select some things and press “Save as kit”.");
}

typedef void Page(Sheet *sheet);

static Page *page_of(const Editor *editor) {
    bool has_selection = selection_count(&editor->draft) > 0;
    return tool_mode(editor)->press == tool_kit           ? draw_kits
           : has_selection && !editor->inspector.on_scene ? draw_selection
           : editor->inspector.on_lesson                  ? draw_lesson
           : editor->inspector.on_goal                    ? draw_goal
                                                          : draw_scene;
}

static void draw_tabs(Editor *editor, Ui *ui, Box row) {
    const struct {
        const char *text;
        Page *page;
        bool is_open;
    } tabs[] = {{"Selection", draw_selection, selection_count(&editor->draft) > 0},
                {"Scene", draw_scene, true},
                {"Lesson", draw_lesson, true},
                {"Goal", draw_goal, true}};
    int count = draft_goal(&editor->draft) ? 4 : 3;
    double width = box_size(row).x / count;
    Page *current = page_of(editor);
    for (int i = 0; i < count; i++) {
        Box tab = ui_cut_left(&row, width);
        if (tabs[i].is_open && ui_button(ui, tab, tabs[i].page == current)) {
            editor->inspector.on_scene = i > 0;
            editor->inspector.on_goal = i > 0 ? i == 3 : editor->inspector.on_goal;
            editor->inspector.on_lesson = i > 0 ? i == 2 : editor->inspector.on_lesson;
            editor->inspector.scroller.offset = 0;
            if (current == draw_kits) {
                request_make(editor, (Request){REQUEST_TOOL});
            }
        }
        label_draw(ui, tab, label_at(tabs[i].is_open ? LABEL_BODY : LABEL_QUIET, ALIGN_CENTER),
                   tabs[i].text);
    }
}

static void draw_run_switch(Sheet *sheet) {
    Inspector *inspector = &sheet->editor->inspector;
    if (sheet->hid_run_keys || inspector->shows_run) {
        ui_cut_top(&sheet->room, 8);
        Box line = sheet_line(sheet);
        label_draw(sheet->ui, line, LABEL_QUIET, "Show the keys of a saved run");
        inspector->shows_run ^= controls_switch(sheet->ui, line, inspector->shows_run);
    }
}

void inspector_draw(Editor *editor, Ui *ui, Box column) {
    Inspector *inspector = &editor->inspector;
    Typing *typing = &editor->typing;
    ui_panel(ui, column, 0);
    Box gutter = ui_cut_right(&column, UI_GAP);
    ui_cut_left(&column, UI_GAP);
    Box tabs = ui_inset(ui_cut_top(&column, TABS_HEIGHT), 0, 6);
    draw_tabs(editor, ui, tabs);
    Scrolling scrolling = scroller_begin(&inspector->scroller, ui, column, gutter);
    Sheet sheet = {editor, ui, scrolling.page, column,
                   .wanted_cell = typing->hop ? typing->cell + typing->hop : -1};
    typing->hop = 0;
    if (inspector->wants_text && !editor->gesture.is_active) {
        inspector->wants_text = false;
        sheet.wanted_cell = 0;
    }
    page_of(editor)(&sheet);
    draw_run_switch(&sheet);
    inspector->scroller.height = sheet.room.min.y - scrolling.page.min.y + UI_GAP;
    scroller_end(&inspector->scroller, ui, &scrolling);
}
