// Takes large islands through a tick. Their contacts are damped springs in single precision, on
// displacements within the tick, with one pass of Gauss-Seidel in each substep. They are laid out
// by colour, so that a colour's batches can be solved in any order or at once.
#pragma once

#include "physics/body/bulk_kernel.h"
#include "physics/body/islands.h"
#include "system/workers.h"

#include <stdatomic.h>

enum {
    SLOT_GRAIN = 1024
};

// A pair or a hinge, and its place: its batch times BULK_LANES, plus its lane.
typedef struct BulkMember {
    int32_t id, place;
} BulkMember;

// A point's overlap that is being taken apart, between two slots.
typedef struct Separation {
    int32_t a, b;
    float normal_x, normal_y, lever_a, lever_b, mass, wanted;
} Separation;

// Batches in order of colour.
typedef struct BulkLayout {
    uint8_t *members, *traits; // by batch: how many lanes are used, and its BatchTraits
    int batch_count, run_count;
    struct {
        int end;        // the batch after its last
        bool is_shared; // one large colour, none of whose members holds a fixed body
    } runs[BULK_COLORS + 1];
} BulkLayout;

struct BulkSolver {
    BodyWorld *world;
    BulkKernel kernel;
    BulkBodies bodies;
    Quad *expected;             // the motion after the kick alone
    Quad *nudge;                // a displacement that takes overlaps apart
    int32_t *ids, *slot_of;     // slot 0 stands for every fixed body that is still
    int slot_count, free_count; // the free bodies are in slots 1 to `free_count`
    uint64_t *colors_used, fixed_colors;
    atomic_bool *rammed; // driven so far into another, or off its path, that it is to be swept
    bool *is_carrier;    // a body with joints that are solved directly
    BulkMember *contacts;
    int contact_count;
    BulkContacts lanes;
    BulkLayout contact_layout, hinge_layout;
    int batch_room;
    uint8_t *needs;                        // by contact: what more than the kernel gives
    int32_t *bouncers, *rollers, *carried; // contacts
    int32_t *first_separation;             // by contact
    int bouncer_count, roller_count, carried_count, separation_count;
    Separation *separations;
    BulkMember *hinges;
    HingeBatch *hinge_batches;
    int hinge_count;
    int substeps;
    double seconds; // of each
    BulkPass pass;
};

static inline int bulk_slot(const BulkSolver *bulk, int id) {
    const RigidBody *body = body_or_ground(bulk->world, id);
    return body->fixed && !body_moves(body) ? 0 : bulk->slot_of[id];
}

BulkSolver *bulk_create(Store *store, BodyWorld *world);

// Steps every island whose method is METHOD_BULK or METHOD_MESH.
void bulk_step(BodyWorld *world, Island *islands, int count);

// ---- bulk_layout.c

BulkLayout bulk_layout_create(Store *store, int batches);

// Colours the members by their edges, and places them. Gives how many there was room for.
int bulk_lay_out(BulkSolver *bulk, BulkLayout *layout, BulkMember *members, int count,
                 const GraphEdge *edges);

// Does the job for every batch, colour by colour, with `bulk` as its context.
void bulk_share(BulkSolver *bulk, const BulkLayout *layout, WorkerJob *job);
// The same, with the last colour first. The job must go backward too.
void bulk_share_backward(BulkSolver *bulk, const BulkLayout *layout, WorkerJob *job);

// ---- bulk_hinges.c

// Takes a mesh's plain hinges off its list of joints.
void bulk_hinges_take(BulkSolver *bulk, Island *island);
void bulk_hinges_load(BulkSolver *bulk);
void bulk_hinges_solve(BulkSolver *bulk);
void bulk_hinges_store(BulkSolver *bulk);

// ---- bulk_contacts.c

// Colours the contacts, and fills the batches from their pairs.
void bulk_contacts_load(BulkSolver *bulk);
void bulk_contacts_solve(BulkSolver *bulk);
void bulk_contacts_store(BulkSolver *bulk);
void bulk_contacts_separate(BulkSolver *bulk);

// ---- bulk_materials.c

void bulk_contacts_bounce(BulkSolver *bulk);
void bulk_contacts_start_rolling(BulkSolver *bulk);
void bulk_contacts_resist_rolling(BulkSolver *bulk, BulkPass pass);
