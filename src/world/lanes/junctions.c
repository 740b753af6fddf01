#include "world/lanes/junctions.h"

#include "base/memory.h"
#include "base/random.h"

constexpr int MAX_JUNCTIONS = 512;  // past this, a scribble's further crossings merely collide
constexpr float CLEAR_OF_ENDS = 7;  // a lane that dips over another as it joins it is not crossing it
constexpr int DUCKING_SEGMENTS = 2; // at the start of every branch
constexpr float OVERLAP = 9;        // between the centre lines of two lanes whose riders meet

static void add(Factory *factory, Junction junction) {
    if (factory->junction_count == MAX_JUNCTIONS) return;
    if (factory->junction_count % 16 == 0) MEMORY_RESIZE(factory->junctions, factory->junction_count + 16);
    factory->junctions[factory->junction_count++] = junction;
    factory->currents[junction.from].has_junction[junction.from_segment] = true;
}

static void find_outlet(Factory *factory, int index) {
    Current *current = &factory->currents[index];
    PathPlace place = {};
    current->outlet = current->path.closed ? -1
                                           : factory_nearest_current(factory, path_last(&current->path),
                                                                     JUNCTION_REACH, index, &place);
    current->outlet_segment = place.segment;
    if (current->outlet < 0) return;

    // Two lanes that end at one spot, such as the nucleus, do not flow into each other.
    const Path *other = &factory->currents[current->outlet].path;
    if (!other->closed && vec2_within(path_last(other), place.position, JUNCTION_REACH)) current->outlet = -1;
}

static void find_parent(Factory *factory, int index) {
    Current *current = &factory->currents[index];
    current->parent = -1;
    if (current->path.closed) return;
    PathPlace place = {};
    int parent = -1;
    float reach = JUNCTION_REACH;
    for (int i = 0; i < factory->current_count; i++) {
        const Current *other = &factory->currents[i];
        // A sibling that leaves from the same spot is no parent.
        if (i == index || (!other->path.closed &&
                           vec2_within(other->path.points[0], current->path.points[0], JUNCTION_REACH)))
            continue;
        PathPlace found = path_nearest(&other->path, current->path.points[0]);
        if (found.distance >= reach) continue;
        reach = found.distance;
        place = found;
        parent = i;
    }
    if (parent < 0) return;
    current->parent = parent;

    // A lane that carries on from another's end takes everything, through that one's outlet.
    const Current *from = &factory->currents[parent];
    if (from->outlet == index && vec2_within(path_last(&from->path), place.position, JUNCTION_REACH)) return;
    add(factory,
        (Junction){.from = parent, .from_segment = place.segment, .to = index, .position = place.position});
}

static bool segments_cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d, Vec2 *at) {
    Vec2 first = vec2_sub(b, a);
    Vec2 second = vec2_sub(d, c);
    float turn = vec2_cross(first, second);
    if (fabsf(turn) < 1e-6f) return false;
    float along_first = vec2_cross(vec2_sub(c, a), second) / turn;
    float along_second = vec2_cross(vec2_sub(c, a), first) / turn;
    *at = vec2_along(a, first, along_first);
    return along_first >= 0 && along_first < 1 && along_second >= 0 && along_second < 1;
}

static bool is_near_an_end(const Path *path, Vec2 point) {
    return !path->closed && (vec2_within(path->points[0], point, CLEAR_OF_ENDS) ||
                             vec2_within(path_last(path), point, CLEAR_OF_ENDS));
}

static Box bounds_of(const Path *path) {
    Box bounds = {path->points[0], path->points[0]};
    for (int i = 1; i < path->count; i++) {
        bounds = (Box){vec2_min(bounds.low, path->points[i]), vec2_max(bounds.high, path->points[i])};
    }
    return bounds;
}

static bool segment_misses(Box bounds, Vec2 a, Vec2 b) {
    return max_float(a.x, b.x) < bounds.low.x || min_float(a.x, b.x) > bounds.high.x ||
           max_float(a.y, b.y) < bounds.low.y || min_float(a.y, b.y) > bounds.high.y;
}

static void find_crossings(Factory *factory, int older, int younger, Box younger_bounds) {
    const Path *a = &factory->currents[older].path;
    const Path *b = &factory->currents[younger].path;
    for (int i = 0; i < path_segments(a) && factory->junction_count < MAX_JUNCTIONS; i++) {
        if (segment_misses(younger_bounds, a->points[i], path_segment_end(a, i))) continue;
        for (int j = 0; j < path_segments(b); j++) {
            Vec2 at = {};
            if (!segments_cross(a->points[i], path_segment_end(a, i), b->points[j], path_segment_end(b, j),
                                &at))
                continue;
            if (is_near_an_end(a, at) || is_near_an_end(b, at)) continue;
            add(factory, (Junction){true, older, i, younger, j, at, -1});
            add(factory, (Junction){true, younger, j, older, i, at, -1});
        }
    }
}

// From one end of a lane, and for as long as it lies on the lane that it joins there: the segments up to the
// last that runs against that one.
static void duck_by_junction(Current *current, const Path *joined, int end, int step) {
    for (int segment = end; segment >= 0 && segment < path_segments(&current->path); segment += step) {
        PathPlace place = path_nearest(joined, current->path.points[segment]);
        if (place.distance > OVERLAP) return;
        if (vec2_dot(path_direction(&current->path, segment), path_direction(joined, place.segment)) > -0.4f)
            continue;
        for (int under = end; under != segment + step; under += step) current->ducks[under] = true;
    }
}

// Where a lane comes back to cross or graze itself, as a figure of eight does.
static void duck_under_itself(Current *current) {
    constexpr int NEIGHBOURS = 6;
    const Path *path = &current->path;
    for (int late = NEIGHBOURS; late < path_segments(path); late++) {
        int first = path->closed ? max_int(late + NEIGHBOURS - path->count, 0) : 0;
        for (int early = first; early <= late - NEIGHBOURS; early++)
            current->ducks[late] |= vec2_within(path->points[early], path->points[late], OVERLAP);
    }
}

// Those that turn off duck under those that go on, or every fork would be a traffic jam.
static void find_ducking(const Factory *factory, Current *current) {
    for (int segment = 0; segment < PATH_MAX_POINTS; segment++)
        current->ducks[segment] = current->parent >= 0 && segment < DUCKING_SEGMENTS;
    if (current->parent >= 0) duck_by_junction(current, &factory->currents[current->parent].path, 0, 1);
    if (current->outlet >= 0)
        duck_by_junction(current, &factory->currents[current->outlet].path, path_segments(&current->path) - 1,
                         -1);
    duck_under_itself(current);
}

void junctions_find(Factory *factory) {
    factory->junction_count = 0;
    factory->layout = 0;
    for (int i = 0; i < factory->current_count; i++) {
        Current *current = &factory->currents[i];
        current->length = path_length(&current->path);
        u64 points =
            archive_checksum((const u8 *)current->path.points, (size_t)current->path.count * sizeof(Vec2));
        factory->layout = hash_pair(factory->layout, points + current->path.closed);
        for (int segment = 0; segment < PATH_MAX_POINTS; segment++) current->has_junction[segment] = false;
    }
    for (int i = 0; i < factory->current_count; i++) find_outlet(factory, i);
    for (int i = 0; i < factory->current_count; i++) find_parent(factory, i);
    for (int i = 0; i < factory->current_count; i++) find_ducking(factory, &factory->currents[i]);
    for (int younger = 1; younger < factory->current_count; younger++) {
        Box bounds = bounds_of(&factory->currents[younger].path);
        for (int older = 0; older < younger; older++) find_crossings(factory, older, younger, bounds);
    }
    for (int i = 0; i < factory->junction_count; i++) factory->junctions[i].keeper = -1;
}
