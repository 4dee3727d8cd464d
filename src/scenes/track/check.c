// The rules across the keys of a track scene.
#include "scenes/track/hooks.h"

static bool is_in_order(const Medals *medals) {
    return medals->gold <= medals->silver && medals->silver <= medals->bronze;
}

// What makes no sense in a level's goal, or NULL.
static const char *goal_flaw(const TrackContent *content) {
    const TrackGoal *goal = &content->goal;
    if (content->venue.waypoints.count == 0) {
        return "a level needs waypoints to race along";
    }
    if (!goal->has_times && !goal->has_places && goal->marks.count == 0) {
        return "give \"times\" for a time trial, or \"places\" for a race";
    }
    if (!content->closed && goal->laps > 1) {
        return "a stage is driven once, so its laps must be 1";
    }
    if (goal->has_times && !is_in_order(&goal->times)) {
        return "the times must not shorten from gold to silver to bronze";
    }
    if (goal->has_places && !is_in_order(&goal->places)) {
        return "the places must not improve from gold to silver to bronze";
    }
    if (goal->has_places && content->rivals == 0) {
        return "a race for places needs rivals";
    }
    return goal->has_places && goal->places.bronze > content->rivals + 1
               ? "bronze's place is beyond the last car: add rivals, or lower it"
               : NULL;
}

static bool has_length(const Venue *venue) {
    const Waypoint *waypoints = venue->waypoints.items;
    for (int i = 1; i < venue->waypoints.count; i++) {
        if (vec2_distance(waypoints[i].pos, waypoints[0].pos) > CENTERLINE_ROUNDING) {
            return true;
        }
    }
    return false;
}

static bool check_championship(const TrackContent *content, Fault *fault) {
    const TrackGoal *goal = &content->goal;
    const LaterRace *races = content->championship.items;
    int count = content->championship.count;
    if (content->has_contest && content->contest.race > count) {
        return fault_set(fault, "contest", -1, "its race is past the last of the championship");
    }
    if (count > 0 &&
        (!content->has_goal || !goal->has_places || goal->has_times || goal->marks.count > 0)) {
        return fault_set(fault, "championship", -1,
                         "a championship needs a goal with \"places\", and no times or marks");
    }
    if (count > 0 && !content->closed) {
        return fault_set(fault, "championship", -1, "a championship is run on closed circuits");
    }
    for (int i = 0; i < count; i++) {
        if (!has_length(&races[i].venue)) {
            return fault_set(fault, "championship", i,
                             "a race needs at least two different waypoints");
        }
    }
    return true;
}

static bool check_duel(const TrackContent *content, Fault *fault) {
    if (!content->has_duel) {
        return !content->has_second_car ||
               fault_set(fault, "second_car", -1, "only a \"duel\" has a second player");
    }
    if (content->has_goal || content->rivals > 0) {
        return fault_set(fault, "duel", -1,
                         "a duel is for two cars alone, with no goal and no rivals");
    }
    return (content->closed && has_length(&content->venue)) ||
           fault_set(fault, "duel", -1, "a duel needs a closed circuit");
}

bool track_check(const Document *document, Fault *fault) {
    const TrackContent *content = document->content;
    const char *flaw = content->has_goal ? goal_flaw(content) : NULL;
    if (flaw) {
        return fault_set(fault, "goal", -1, "%s", flaw);
    }
    if (!goal_check_marks(&content->goal.marks, document->kind->counters, fault)) {
        return false;
    }
    if (content->rival_cars.count > content->rivals) {
        return fault_set(fault, "rival_cars", content->rivals, "there are only %d rivals",
                         content->rivals);
    }
    if (content->venue.waypoints.count > 0 && !has_length(&content->venue)) {
        return fault_set(fault, "waypoints", -1, "a track needs at least two different waypoints");
    }
    return check_championship(content, fault) && check_duel(content, fault);
}
