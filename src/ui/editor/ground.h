// The ground: a list of Vec2 whose x never decreases, level past its ends and at y = 0 when empty.
#pragma once

#include "ui/editor/draft.h"

// NULL in a kind that has none.
const List *ground_of(const Draft *draft);

// How many points lie at or left of `x`.
int ground_points_up_to(const List *ground, double x);
double ground_height(const List *ground, double x);

// Where a thing's centre would be if it stood on the ground.
Vec2 ground_foot(const List *ground, const Item *item);
