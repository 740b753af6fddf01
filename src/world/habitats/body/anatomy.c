#include "world/habitats/body/anatomy.h"

#include "base/memory.h"
#include "world/habitats/body/canvas.h"

constexpr int MOST_OUTLINES = 48;
constexpr int MOST_POINTS = 6000;
constexpr int EDGES_PER_POINT = 3;
constexpr int LEAST_POINTS = 12; // a shorter line only rings a speck that other pieces left uncovered
constexpr Vec2 SPINE_FROM = {-400, 0}, SPINE_TO = {450, 70};

// Written once, by anatomy_prepare, and constant from then on. It is too large to keep with each universe.
static Canvas canvas;
static Outline outlines[MOST_OUTLINES];
static Vec2 points[MOST_POINTS];
static int outline_count, point_count;

static void smooth(Vec2 *line, int count) {
    Vec2 before = line[count - 1], first = line[0];
    for (int i = 0; i < count; i++) {
        Vec2 here = line[i];
        line[i] = vec2_lerp(here, vec2_lerp(before, i + 1 < count ? line[i + 1] : first, 0.5f), 0.5f);
        before = here;
    }
}

// Walks the edges between texels, with the piece on its right, from the top left corner of one of them.
static void trace(int column, int row, bool traced[][CANVAS_WIDTH]) {
    // For each heading, clockwise from east: its step, and the texel ahead on the right of a corner.
    static const struct {
        int x, y, right_x, right_y;
    } HEADINGS[] = {{1, 0, 0, 0}, {0, 1, -1, 0}, {-1, 0, -1, -1}, {0, -1, 0, -1}};
    Spot start = canvas.spots[row][column];
    int first = point_count, x = column, y = row, heading = 0, edges = 0;
    do {
        if (heading == 0) traced[y][x] = true;
        if (edges++ % EDGES_PER_POINT == 0) {
            assert(point_count < MOST_POINTS);
            points[point_count++] = canvas_corner(x, y);
        }
        x += HEADINGS[heading].x;
        y += HEADINGS[heading].y;
        auto right = HEADINGS[heading];
        auto left = HEADINGS[(heading + 3) % 4];
        if (canvas.spots[y + right.right_y][x + right.right_x].piece != start.piece) {
            heading = (heading + 1) % 4;
        } else if (canvas.spots[y + left.right_y][x + left.right_x].piece == start.piece) {
            heading = (heading + 3) % 4;
        }
    } while (x != column || y != row || heading != 0);

    if (point_count - first < LEAST_POINTS) {
        point_count = first;
        return;
    }
    assert(outline_count < MOST_OUTLINES);
    for (int round = 0; round < 4; round++) smooth(points + first, point_count - first);
    outlines[outline_count++] = (Outline){points + first, point_count - first, start.part};
}

void anatomy_prepare(void) {
    if (canvas.piece_count > 0) return;
    canvas_paint(&canvas);
    bool (*traced)[CANVAS_WIDTH] = memory_new(CANVAS_HEIGHT, sizeof *traced);
    for (int row = 1; row < CANVAS_HEIGHT; row++) {
        for (int column = 0; column < CANVAS_WIDTH; column++) {
            int piece = canvas.spots[row][column].piece;
            if (piece && piece != canvas.spots[row - 1][column].piece && !traced[row][column])
                trace(column, row, traced);
        }
    }
    memory_free(traced);
}

Spot anatomy_at(Vec2 point) {
    Vec2 texel = vec2_scale(vec2_add(point, ANATOMY_HALF_SIZE), 1 / CANVAS_TEXEL);
    return canvas.spots[(int)clamp(texel.y, 0, CANVAS_HEIGHT - 1)][(int)clamp(texel.x, 0, CANVAS_WIDTH - 1)];
}

static float slope(Vec2 point, Vec2 step) {
    return (float)(anatomy_at(vec2_add(point, step)).depth - anatomy_at(vec2_sub(point, step)).depth);
}

Vec2 anatomy_inward(Vec2 point) {
    Vec2 uphill = {slope(point, (Vec2){3, 0}), slope(point, (Vec2){0, 3})};
    if (vec2_length2(uphill) > 0) return vec2_unit(uphill);
    Vec2 spine = vec2_lerp(SPINE_FROM, SPINE_TO, segment_share(SPINE_FROM, SPINE_TO, point));
    return vec2_unit(vec2_sub(spine, point));
}

const Outline *anatomy_outlines(int *count) {
    *count = outline_count;
    return outlines;
}
