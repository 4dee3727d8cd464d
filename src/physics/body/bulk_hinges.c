// The plain hinges of a mesh go through the kernel, like contacts. Its other joints become rows.
#include "physics/body/bulk.h"

#include <string.h>

void bulk_hinges_take(BulkSolver *bulk, Island *island) {
    int kept = 0;
    for (int i = 0; i < island->joint_count; i++) {
        if (bulk->world->joint_edges[island->joints[i]].plain) {
            bulk->hinges[bulk->hinge_count++].id = island->joints[i];
        } else {
            island->joints[kept++] = island->joints[i];
        }
    }
    island->joint_count = kept;
}

static void fill_lane(const BulkSolver *bulk, BulkMember hinge) {
    const BodyJoint *joint = &bulk->world->joints[hinge.id];
    HingeBatch *batch = &bulk->hinge_batches[hinge.place / BULK_LANES];
    int lane = hinge.place % BULK_LANES;
    Vec2 impulse = vec2_scale(vec2(joint->forces[0], joint->forces[1]), bulk->seconds), apart = {0};
    for (int end = 0; end < 2; end++) {
        const RigidBody *body = body_or_ground(bulk->world, joint->ends[end]);
        int slot = bulk_slot(bulk, joint->ends[end]);
        Vec2 arm = vec2_rotate(joint->anchors[end], body->turn);
        apart = vec2_sub(vec2_add(body->center, arm), apart);
        arm = slot == 0 ? vec2(0, 0) : arm;
        batch->slots[end][lane] = slot;
        batch->arm_x[end][lane] = (float)arm.x;
        batch->arm_y[end][lane] = (float)arm.y;
    }
    batch->apart_x[lane] = (float)-apart.x;
    batch->apart_y[lane] = (float)-apart.y;
    batch->impulse_x[lane] = (float)impulse.x;
    batch->impulse_y[lane] = (float)impulse.y;
    batch->total_x[lane] = batch->total_y[lane] = 0;
}

static void fill_lanes(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int i = first; i < end; i++) {
        fill_lane(bulk, bulk->hinges[i]);
    }
}

static void sum_tensions(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (const HingeBatch *batch = bulk->hinge_batches + first; batch < bulk->hinge_batches + end;
         batch++) {
        for (int lane = 0; lane < BULK_LANES; lane++) {
            float x = batch->impulse_x[lane], y = batch->impulse_y[lane];
            float tension = sqrtf(x * x + y * y) * (float)bulk->seconds;
            for (int side = 0; side < 2; side++) {
                bulk->expected[batch->slots[side][lane]][0] +=
                    tension * (fabsf(batch->arm_x[side][lane]) + fabsf(batch->arm_y[side][lane]));
            }
        }
    }
}

// Tension would shake a body faster than the substep can follow, unless it has this inertia.
static void add_inertia(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int slot = 1 + first; slot <= end; slot++) {
        float least = bulk->expected[slot][0];
        if (least * bulk->bodies.shift[slot][3] > 1) {
            bulk->bodies.shift[slot][3] = 1 / least;
        }
    }
}

static void prepare_batches(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    bulk->kernel.prepare_hinges(bulk->hinge_batches + first, end - first, bulk->bodies);
}

void bulk_hinges_load(BulkSolver *bulk) {
    if (bulk_lay_out(bulk, &bulk->hinge_layout, bulk->hinges, bulk->hinge_count,
                     bulk->world->joint_edges) > 0) {
        for (int k = 0; k < bulk->hinge_layout.batch_count; k++) {
            if (bulk->hinge_layout.members[k] < BULK_LANES) {
                memset(&bulk->hinge_batches[k], 0, sizeof(HingeBatch));
            }
        }
        workers_share(bulk->hinge_count, BODY_GRAIN, fill_lanes, bulk);
        bulk_share(bulk, &bulk->hinge_layout, sum_tensions);
        workers_share(bulk->free_count, SLOT_GRAIN, add_inertia, bulk);
        bulk_share(bulk, &bulk->hinge_layout, prepare_batches);
    }
}

static void solve_forward(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    bulk->kernel.solve_hinges(bulk->hinge_batches + first, end - first, 1, bulk->bodies,
                              bulk->pass);
}

static void solve_backward(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    BulkPass pass = bulk->pass;
    pass.share = 0; // the kick is counted once
    bulk->kernel.solve_hinges(bulk->hinge_batches + end - 1, end - first, -1, bulk->bodies, pass);
}

// There and back, because one way alone lets waves grow as they cross the mesh.
void bulk_hinges_solve(BulkSolver *bulk) {
    bulk_share(bulk, &bulk->hinge_layout, solve_forward);
    bulk_share_backward(bulk, &bulk->hinge_layout, solve_backward);
}

static void store_hinges(void *context, int first, int end) {
    const BulkSolver *bulk = context;
    for (int i = first; i < end; i++) {
        BodyJoint *joint = &bulk->world->joints[bulk->hinges[i].id];
        const HingeBatch *batch = &bulk->hinge_batches[bulk->hinges[i].place / BULK_LANES];
        int lane = bulk->hinges[i].place % BULK_LANES;
        joint->forces[0] = batch->impulse_x[lane] / bulk->seconds;
        joint->forces[1] = batch->impulse_y[lane] / bulk->seconds;
        joint->on_a = vec2(batch->total_x[lane], batch->total_y[lane]);
        joint->on_b = vec2_scale(joint->on_a, -1);
        joint->size = vec2_length(joint->on_a);
        joint->torque = 0;
    }
}

void bulk_hinges_store(BulkSolver *bulk) {
    workers_share(bulk->hinge_count, BODY_GRAIN, store_hinges, bulk);
}
