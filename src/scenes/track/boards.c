#include "scenes/track/boards.h"

#include "scenes/track/championship.h"
#include "scenes/track/drivers.h"
#include "scenes/track/medals.h"
#include "scenes/track/race.h"

#include <stdio.h>

// Points.
#define ROW_HEIGHT 21.0
#define PADDING 8.0

typedef struct Row {
    Color color; // of its dot
    char name[24], value[sizeof(GoalText)];
    Ink ink;
    bool is_marked;
} Row;

typedef struct Board {
    char title[40];
    Row rows[MAX_CARS];
    int count;
    double width, zoom;
} Board;

static void draw_board(const Board *board, const View *view, const Canvas *canvas) {
    double rows = board->count + (board->title[0] != 0);
    double height = rows * ROW_HEIGHT + PADDING;
    double unit = scalar_min(board->zoom * canvas->unit, 0.6 * box_size(view->stage).y / height);
    Box panel = box_at(view->stage.min.x, view->stage.min.y, board->width * unit, height * unit);
    double left = panel.min.x + PADDING * unit, right = panel.max.x - PADDING * unit;
    double y = panel.min.y + (PADDING + ROW_HEIGHT) / 2 * unit;
    draw_box(canvas->list, panel, 8 * unit, canvas_ink(canvas, INK_PANEL));
    if (board->title[0]) {
        draw_text(canvas->list, vec2(left, y),
                  (TextStyle){FONT_BOLD, 12 * unit, canvas_ink(canvas, INK_MUTED), ALIGN_LEFT},
                  board->title);
        y += ROW_HEIGHT * unit;
    }
    for (const Row *row = board->rows; row < board->rows + board->count;
         row++, y += ROW_HEIGHT * unit) {
        Color ink = canvas_ink(canvas, row->ink);
        if (row->is_marked) {
            draw_box(canvas->list,
                     box_grow((Box){{left, y - 6 * unit}, {right, y + 6 * unit}}, 4 * unit),
                     5 * unit, canvas_ink(canvas, INK_CONTROL));
        }
        draw_disc(canvas->list, vec2(left + 6 * unit, y), 6 * unit, darker(row->color, 0.35));
        draw_disc(canvas->list, vec2(left + 6 * unit, y), 5 * unit, row->color);
        draw_text(
            canvas->list, vec2(left + 18 * unit, y),
            (TextStyle){row->is_marked ? FONT_BOLD : FONT_REGULAR, 13 * unit, ink, ALIGN_LEFT},
            row->name);
        draw_text(canvas->list, vec2(right, y), (TextStyle){FONT_MONO, 13 * unit, ink, ALIGN_RIGHT},
                  row->value);
    }
}

static Board medal_board(const Track *track) {
    static const Color metals[] = {HEX(0xc9803f), HEX(0xc4ccd8), HEX(0xffcf33)};
    Board board = {.count = MOST_STARS, .width = 180, .zoom = 1.15};
    int in_reach = medals_in_reach(track);
    for (int stars = MOST_STARS; stars > 0; stars--) {
        Row *row = &board.rows[MOST_STARS - stars];
        *row =
            (Row){color_fade(metals[stars - 1], stars > in_reach ? 0.2 : 1),
                  .ink = stars > in_reach ? INK_MUTED : INK_TEXT, .is_marked = stars == in_reach};
        snprintf(row->name, sizeof row->name, "%s%s", medals_name(stars),
                 stars == 1 ? " (limit)" : "");
        snprintf(row->value, sizeof row->value, "%s", medals_demand(track, stars).text);
    }
    return board;
}

static Row *place_car(Board *board, const Track *track, int index, int place) {
    Row *row = &board->rows[place - 1];
    *row = (Row){drivers_character(index)->color, .ink = INK_TEXT, .is_marked = index == PLAYER};
    snprintf(row->name, sizeof row->name, "%d  %s", place, drivers_name(track, index));
    return row;
}

static Board order_board(const Track *track) {
    Board board = {.count = track->state->cars, .width = 104, .zoom = 1};
    for (int i = 0; i < board.count; i++) {
        place_car(&board, track, i, race_position(track, i));
    }
    return board;
}

static Board standings_board(const Track *track) {
    Board board = {.count = track->state->cars, .width = 180, .zoom = 1.35};
    snprintf(board.title, sizeof board.title, "Standings after race %d of %d",
             track->contest->race + (track->entrants[PLAYER].place > 0),
             track->content->championship.count + 1);
    for (int i = 0; i < board.count; i++) {
        const Entrant *entrant = &track->entrants[i];
        Row *row = place_car(&board, track, i, championship_standing(track, i));
        char gain[16] = "";
        if (entrant->place > 0) {
            snprintf(gain, sizeof gain, "+%d", championship_points(entrant->place));
        }
        snprintf(row->value, sizeof row->value, "%s %3d", gain, (int)entrant->points);
    }
    return board;
}

// A row of lamps for each player, which fill with that player's colour.
static void draw_score(const Track *track, const View *view, const Canvas *canvas) {
    double unit = canvas->unit;
    int lamps = track->content->duel.points;
    Vec2 corner = view->stage.min;
    draw_box(canvas->list, box_at(corner.x, corner.y, (84 + 26 * lamps) * unit, 68 * unit),
             8 * unit, canvas_ink(canvas, INK_PANEL));
    for (int i = PLAYER; i <= SECOND_PLAYER; i++) {
        Color color = drivers_character(i)->color;
        Vec2 start = vec2_along(corner, vec2(12, 20 + 28 * i), unit);
        draw_text(canvas->list, start,
                  (TextStyle){FONT_BOLD, 16 * unit, canvas_ink(canvas, INK_TEXT), ALIGN_LEFT},
                  drivers_name(track, i));
        for (int lamp = 0; lamp < lamps; lamp++) {
            Vec2 center = vec2_along(start, vec2(76 + 26 * lamp, 0), unit);
            draw_ring(canvas->list, center, 9 * unit, 2 * unit, color);
            if (lamp < track->entrants[i].points) {
                draw_disc(canvas->list, center, 9 * unit, color);
            }
        }
    }
}

void boards_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Track *track = track_of(sim);
    bool is_waiting = track->state->idle || track->state->wait > 0;
    if (track->content->has_duel) {
        draw_score(track, view, canvas);
    } else if (track->goal) {
        bool is_between =
            track_is_championship(track) &&
            (track->entrants[PLAYER].place > 0 || (is_waiting && track->contest->race > 0));
        Board board =
            is_between ? standings_board(track)
            : track->state->cars == 1 || (track->state->idle && isfinite(medals_time_limit(track)))
                ? medal_board(track)
                : order_board(track);
        draw_board(&board, view, canvas);
    }
}
