// Keeps each part's bounds, and the trees that find parts by them.
#pragma once

#include "physics/body/part_tree.h"

BroadPhase *broad_phase_create(Store *store, const BodyWorld *world);

// A body has come or gone, or a fixed one has been disturbed.
void broad_phase_regroup(BodyWorld *world);

// A fixed body has started or stopped.
void broad_phase_change_layer(BodyWorld *world);

// The bodies that are disturbed or not in LAYER_STILL, in order of id.
const int32_t *broad_phase_movers(const BodyWorld *world, int *count);

// The fixed ones among them.
const int32_t *broad_phase_fixed_movers(const BodyWorld *world, int *count);

// Sets a body's travel and slack from its motion, and then its bounds.
void broad_phase_predict(BodyWorld *world, int id);

// The same in two parts: any thread may do the first for a body, and the second follows them all.
void broad_phase_predict_apart(const BodyWorld *world, int id);
void broad_phase_collect(BodyWorld *world);

// Makes its bounds hold its travel and slack.
void broad_phase_fit(BodyWorld *world, int id);

// Has its pairs dropped and found again, because what it may collide with has changed.
void broad_phase_renew(BodyWorld *world, int id);

// A guest is about to take this part, which may never have been used.
void broad_phase_expect_guest(BodyWorld *world, int part, bool is_new);

// Renews the order of the guests' tree, if it is due. That is state, so only a tick may call it.
void broad_phase_sort(BodyWorld *world);

const PartTree *broad_phase_tree(const BodyWorld *world, Layer layer);

// Grows a part's bounds to hold `box`.
void broad_phase_cover(BodyWorld *world, int index, Box box);
