// How the things that are not rocks look: pods, mines and crystals. Units are metres, and `now` is
// in ticks, with a fraction.
#pragma once

#include "scenes/laser/rock.h"

#define BLAST_RADII 7.0 // how far a mine's blast reaches

void pod_draw(const Rock *pod, double now, const Canvas *canvas);
void mine_draw(const Rock *mine, bool is_lit, double now, const Canvas *canvas);
void crystal_draw(const Rock *crystal, double now, const Canvas *canvas);
