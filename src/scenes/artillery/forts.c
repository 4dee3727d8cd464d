#include "scenes/artillery/forts.h"

const BlockTraits block_traits[BLOCK_MATERIAL_COUNT] = {
    [BLOCK_WOOD] = {1, 0.7, 80, CUE_KNOCK},    [BLOCK_STONE] = {2.5, 0.8, 200, CUE_THUD},
    [BLOCK_ICE] = {0.9, 0.15, 30, CUE_KNOCK},  [BLOCK_CRATE] = {0.7, 0.7, 10, CUE_KNOCK},
    [BLOCK_POWDER] = {0.8, 0.7, 8, CUE_KNOCK},
};

// A block of a design, by the middle of its foot. One of wood takes the fort's material.
typedef struct Piece {
    double x, y, width, height;
    BlockMaterial material;
} Piece;

// clang-format off
#define STOREY(x, y) {(x) - 5, y, 2, 8}, {(x) + 5, y, 2, 8}, {x, (y) + 8, 14, 1.5}
#define CRATE(x, y) {x, y, 4.5, 4.5, BLOCK_CRATE}
#define KEG(x, y) {x, y, 3.6, 4.4, BLOCK_POWDER}
#define TURRET(x) {x, 0, 6, 6}, {x, 6, 6, 6}, {x, 12, 6, 6}, {x, 18, 9, 2},                        \
                  {(x) - 3.5, 20, 2, 2.5}, {(x) + 3.5, 20, 2, 2.5}

// Each ends at the first piece with no width.
static const Piece designs[][MOST_FORT_BLOCKS] = {
    {STOREY(0, 0), STOREY(0, 9.5), KEG(0, 0), CRATE(0, 9.5)},
    {{0, 0, 6, 5}, {0, 5, 5.5, 5}, {0, 10, 5, 5}, {0, 15, 4.5, 5}, CRATE(0, 20)},
    {{-9, 0, 2, 11}, {9, 0, 2, 11}, {0, 11, 23, 1.5}, {0, 12.5, 15, 1.5}, {0, 14, 7, 1.5},
     CRATE(-3, 0), KEG(3, 0)},
    {STOREY(0, 0), STOREY(0, 9.5), STOREY(0, 19), KEG(0, 0), CRATE(0, 9.5), CRATE(0, 28.5)},
    {{-15, 0, 1.8, 18}, {-5, 0, 1.8, 18}, {5, 0, 1.8, 18}, {15, 0, 1.8, 18}, CRATE(-15, 18),
     CRATE(15, 18), KEG(10, 0)},
    {{-10, 0, 4, 7}, {0, 0, 4, 7}, {10, 0, 4, 7}, {-6.25, 7, 12.5, 1.5}, {6.25, 7, 12.5, 1.5},
     {-5, 8.5, 3, 7}, {5, 8.5, 3, 7}, {0, 15.5, 14, 1.5}, KEG(-5, 0), CRATE(5, 0), CRATE(0, 8.5)},
    {TURRET(-14), TURRET(14), STOREY(0, 0), STOREY(0, 9.5), STOREY(0, 19), KEG(0, 0), CRATE(0, 9.5),
     CRATE(-14, 20), CRATE(14, 20)},
};
// clang-format on

static const char *const design_names[] = {"tower",    "wall",   "hut",    "spire",
                                           "dominoes", "temple", "castle", NULL};
static const char *const material_names[] = {"wood", "stone", "ice", "crate", "powder", NULL};
static const char *const masonry_names[] = {"wood", "stone", "ice", NULL};

static const Field block_rows[] = {
    {KEY(Block, box), AS_EXTENT, .initial = {0, 0, 4, 4}, .essential = true,
     .help = "The room that it fills."},
    {KEY(Block, material), AS_CHOICE(material_names),
     .help = "Ice is brittle and stone is tough. A crate is a target, and powder explodes."},
    {KEY(Block, angle), .of_run = true, AS_NUMBER(-180, 180, "°"),
     .help = "How far it has turned about its middle."},
    {KEY(Block, vel), .of_run = true, .type = FIELD_VECTOR, .max = LIMIT_SPEED, .unit = "m/s",
     .help = "Its velocity."},
    {KEY(Block, spin), .of_run = true, AS_NUMBER(-LIMIT_SPIN, LIMIT_SPIN, "°/s"),
     .help = "How fast it turns."},
    {KEY(Block, damage), .of_run = true, AS_INT(0, 1000), .help = "The damage that it has taken."},
    {KEY(Block, fuse), .of_run = true, AS_INT(0, 1000), .unit = "ticks",
     .help = "Until it explodes, once lit."},
};
const FieldTable block_table = {"block", TABLE_OF(Block, block_rows)};

static const Field fort_rows[] = {
    {KEY(Fort, pos), AS_POSITION,
     .help = "Where it is. The ground is levelled, and it is built there."},
    {KEY(Fort, design), AS_CHOICE(design_names), .help = "Its shape."},
    {KEY(Fort, material), AS_CHOICE(masonry_names), .help = "What it is built of."},
    {KEY(Fort, size), AS_NUMBER(0.5, 3, NULL), .initial = {1},
     .help = "As a multiple of the usual."},
    {KEY(Fort, crates), .type = FIELD_BOOL, .help = "It holds crates, which are targets."},
    {KEY(Fort, powder), .type = FIELD_BOOL,
     .help = "It holds a keg of powder, unless it is a wall."},
    {KEY(Fort, built), .type = FIELD_BOOL, .of_run = true,
     .help = "What is left of it is among the `blocks`. The next round builds it again."},
};
const FieldTable fort_table = {"fort", TABLE_OF(Fort, fort_rows)};

int fort_blocks(const Fort *fort, double floor, Block blocks[MOST_FORT_BLOCKS]) {
    int count = 0;
    for (const Piece *piece = designs[fort->design]; piece->width > 0; piece++) {
        if ((piece->material == BLOCK_CRATE && !fort->crates) ||
            (piece->material == BLOCK_POWDER && !fort->powder)) {
            continue;
        }
        blocks[count++] = (Block){
            box_at(fort->pos.x + fort->size * (piece->x - piece->width / 2),
                   floor + fort->size * piece->y, fort->size * piece->width,
                   fort->size * piece->height),
            .material = piece->material == BLOCK_WOOD ? fort->material : (int32_t)piece->material};
    }
    return count;
}

Box fort_bounds(const Fort *fort, double floor) {
    Block blocks[MOST_FORT_BLOCKS];
    Box bounds = box_empty();
    for (int i = fort_blocks(fort, floor, blocks) - 1; i >= 0; i--) {
        bounds = box_join(bounds, blocks[i].box);
    }
    return bounds;
}
