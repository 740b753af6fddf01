#include "world/lanes/stroke.h"

#include "world/lanes/junctions.h"

#include <string.h>

constexpr float SHORTEST = 7;
constexpr float SHORTEST_LOOP = 34;
constexpr float WIDEST_SLIDING_LOOP = 34; // in radius; a wider one has other business
constexpr float SNAP_MARGIN = 4;
constexpr int SMOOTHING_ROUNDS = 14;
constexpr int CLEARING_ROUNDS = 12;

static void keep_points(Path *path, int first, int end) {
    memmove(path->points, path->points + first, (size_t)(end - first) * sizeof(Vec2));
    path->count = end - first;
}

static void reverse(Path *path) {
    for (int i = 0, j = path->count - 1; i < j; i++, j--) {
        Vec2 point = path->points[i];
        path->points[i] = path->points[j];
        path->points[j] = point;
    }
}

// A hand that draws a circle stops short of its start, or runs past it. Either way, the loop lies between
// the early point and the late point that come nearest each other.
static void close_if_nearly_closed(Path *path) {
    float length = path_length(path);
    float least = clamp(0.2f * length, 6, 20);
    Span loop = {};
    for (int early = 0; early <= path->count / 4; early++) {
        for (int late = path->count - 1; late >= path->count * 2 / 3; late--) {
            float gap = vec2_distance(path->points[early], path->points[late]);
            float round = length * (float)(late - early) / (float)(path->count - 1);
            if (gap >= least || round + gap < SHORTEST_LOOP || gap > 0.3f * round) continue;
            least = gap;
            loop = (Span){early, late + 1};
        }
    }
    if (loop.end == 0) return;
    keep_points(path, loop.first, loop.end);
    path->closed = true;
}

// A ring drawn around a spring was meant to feed from it, so it slides over until it does.
static void slide_onto_spring(const Terrain *terrain, Path *loop) {
    Vec2 middle = path_middle(loop);
    float radius = path_length(loop) / TAU;
    const Feature *spring = terrain_near(terrain, FEATURE_SPRING, middle, radius);
    if (!spring || radius > WIDEST_SLIDING_LOOP) return;
    PathPlace nearest = path_nearest(loop, spring->disc.centre);
    if (nearest.distance < 0.6f * spring->disc.radius) return;
    // From dead centre it could slide any way. Outward leaves the inner water free for branches.
    if (vec2_within(middle, spring->disc.centre, 0.3f * radius)) {
        nearest = path_nearest(loop, vec2_along(middle, vec2_unit(middle), -radius));
    }
    Vec2 slide = vec2_sub(spring->disc.centre, nearest.position);
    for (int i = 0; i < loop->count; i++) loop->points[i] = vec2_add(loop->points[i], slide);
}

// Ends the path at `anchor`, dropping the points that dawdle within `reach` of it.
static void end_at(Path *path, Vec2 anchor, float reach) {
    while (path->count > 1 && vec2_within(path_last(path), anchor, reach)) path->count--;
    path->count = min_int(path->count + 1, PATH_MAX_POINTS);
    path->points[path->count - 1] = anchor;
}

static bool end_on_current(const Factory *factory, Path *path, bool is_start) {
    PathPlace place = {};
    int index =
        factory_nearest_current(factory, path_last(path), factory->half_width + SNAP_MARGIN, -1, &place);
    if (index < 0) return false;
    const Path *other = &factory->currents[index].path;

    // It joins where it first meets the other lane, however far it then ran along or across it.
    while (path->count > 2) {
        PathPlace earlier = path_nearest(other, path->points[path->count - 2]);
        if (earlier.distance > factory->half_width) break;
        place = earlier;
        path->count--;
    }
    Vec2 tip = is_start ? path_last(other) : other->points[0];
    bool carries_on = !other->closed && vec2_within(place.position, tip, 2 * JUNCTION_REACH);
    end_at(path, carries_on ? tip : place.position, 2);
    return true;
}

static bool end_in_nucleus(const Universe *universe, Path *path) {
    const Terrain *terrain = &universe->terrain;
    float offset = universe->factory.rules.passes_through_nucleus ? 0 : 0.45f;
    const Feature *nucleus = terrain_near(terrain, FEATURE_NUCLEUS, path_last(path), 2 * SNAP_MARGIN);
    if (!nucleus) return false;
    Disc disc = nucleus->disc;
    while (path->count > 1 && disc_holds(disc, path_last(path))) path->count--;
    end_at(path,
           vec2_along(disc.centre, vec2_unit(vec2_sub(path_last(path), disc.centre)), offset * disc.radius),
           0);
    return true;
}

static bool end_in_mould(const Factory *factory, Path *path) {
    for (int i = 0; i < factory->mould_count; i++) {
        const Mould *mould = &factory->moulds[i];
        if (mould->awake || !vec2_within(mould->position, path_last(path), 2 * SNAP_MARGIN)) continue;
        end_at(path, mould->position, 3);
        return true;
    }
    return false;
}

static void snap_ends(const Universe *universe, Path *path) {
    const Factory *factory = &universe->factory;
    const Terrain *terrain = &universe->terrain;
    // Nothing flows out of the nucleus, so a stroke that starts there was meant the other way round.
    if (terrain_near(terrain, FEATURE_NUCLEUS, path->points[0], 0)) reverse(path);
    if (!end_in_nucleus(universe, path) && !end_in_mould(factory, path)) end_on_current(factory, path, false);
    reverse(path);
    const Feature *spring = terrain_near(terrain, FEATURE_SPRING, path_last(path), SNAP_MARGIN);
    if (!end_on_current(factory, path, true) && spring) end_at(path, spring->disc.centre, 3);
    reverse(path);
}

// Nudges the path off rock and inside the wall. Returns how deep the worst point lay.
static float make_way(const Universe *universe, Path *path) {
    const Physics *physics = &universe->physics;
    float clearance = 0.7f * universe->factory.half_width;
    float wall = physics->water.dish_radius > 0 ? physics->water.dish_radius : PHYSICS_REACH - 100;
    float deepest = 0;
    for (int i = 0; i < path->count; i++) {
        Vec2 *point = &path->points[i];
        *point = vec2_limit(*point, max_float(wall - clearance, 1));
        for (int r = 0; r < physics->obstacle_count; r++) {
            Disc rock = physics->obstacles[r];
            if (!vec2_within(*point, rock.centre, rock.radius + clearance)) continue;
            float depth = rock.radius + clearance - vec2_distance(*point, rock.centre);
            deepest = max_float(deepest, depth);
            *point = vec2_along(*point, vec2_unit(vec2_sub(*point, rock.centre)), min_float(depth, 0.8f));
        }
    }
    return deepest;
}

static bool misses_the_water(const Universe *universe, const Path *path) {
    float wall = universe->physics.water.dish_radius;
    int outside = 0;
    for (int i = 0; i < path->count; i++) {
        outside += vec2_length(path->points[i]) > (wall > 0 ? wall + SNAP_MARGIN : PHYSICS_REACH - 100);
    }
    return 2 * outside > path->count;
}

Refusal stroke_shape(const Universe *universe, const Vec2 *points, int count, Path *path) {
    static const char TOO_SHORT[] = "Drag further to draw a current.";
    *path = (Path){};
    if (count < 2) return TOO_SHORT;
    path_resample(path, points, count, false);
    if (path_length(path) < SHORTEST) return TOO_SHORT;
    if (misses_the_water(universe, path)) return "That is outside the water.";

    close_if_nearly_closed(path);
    if (path->closed) {
        slide_onto_spring(&universe->terrain, path);
    } else {
        snap_ends(universe, path);
    }
    path_resample(path, path->points, path->count, path->closed);
    path_smooth(path, SMOOTHING_ROUNDS);
    for (int round = 0; round < CLEARING_ROUNDS && make_way(universe, path) > 0.1f; round++)
        path_smooth(path, 1);
    path_resample(path, path->points, path->count, path->closed);

    if (make_way(universe, path) > 0.5f * universe->factory.half_width) return "Rock is in the way.";
    return path_length(path) < SHORTEST ? TOO_SHORT : REFUSAL_NONE;
}
