#include "parts/wiring/follower.h"

#define EASING 0.08      // the share of the way that it closes in a tick
#define LEAD_SECONDS 0.5 // it looks ahead by this much travel, which also makes up for the easing
#define ASPECT (9.0 / 16)

static Box box_lerp(Box from, Box to, double share) {
    return (Box){vec2_lerp(from.min, to.min, share), vec2_lerp(from.max, to.max, share)};
}

static Box box_about(Vec2 center, Vec2 half) {
    return box_centered(center, half);
}

// The middle of a shot that is no farther than this share of its own half size from the thing.
static Vec2 keep_near(Vec2 center, Vec2 thing, Vec2 half, double share) {
    return box_clamp(box_about(thing, vec2_scale(half, share)), center);
}

// It keeps within the scene where it can, and shows the void only to keep the thing in sight.
static Box wanted_shot(const Follower *follow, Whereabouts thing) {
    Vec2 half = vec2(follow->width / 2, follow->width / 2 * ASPECT);
    Vec2 spare = vec2_sub(vec2_scale(box_size(follow->whole), 0.5), half);
    Box room =
        box_about(box_center(follow->whole), vec2(positive_part(spare.x), positive_part(spare.y)));
    Vec2 center = box_clamp(room, keep_near(vec2_along(thing.center, thing.vel, LEAD_SECONDS),
                                            thing.center, half, 0.5));
    return box_about(keep_near(center, thing.center, half, 0.75), half);
}

Follower follower_create(Store *store, const Arena *arena, const WiringContent *content,
                         bool shows_whole) {
    const SceneHead *head = &arena->sim->document->head;
    Follower follow = {arena, names_find(&arena->names, content->follow),
                       head->has_view ? head->view : arena->frame, content->follow_width,
                       store_picture(store, 2 * sizeof(Box))};
    Whereabouts thing = machine_locate(arena->machine, follow.thing);
    follow.shots[0] = follow.shots[1] =
        thing.is_there && !shows_whole ? wanted_shot(&follow, thing) : follow.whole;
    return follow;
}

void follower_step(const Follower *follow, bool shows_whole) {
    Whereabouts thing = machine_locate(follow->arena->machine, follow->thing);
    Box last = follow->shots[0] = follow->shots[1];
    if (shows_whole && follow->thing.type != PART_NONE) {
        follow->shots[1] = box_lerp(last, follow->whole, 2 * EASING);
    } else if (thing.is_there) {
        Box eased = box_lerp(last, wanted_shot(follow, thing), EASING);
        Vec2 half = vec2_scale(box_size(eased), 0.5);
        // However fast it goes, it stays in sight; but a jump back to its start is eased.
        bool was_in_sight = box_contains(last, vec2_along(thing.center, thing.vel, -TICK_SECONDS));
        follow->shots[1] =
            was_in_sight ? box_about(keep_near(box_center(eased), thing.center, half, 0.95), half)
                         : eased;
    }
}

Box follower_frame(const Follower *follow, double blend) {
    return box_lerp(follow->shots[0], follow->shots[1], blend);
}
