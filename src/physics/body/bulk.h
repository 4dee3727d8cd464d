// Takes large islands through a tick. Their contacts are damped springs in single precision, on
// displacements within the tick, with one pass of Gauss-Seidel in each substep. They are laid out
// by colour, so that a colour's batches can be solved in any order or at once.
#pragma once

#include "physics/body/bulk_kernel.h"
#include "physics/body/islands.h"

enum {
    BULK_COLORS = 64 // a contact that finds none of them free has a batch to itself
};

// A contact's place: its batch times BULK_LANES, plus its lane.
typedef struct BulkContact {
    int32_t pair, place;
} BulkContact;

struct BulkSolver {
    BodyWorld *world;
    BulkKernel kernel;
    BulkBodies bodies;
    Quad *expected;             // the motion after the kick alone
    Quad *nudge;                // a displacement that takes overlaps apart
    int32_t *ids, *slot_of;     // slot 0 stands for every fixed body that is still
    int slot_count, free_count; // the free bodies are in slots 1 to `free_count`
    uint64_t *colors_used;
    bool *rammed; // driven so far into another that it is to be swept
    BulkContact *contacts;
    int contact_count;
    BulkBatch *batches;
    int batch_count, batch_room;
    int32_t *bouncers, *rollers, *overlaps; // contacts
    int bouncer_count, roller_count, overlap_count;
    double seconds; // of a substep
};

BulkSolver *bulk_create(Store *store, BodyWorld *world);

// Steps every island whose method is METHOD_BULK or METHOD_MESH.
void bulk_step(BodyWorld *world, Island *islands, int count);

// ---- bulk_contacts.c

// Colours the contacts, and fills the batches from their pairs.
void bulk_contacts_load(BulkSolver *bulk);
void bulk_contacts_store(BulkSolver *bulk);

// The few contacts that need more than the kernel gives, one at a time.
void bulk_contacts_bounce(BulkSolver *bulk);
void bulk_contacts_resist_rolling(BulkSolver *bulk, BulkPass pass);
void bulk_contacts_separate(BulkSolver *bulk);
