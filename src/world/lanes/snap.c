#include "world/lanes/snap.h"

#include "world/lanes/junctions.h"
#include "world/lanes/keepers.h"

constexpr float AIMED_MARGIN = 9; // in place of SNAP_MARGIN, for an end that points at the thing
constexpr float FARTHEST =
    6; // half widths from a lane, as in the middle of a loop, beyond which no end is meant for it
constexpr float OVERSHOOT = 3.2f; // half widths that a stroke may run on past a lane

static bool points_at(const Path *path, Vec2 place) {
    Vec2 heading = vec2_unit(vec2_sub(path_last(path), path->points[max_int(path->count - 3, 0)]));
    return vec2_dot(heading, vec2_unit(vec2_sub(place, path_last(path)))) > 0.5f;
}

bool snap_to_nucleus(const Universe *universe, Path *path) {
    const Feature *nucleus =
        terrain_near(&universe->terrain, FEATURE_NUCLEUS, path_last(path), 2 * SNAP_MARGIN);
    if (!nucleus) return false;
    Disc disc = nucleus->disc;
    while (path->count > 1 && disc_holds(disc, path_last(path))) path->count--;
    // Lanes that each stop short of the middle do not run into one another.
    float offset = universe->factory.rules.is_mesh ? 0 : 0.45f * disc.radius;
    path_end_at(path, vec2_along(disc.centre, vec2_unit(vec2_sub(path_last(path), disc.centre)), offset), 0);
    return true;
}

bool snap_to_mould(const Universe *universe, Path *path) {
    const Factory *factory = &universe->factory;
    Disc intake = {};
    if (!keepers_intake_near(universe, path_last(path), SNAP_MARGIN, &intake)) return false;
    // A large mould lies over lanes that have other business.
    bool is_meant = vec2_within(intake.centre, path_last(path), 2 * SNAP_MARGIN) ||
                    factory_nearest_current(factory, path_last(path), factory->half_width + SNAP_MARGIN, -1,
                                            &(PathPlace){}) < 0;
    if (is_meant) path_end_at(path, intake.centre, 3);
    return is_meant;
}

bool snap_to_spring(const Terrain *terrain, Path *path) {
    const Feature *spring = terrain_near(terrain, FEATURE_SPRING, path_last(path), SNAP_MARGIN);
    if (spring) path_end_at(path, spring->disc.centre, 3);
    return spring;
}

// Moves `place` to an end of the lane, if one is within `reach` of it.
static bool move_to_tip(const Path *lane, float reach, Vec2 *place) {
    bool is_last = vec2_distance2(path_last(lane), *place) < vec2_distance2(lane->points[0], *place);
    Vec2 tip = is_last ? path_last(lane) : lane->points[0];
    if (lane->closed || !vec2_within(tip, *place, reach)) return false;
    *place = tip;
    return true;
}

static bool is_at_tip(const Path *lane, Vec2 point, float reach) {
    Vec2 place = path_nearest(lane, point).position;
    return move_to_tip(lane, reach, &place);
}

static bool is_on(const Factory *factory, const Path *lane, Vec2 point) {
    return path_nearest(lane, point).distance <= factory->half_width;
}

static bool encircles(const Path *loop, Vec2 point) {
    float turned = 0;
    for (int i = 0; i < loop->count && loop->closed; i++)
        turned += turn_between(vec2_sub(loop->points[i], point), vec2_sub(path_segment_end(loop, i), point));
    return fabsf(turned) > PI;
}

// The last point of the path that lies on the lane, if what follows it is only overshoot; otherwise -1.
static int find_parting(const Factory *factory, const Path *path, const Path *lane, float overshoot) {
    bool ends_on_it = is_on(factory, lane, path_last(path));
    if (factory->rules.is_mesh) return ends_on_it ? path->count - 1 : -1;
    // A lane that crossed the loop that it belongs to would drain it.
    if ((ends_on_it || encircles(lane, path_last(path))) && !encircles(lane, path->points[0]) &&
        !is_on(factory, lane, path->points[0])) {
        for (int point = 1; point < path->count; point++) {
            if (encircles(lane, path->points[point])) return point;
        }
    }
    if (ends_on_it) return path->count - 1;
    float beyond = factory->half_width / 2;
    for (int point = path->count - 2; point >= path->count / 2; point--) {
        beyond += vec2_distance(path->points[point], path->points[point + 1]);
        if (beyond > overshoot) break;
        // A stroke that passes a lane's end has not overshot it.
        if (is_on(factory, lane, path->points[point]))
            return is_at_tip(lane, path->points[point], 2 * JUNCTION_REACH) ? -1 : point;
    }
    return -1;
}

// The point at which the path's last meeting with the lane began, however far it then ran along or across it.
// -1 if they have not met lately.
static int find_meeting(const Factory *factory, const Path *path, const Path *lane, float overshoot) {
    int parting = find_parting(factory, path, lane, overshoot), point = parting;
    while (point > 0 && !is_at_tip(lane, path->points[point], 0.01f) &&
           is_on(factory, lane, path->points[point - 1]))
        point--;
    return point > 0 || parting == path->count - 1 ? point
                                                   : -1; // a short branch has not overshot its own lane
}

// Whether a stroke's end that misses the lane by `distance` was still meant for it.
static bool is_meant_for(const Factory *factory, const Path *path, const Path *lane, PathPlace place,
                         float overshoot) {
    if (place.distance < factory->half_width + SNAP_MARGIN) return true;
    if (factory->rules.is_mesh || place.distance > FARTHEST * factory->half_width) return false;
    bool is_aimed = place.distance < factory->half_width + AIMED_MARGIN && points_at(path, place.position);
    return is_aimed || find_meeting(factory, path, lane, overshoot) >= 0;
}

static bool starts_somewhere(const Universe *universe, const Draft *draft, const Path *own, Vec2 start) {
    float reach = universe->factory.half_width + SNAP_MARGIN;
    for (int i = 0; i < draft->count; i++) {
        const Path *lane = &draft->lanes[i].path;
        if (lane != own && (path_nearest(lane, start).distance < reach || encircles(lane, start)))
            return true;
    }
    return terrain_near(&universe->terrain, FEATURE_NUCLEUS, start, 2 * SNAP_MARGIN) ||
           keepers_intake_near(universe, start, 0, &(Disc){});
}

bool snap_to_lane(const Universe *universe, const Draft *draft, Span lanes, const Path *own, Path *path) {
    // A line that is loose at both ends was meant to cross what it crosses.
    bool may_overshoot = starts_somewhere(universe, draft, own, path->points[0]);
    const Factory *factory = &universe->factory;
    float overshoot = may_overshoot ? OVERSHOOT * factory->half_width : factory->half_width + SNAP_MARGIN;
    const Path *nearest = nullptr;
    PathPlace place = {.distance = INFINITY};
    for (int i = lanes.first; i < lanes.end; i++) {
        const Path *lane = &draft->lanes[i].path;
        PathPlace found = path_nearest(lane, path_last(path));
        if (found.distance >= place.distance || !is_meant_for(factory, path, lane, found, overshoot))
            continue;
        nearest = lane;
        place = found;
    }
    if (!nearest) return false;
    int meeting = find_meeting(factory, path, nearest, overshoot);
    if (meeting >= 0) {
        place = path_nearest(nearest, path->points[meeting]);
        path->count = meeting + 1;
    }
    move_to_tip(nearest, 2 * JUNCTION_REACH, &place.position);
    path_end_at(path, place.position, 2);
    return true;
}

bool snap_is_loose(const Universe *universe, const Draft *draft, const Path *lane, Vec2 end) {
    return !lane->closed && !terrain_near(&universe->terrain, FEATURE_NUCLEUS, end, 0) &&
           !keepers_intake_near(universe, end, 0, &(Disc){}) &&
           draft_nearest(draft, end, JUNCTION_REACH, lane, &(PathPlace){}) < 0;
}

// The point at which the path comes onto the lane over its `tip`, to stay on it to the end; or -1.
static int find_overlap(const Factory *factory, const Path *path, const Path *lane, Vec2 tip) {
    PathPlace place = path_nearest(path, tip);
    int first = path_point_at(path, place);
    if (place.distance > factory->half_width || first == 0) return -1;
    if (first > path->count - 3) return first;
    for (int point = first + 1; point < path->count; point++) {
        if (path_nearest(lane, path->points[point]).distance > factory->half_width + SNAP_MARGIN) return -1;
    }
    Vec2 onward = vec2_sub(path_nearest(lane, path->points[first + 2]).position, tip);
    return vec2_length(onward) > PATH_SPACING ? first : -1;
}

bool snap_to_retraced_tip(const Universe *universe, const Draft *draft, Path *path) {
    for (int i = 0; i < 2 * draft->count; i++) {
        const Path *lane = &draft->lanes[i / 2].path;
        Vec2 tip = i % 2 ? path_last(lane) : lane->points[0];
        int first = find_overlap(&universe->factory, path, lane, tip);
        if (first < 0 || !snap_is_loose(universe, draft, lane, tip)) continue;
        path->count = first + 1;
        path_end_at(path, tip, 2);
        return true;
    }
    return false;
}
