#include "world/lanes/stroke.h"

#include "world/lanes/fit.h"
#include "world/lanes/junctions.h"
#include "world/lanes/network/weave.h"
#include "world/lanes/ring.h"
#include "world/lanes/snap.h"

constexpr int SMOOTHING_ROUNDS = 14;
constexpr float SCRAP_REACH =
    3.5f; // half widths from a ring within which a stroke's ends are only untidiness

static const char TOO_SHORT[] = "Drag further to draw a current.";

typedef struct {
    const Universe *universe;
    Draft *draft;
    bool meets_rock;
    bool retraces; // some of it lies along a current that is there
} Pen;

static bool misses_the_water(const Universe *universe, const Path *path) {
    float wall = universe->physics.water.dish_radius;
    int outside = 0;
    for (int i = 0; i < path->count; i++) {
        outside += vec2_length(path->points[i]) > (wall > 0 ? wall + SNAP_MARGIN : PHYSICS_REACH - 100);
    }
    return 2 * outside > path->count;
}

// One that only grazes it is nudged off.
static bool enters_a_rip(const Universe *universe, const Path *path) {
    const Feature *rip = terrain_first(&universe->terrain, FEATURE_RIP);
    return rip && path_nearest(path, rip->disc.centre).distance < 0.7f * rip->disc.radius;
}

static bool is_near_nucleus(const Universe *universe, Vec2 point) {
    return terrain_near(&universe->terrain, FEATURE_NUCLEUS, point, 2 * SNAP_MARGIN);
}

static bool is_near_lane(const Pen *pen, Vec2 point) {
    float reach = pen->universe->factory.half_width + SNAP_MARGIN;
    return draft_nearest(pen->draft, point, reach, nullptr, &(PathPlace){}) >= 0;
}

static bool snap_to_any_lane(const Pen *pen, Path *path) {
    return snap_to_lane(pen->universe, pen->draft, (Span){0, pen->draft->count}, nullptr, path);
}

// Lanes crowd near the nucleus. A stroke that starts on one is its branch, unless it ends on a loop.
static bool branches_off(const Pen *pen, const Path *path) {
    float half_width = pen->universe->factory.half_width;
    PathPlace place = {};
    int reached = draft_nearest(pen->draft, path_last(path), half_width + SNAP_MARGIN, nullptr, &place);
    return draft_nearest(pen->draft, path->points[0], half_width, nullptr, &place) >= 0 &&
           (reached < 0 || !pen->draft->lanes[reached].path.closed);
}

// Nothing flows out of the nucleus or a mould, so a stroke that starts in one was meant the other way round.
static bool is_backward(const Pen *pen, const Path *path) {
    const Factory *factory = &pen->universe->factory;
    Path ahead = *path, behind = *path;
    path_reverse(&behind);
    if (terrain_near(&pen->universe->terrain, FEATURE_NUCLEUS, path->points[0], 0)) return true;
    if (is_near_nucleus(pen->universe, path->points[0]) && branches_off(pen, path)) return false;
    if (factory->rules.is_mesh || is_near_nucleus(pen->universe, path_last(path)) ||
        snap_to_mould(pen->universe, &ahead))
        return false;
    return is_near_nucleus(pen->universe, path->points[0]) ||
           (snap_to_mould(pen->universe, &behind) && snap_to_any_lane(pen, &ahead));
}

static bool is_a_tip(const Draft *draft, Vec2 point) {
    for (int i = 0; i < draft->count; i++) {
        const Path *lane = &draft->lanes[i].path;
        if (!lane->closed &&
            (vec2_within(lane->points[0], point, 1) || vec2_within(path_last(lane), point, 1)))
            return true;
    }
    return false;
}

static bool mends_a_gap(const Draft *draft, const Path *path) {
    Vec2 start = path->points[0], end = path_last(path);
    return (is_a_tip(draft, start) || is_a_tip(draft, end)) &&
           draft_nearest(draft, start, 1, nullptr, &(PathPlace){}) >= 0 &&
           draft_nearest(draft, end, 1, nullptr, &(PathPlace){}) >= 0 &&
           draft_nearest(draft, vec2_lerp(start, end, 0.5f), JUNCTION_REACH / 2, nullptr, &(PathPlace){}) < 0;
}

static void add_lane(Pen *pen, Path path) {
    const Universe *universe = pen->universe;
    if (is_backward(pen, &path)) path_reverse(&path);
    if (!snap_to_retraced_tip(universe, pen->draft, &path) && !snap_to_nucleus(universe, &path) &&
        !snap_to_mould(pen->universe, &path))
        snap_to_any_lane(pen, &path);
    path_reverse(&path);
    bool starts_on_lane = snap_to_retraced_tip(universe, pen->draft, &path) || snap_to_any_lane(pen, &path);
    if (!starts_on_lane) snap_to_spring(&universe->terrain, &path);
    path_reverse(&path);
    bool is_clear = fit_to_water(universe, &path, SMOOTHING_ROUNDS);

    if (path_length(&path) < (mends_a_gap(pen->draft, &path) ? JUNCTION_REACH : PATH_SHORTEST)) {
        pen->retraces |= starts_on_lane;
        return;
    }
    pen->meets_rock |= !is_clear;
    draft_add(pen->draft, &path, DRAFT_NEW);
}

// Nothing gets past the nucleus. What runs on beyond it is overshoot, unless it goes to another lane.
static void add_open(Pen *pen, Path path) {
    const Feature *nucleus = terrain_first(&pen->universe->terrain, FEATURE_NUCLEUS);
    PathPlace place = nucleus ? path_nearest(&path, nucleus->disc.centre) : (PathPlace){};
    if (!nucleus || pen->universe->factory.rules.is_mesh || place.distance > nucleus->disc.radius) {
        add_lane(pen, path);
        return;
    }
    int middle = path_point_at(&path, place);
    Path sides[2] = {path_slice(&path, 0, middle), path_slice(&path, middle, path.count - 1)};
    path_reverse(&sides[1]);
    bool is_fed[2];
    for (int i = 0; i < 2; i++)
        is_fed[i] =
            !is_near_nucleus(pen->universe, sides[i].points[0]) && is_near_lane(pen, sides[i].points[0]);
    if (!is_fed[0] && !is_fed[1]) is_fed[sides[1].count > sides[0].count] = true;
    for (int i = 0; i < 2; i++) {
        if (is_fed[i]) add_lane(pen, sides[i]);
    }
}

// For what is left of a stroke, and ends on the ring as it was `drawn`: ends it on the `loop` that was made
// of that, which may have slid. Returns whether it is more than a scrap.
static bool join_ring(const Pen *pen, const Path *drawn, const Path *loop, Path *rest) {
    float half_width = pen->universe->factory.half_width, farthest = 0;
    for (int i = 0; i < rest->count; i++)
        farthest = max_float(farthest, path_nearest(drawn, rest->points[i]).distance);
    if (farthest < SCRAP_REACH * half_width) return false;
    while (path_nearest(drawn, path_last(rest)).distance < half_width) rest->count--;
    for (int i = 1; i < rest->count; i++) {
        if (path_nearest(loop, rest->points[i]).distance < half_width) rest->count = i + 1;
    }
    path_end_at(rest, path_nearest(loop, path_last(rest)).position, 2);
    path_resample(rest, rest->points, rest->count, false);
    return true;
}

// Whether its ends meet the two ends of one lane, which then is the rest of the ring.
static bool completes_a_lane(const Pen *pen, const Path *stroke) {
    float reach = pen->universe->factory.half_width;
    Vec2 start = stroke->points[0], end = path_last(stroke);
    for (int i = 0; i < pen->draft->count; i++) {
        const Path *lane = &pen->draft->lanes[i].path;
        Vec2 first = lane->points[0], last = path_last(lane);
        bool meets = (vec2_within(first, start, reach) && vec2_within(last, end, reach)) ||
                     (vec2_within(first, end, reach) && vec2_within(last, start, reach));
        if (meets && !lane->closed) return true;
    }
    return false;
}

static void add_stroke(Pen *pen, const Path *stroke) {
    float touch = min_float(pen->universe->factory.half_width, 6);
    Span points = ring_find(stroke, touch, !completes_a_lane(pen, stroke));
    if (points.end == 0) {
        add_open(pen, *stroke);
        return;
    }
    Path drawn = path_slice(stroke, points.first, points.end - 1);
    drawn.closed = true;
    Path loop = drawn;
    fit_onto_spring(&pen->universe->terrain, &loop);
    pen->meets_rock |= !fit_to_water(pen->universe, &loop, SMOOTHING_ROUNDS);
    draft_add(pen->draft, &loop, DRAFT_NEW);

    Path before = path_slice(stroke, 0, points.first),
         after = path_slice(stroke, points.end - 1, stroke->count - 1);
    path_reverse(&after);
    if (join_ring(pen, &drawn, &loop, &before)) add_open(pen, before);
    if (!join_ring(pen, &drawn, &loop, &after)) return;
    path_reverse(&after);
    add_open(pen, after);
}

// The loose ends that were there snap to the stroke as its own would have to them, so order does not matter.
static void catch_loose_ends(const Pen *pen, int first_new) {
    for (DraftLane *lane = pen->draft->lanes; lane < pen->draft->lanes + first_new; lane++) {
        Path path = lane->path;
        bool caught = false;
        for (int end = 0; end < 2 && !path.closed; end++) {
            int under =
                draft_nearest(pen->draft, path_last(&path), JUNCTION_REACH, &lane->path, &(PathPlace){});
            bool is_under_new_loop = under >= first_new && pen->draft->lanes[under].path.closed;
            caught |= (is_under_new_loop ||
                       snap_is_loose(pen->universe, pen->draft, &lane->path, path_last(&path))) &&
                      snap_to_lane(pen->universe, pen->draft, (Span){first_new, pen->draft->count},
                                   &lane->path, &path);
            path_reverse(&path);
        }
        if (caught && fit_to_water(pen->universe, &path, 2) && path_length(&path) >= PATH_SHORTEST)
            *lane = (DraftLane){path, lane->origin, true};
    }
}

Refusal stroke_draw(Arena scratch, const Universe *universe, const Vec2 *points, int count, Draft *draft) {
    if (count < 2) return TOO_SHORT;
    Path stroke;
    path_resample(&stroke, points, count, false);
    if (path_length(&stroke) < PATH_SHORTEST) return TOO_SHORT;
    if (misses_the_water(universe, &stroke)) {
        draft_add(draft, &stroke, DRAFT_NEW);
        return "That is outside the water.";
    }
    if (enters_a_rip(universe, &stroke)) {
        draft_add(draft, &stroke, DRAFT_NEW);
        return "No current crosses the rip. A ferry can.";
    }
    int first_new = draft->count;
    Pen pen = {.universe = universe, .draft = draft};
    add_stroke(&pen, &stroke);
    if (draft->count == first_new) {
        bool is_long = path_length(&stroke) > 3 * universe->factory.half_width;
        return pen.retraces && is_long ? "There is a current there already." : TOO_SHORT;
    }
    if (pen.meets_rock) return "Rock is in the way.";
    if (universe->factory.rules.is_mesh) return REFUSAL_NONE;
    catch_loose_ends(&pen, first_new);
    weave(scratch, universe, draft);
    return REFUSAL_NONE;
}
