#include "view/cells/cell_walls.h"

#include "physics/physics.h"

#include <string.h>

constexpr float PRESS_GAP = 0.3f; // between rims: from here on the wall draws back,
constexpr float FREE_GAP = 0.7f;  // and by here it no longer matters
constexpr float RETREAT = 0.9f;   // how far it has then gone
constexpr float BUCKET_UNITS = 2 * BODY_MAX_RADIUS + FREE_GAP;
constexpr int MOST_NEAR = 96; // bounds the work in a crush, where many cells share a bucket

typedef struct {
    Vec2 position;
    float radius;
    int sprite;
} Entry;

// A counting sort by bucket, row by row, so that three buckets side by side are one run of entries.
typedef struct {
    Vec2 low;
    int columns, rows; // with an empty border
    int *starts;
    Entry *entries;
    int *owners; // for each sprite, the first sprite of its cell
} Grid;

typedef struct {
    Vec2 normals[CELL_MAX_WALLS];
    float distances[CELL_MAX_WALLS];
    int count;
    float pressure; // how many neighbours press on it
} Walls;

static int bucket_of(const Grid *grid, Vec2 position) {
    Vec2 at = vec2_scale(vec2_sub(position, grid->low), 1 / BUCKET_UNITS);
    return (1 + clamp_int((int)at.y, 0, grid->rows - 3)) * grid->columns + 1 +
           clamp_int((int)at.x, 0, grid->columns - 3);
}

static Grid sort_sprites(Scene *scene, const CellSprite *sprites, int count, Box bounds) {
    Vec2 size = vec2_scale(vec2_sub(bounds.high, bounds.low), 1 / BUCKET_UNITS);
    Grid grid = {.low = bounds.low, .columns = (int)size.x + 3, .rows = (int)size.y + 3};
    int buckets = grid.columns * grid.rows + 1;
    grid.entries =
        scene_scratch(scene, (size_t)count * sizeof(Entry) + (size_t)(count + buckets) * sizeof(int));
    grid.owners = (int *)(grid.entries + count);
    grid.starts = grid.owners + count;
    memset(grid.starts, 0, (size_t)buckets * sizeof(int));
    for (int i = 0; i < count; i++) {
        grid.starts[bucket_of(&grid, sprites[i].position)]++;
        bool second_lobe = i > 0 && sprites[i - 1].pinch > 0 && grid.owners[i - 1] == i - 1;
        grid.owners[i] = i - second_lobe;
    }
    for (int i = 1; i < buckets; i++) grid.starts[i] += grid.starts[i - 1];
    for (int i = 0; i < count; i++) {
        int slot = --grid.starts[bucket_of(&grid, sprites[i].position)];
        grid.entries[slot] = (Entry){sprites[i].position, sprites[i].radius, i};
    }
    return grid;
}

// Keeps the nearest.
static void add_wall(Walls *walls, Vec2 normal, float distance) {
    int slot = walls->count;
    if (slot < CELL_MAX_WALLS) {
        walls->count++;
    } else {
        slot = 0;
        for (int i = 1; i < CELL_MAX_WALLS; i++)
            slot = walls->distances[i] > walls->distances[slot] ? i : slot;
        if (distance > walls->distances[slot]) return;
    }
    walls->normals[slot] = normal;
    walls->distances[slot] = distance;
}

// How little a lobe counts as a neighbour yet, from 1 to 0. Its sister's wall closes last of all, and to
// anyone else the pair must start out as the one cell that it was.
static float lobe_absence(const Grid *grid, const CellSprite *sprites, int self, int other) {
    float pinch = (float)sprites[other].pinch / UINT16_MAX;
    if (grid->owners[self] == grid->owners[other]) return smoothstep(1, 0.45f, pinch);
    return grid->owners[other] == other ? 0 : smoothstep(0.4f, 0, pinch);
}

// Lists the entries whose rims come within FREE_GAP. Whether each does is a coin toss, so it is not a branch.
static int find_near(const Grid *grid, Entry self, int near[MOST_NEAR]) {
    int count = 0, middle = bucket_of(grid, self.position);
    for (int bucket = middle - grid->columns; bucket <= middle + grid->columns; bucket += grid->columns) {
        int first = grid->starts[bucket - 1], end = min_int(grid->starts[bucket + 2], first + MOST_NEAR / 3);
        for (int i = first; i < end; i++) {
            float distance2 = vec2_distance2(grid->entries[i].position, self.position);
            near[count] = i;
            count +=
                (distance2 < square(self.radius + grid->entries[i].radius + FREE_GAP)) & (distance2 > 1e-8f);
        }
    }
    return count;
}

static Walls walls_of(const Grid *grid, const CellSprite *sprites, Entry self) {
    Walls walls = {};
    int near[MOST_NEAR];
    for (int i = 0, count = find_near(grid, self, near); i < count; i++) {
        Entry other = grid->entries[near[i]];
        Vec2 apart = vec2_sub(other.position, self.position);
        float distance = vec2_length(apart), touching = self.radius + other.radius;
        float absence = clamp((distance - touching - PRESS_GAP) * (1 / (FREE_GAP - PRESS_GAP)), 0, 1);
        if (sprites[other.sprite].pinch) {
            absence = max_float(absence, lobe_absence(grid, sprites, self.sprite, other.sprite));
        }
        walls.pressure += 1 - absence;
        add_wall(&walls, vec2_scale(apart, 1 / distance),
                 distance * self.radius / touching + absence * RETREAT);
    }
    return walls;
}

static void store_walls(CellSprite *sprite, const Walls *walls, float strength) {
    sprite->crowding = (i16)(min_float(walls->pressure / CELL_MAX_WALLS, 1) * strength * INT16_MAX);
    for (int i = 0; i < walls->count; i++) {
        float distance = max_float(walls->distances[i], 0.05f) + square(1 - strength) * RETREAT;
        Vec2 wall = vec2_scale(walls->normals[i], distance * (INT16_MAX / CELL_WALL_RANGE));
        sprite->walls[i][0] = (i16)wall.x;
        sprite->walls[i][1] = (i16)wall.y;
    }
}

void cell_walls_find(Scene *scene, Span cells, Box bounds, float strength) {
    int count = cells.end - cells.first;
    if (count < 2 || strength == 0) return;
    CellSprite *sprites = scene->cells.items + cells.first;
    Grid grid = sort_sprites(scene, sprites, count, bounds);
    for (int i = 0; i < count; i++) {
        Walls walls = walls_of(&grid, sprites, grid.entries[i]);
        store_walls(&sprites[grid.entries[i].sprite], &walls, strength);
    }
}
