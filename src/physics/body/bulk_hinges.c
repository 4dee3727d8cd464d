// The plain hinges of a mesh go through the kernel, like contacts. Its other joints become rows.
#include "physics/body/bulk.h"

#include <string.h>

// With few enough joints on each body, there is sure to be a colour for it.
static bool is_plain(const BodyWorld *world, const BodyJoint *joint) {
    int neighbours = 0;
    for (int end = 0; end < 2; end++) {
        const RigidBody *body = body_or_ground(world, joint->ends[end]);
        neighbours += body->fixed ? 0 : body->joint_count;
    }
    return joint->kind == JOINT_HINGE && !joint->limited && !joint->motored && joint->breaks == 0 &&
           neighbours <= BULK_COLORS;
}

void bulk_hinges_take(BulkSolver *bulk, Island *island) {
    int kept = 0;
    for (int i = 0; i < island->joint_count; i++) {
        if (is_plain(bulk->world, joint_at(bulk->world, island->joints[i]))) {
            bulk->hinges[bulk->hinge_count++].id = island->joints[i];
        } else {
            island->joints[kept++] = island->joints[i];
        }
    }
    island->joint_count = kept;
}

static int assign_places(BulkSolver *bulk) {
    int starts[BULK_COLORS] = {0}, next = 0;
    memset(bulk->colors_used, 0, (size_t)bulk->slot_count * sizeof(uint64_t));
    for (BulkMember *hinge = bulk->hinges; hinge < bulk->hinges + bulk->hinge_count; hinge++) {
        const BodyJoint *joint = &bulk->world->joints[hinge->id];
        int a = bulk_slot(bulk, joint->ends[0]), b = bulk_slot(bulk, joint->ends[1]);
        hinge->place = bulk_is_free(bulk, a) ? bulk_color(bulk, a, b) : bulk_color(bulk, b, a);
        starts[hinge->place]++;
    }
    for (int color = 0; color < BULK_COLORS; color++) {
        int size = starts[color];
        starts[color] = next;
        next += (size + BULK_LANES - 1) / BULK_LANES * BULK_LANES;
    }
    for (int i = 0; i < bulk->hinge_count; i++) {
        bulk->hinges[i].place = starts[bulk->hinges[i].place]++;
    }
    return next / BULK_LANES;
}

static void fill_lane(BulkSolver *bulk, BulkMember hinge) {
    const BodyJoint *joint = &bulk->world->joints[hinge.id];
    HingeBatch *batch = &bulk->hinge_batches[hinge.place / BULK_LANES];
    int lane = hinge.place % BULK_LANES;
    Vec2 impulse = vec2_scale(vec2(joint->forces[0], joint->forces[1]), bulk->seconds), apart = {0};
    double tension = vec2_length(impulse) * bulk->seconds;
    for (int end = 0; end < 2; end++) {
        const RigidBody *body = body_or_ground(bulk->world, joint->ends[end]);
        int slot = bulk_slot(bulk, joint->ends[end]);
        Vec2 arm = vec2_rotate(joint->anchors[end], body->turn);
        apart = vec2_sub(vec2_add(body->center, arm), apart);
        arm = slot == 0 ? vec2(0, 0) : arm;
        batch->slots[end][lane] = slot;
        batch->arm_x[end][lane] = (float)arm.x;
        batch->arm_y[end][lane] = (float)arm.y;
        bulk->expected[slot][0] += (float)(tension * vec2_taxicab(arm));
    }
    batch->apart_x[lane] = (float)-apart.x;
    batch->apart_y[lane] = (float)-apart.y;
    batch->impulse_x[lane] = (float)impulse.x;
    batch->impulse_y[lane] = (float)impulse.y;
}

void bulk_hinges_load(BulkSolver *bulk) {
    bulk->hinge_batch_count = 0;
    if (bulk->hinge_count == 0) {
        return;
    }
    bulk->hinge_batch_count = assign_places(bulk);
    memset(bulk->hinge_batches, 0, (size_t)bulk->hinge_batch_count * sizeof(HingeBatch));
    memset(bulk->expected, 0, (size_t)bulk->slot_count * sizeof(Quad));
    for (int i = 0; i < bulk->hinge_count; i++) {
        fill_lane(bulk, bulk->hinges[i]);
    }
    // Tension would shake a body faster than the substep can follow, unless it has this inertia.
    for (int slot = 1; slot <= bulk->free_count; slot++) {
        float least = bulk->expected[slot][0];
        if (least * bulk->bodies.shift[slot][3] > 1) {
            bulk->bodies.shift[slot][3] = 1 / least;
        }
    }
    bulk->kernel.prepare_hinges(bulk->hinge_batches, bulk->hinge_batch_count, bulk->bodies);
}

void bulk_hinges_store(const BulkSolver *bulk) {
    for (int i = 0; i < bulk->hinge_count; i++) {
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
