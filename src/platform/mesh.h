// Turns shapes into triangles for a GPU. Edges are anti-aliased by a feather: a band whose alpha
// falls to nothing as the draw list's coverage does. A zeroed Mesh is empty and owns its memory;
// a shape that finds none is left out.
#pragma once

#include "draw/list.h"

#include <SDL.h>

typedef struct Mesh {
    List vertices;    // of SDL_Vertex
    List indices;     // of int, three to a triangle
    SDL_FPoint white; // a place in the texture that is opaque white, which shapes use
} Mesh;

// For all but text and clips.
void mesh_add_shape(Mesh *mesh, const DrawList *list, const Shape *shape);

// Shows the part `source` of the texture at `target`, tinted.
void mesh_add_image(Mesh *mesh, SDL_FRect target, SDL_FRect source, Color tint);

void mesh_free(Mesh *mesh);
