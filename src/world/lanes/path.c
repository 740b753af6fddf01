#include "world/lanes/path.h"

#include "physics/physics.h"

static float polyline_length(const Vec2 *points, int count, bool closed) {
    float length = closed ? vec2_distance(points[count - 1], points[0]) : 0;
    for (int i = 1; i < count; i++) length += vec2_distance(points[i - 1], points[i]);
    return length;
}

float path_length(const Path *path) { return polyline_length(path->points, path->count, path->closed); }

Vec2 path_middle(const Path *path) {
    Vec2 sum = {};
    for (int i = 0; i < path->count; i++) sum = vec2_add(sum, path->points[i]);
    return vec2_scale(sum, 1 / (float)path->count);
}

PathPlace path_nearest(const Path *path, Vec2 point) {
    PathPlace nearest = {.distance = INFINITY};
    for (int segment = 0; segment < path_segments(path); segment++) {
        Vec2 from = path->points[segment];
        Vec2 to = path_segment_end(path, segment);
        Vec2 position = vec2_lerp(from, to, segment_share(from, to, point));
        float distance2 = vec2_distance2(position, point);
        if (distance2 < nearest.distance) nearest = (PathPlace){segment, position, distance2};
    }
    nearest.distance = sqrtf(nearest.distance);
    return nearest;
}

int path_point_at(const Path *path, PathPlace place) {
    float share =
        segment_share(path->points[place.segment], path_segment_end(path, place.segment), place.position);
    return (place.segment + (share > 0.5f)) % path->count;
}

Path path_slice(const Path *path, int first, int last) {
    Path slice = {.count = last - first + 1};
    assert(slice.count <= PATH_MAX_POINTS);
    for (int i = 0; i < slice.count; i++) slice.points[i] = path->points[(first + i) % path->count];
    return slice;
}

void path_reverse(Path *path) {
    for (int i = 0, j = path->count - 1; i < j; i++, j--) {
        Vec2 point = path->points[i];
        path->points[i] = path->points[j];
        path->points[j] = point;
    }
}

void path_end_at(Path *path, Vec2 anchor, float reach) {
    while (path->count > 1 && vec2_within(path_last(path), anchor, reach)) path->count--;
    path->count = min_int(path->count + 1, PATH_MAX_POINTS);
    path->points[path->count - 1] = anchor;
}

void path_resample(Path *path, const Vec2 *points, int count, bool closed) {
    float length = polyline_length(points, count, closed);
    int segments = (int)clamp(roundf(length / PATH_SPACING), closed ? 3 : 1, PATH_MAX_POINTS - 1);
    int last_edge = closed ? count - 1 : count - 2;
    Path even = {.count = closed ? segments : segments + 1, .closed = closed};

    int edge = 0;
    float passed = 0; // the length of the edges before `edge`
    for (int i = 0; i < even.count; i++) {
        float wanted = length * (float)i / (float)segments;
        float span = vec2_distance(points[edge], points[(edge + 1) % count]);
        while (edge < last_edge && passed + span < wanted) {
            passed += span;
            edge++;
            span = vec2_distance(points[edge], points[(edge + 1) % count]);
        }
        float share = span > 0 ? clamp((wanted - passed) / span, 0, 1) : 0;
        even.points[i] = vec2_lerp(points[edge], points[(edge + 1) % count], share);
    }
    *path = even;
}

// Moves each point by `weight` of the way to the middle of its neighbours.
static void relax(Path *path, float weight) {
    Path old = *path;
    int skipped = path->closed ? 0 : 1;
    for (int i = skipped; i < path->count - skipped; i++) {
        Vec2 middle = vec2_lerp(old.points[(i + old.count - 1) % old.count], path_segment_end(&old, i), 0.5f);
        path->points[i] = vec2_lerp(old.points[i], middle, weight);
    }
}

void path_smooth(Path *path, int rounds) {
    // Taubin's filter: the second, negative step gives back the size that the first takes.
    for (int round = 0; round < rounds; round++) {
        relax(path, 0.6f);
        relax(path, -0.6f);
    }
}

void path_circle(Path *path, Disc circle, bool clockwise) {
    *path =
        (Path){.count = (int)clamp(TAU * circle.radius / PATH_SPACING, 8, PATH_MAX_POINTS), .closed = true};
    for (int i = 0; i < path->count; i++) {
        float angle = (clockwise ? TAU : -TAU) * (float)i / (float)path->count;
        path->points[i] = vec2_add(circle.centre, vec2_polar(angle, circle.radius));
    }
}

void path_archive(Path *path, Archive *archive) {
    archive_bool(archive, &path->closed);
    archive_int(archive, &path->count, path->closed ? 3 : 2, PATH_MAX_POINTS);
    for (int i = 0; i < path->count; i++) archive_vec2(archive, &path->points[i], PHYSICS_REACH);
}
