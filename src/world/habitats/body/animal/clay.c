#include "world/habitats/body/animal/clay.h"

typedef float Grid[CLAY_HEIGHT][CLAY_WIDTH];

constexpr float FAR = 1e4f;
constexpr int INFLATING_ROUNDS = 140;
constexpr float OVERSHOOT = 1.9f; // of each round's correction, which makes the rounds few

static Vec2 to_grid(Vec2 place) {
    return glms_vec2_subs(vec2_scale(vec2_add(place, ANIMAL_HALF_SIZE), 1 / CLAY_GRAIN), 0.5f);
}

void clay_add_rod(Clay *clay, Vec2 from, Vec2 to, float radius) {
    Vec2 low = to_grid(glms_vec2_subs(vec2_min(from, to), radius));
    Vec2 high = to_grid(glms_vec2_adds(vec2_max(from, to), radius + CLAY_GRAIN));
    for (int row = max_int((int)low.y, 0); row <= min_int((int)high.y, CLAY_HEIGHT - 1); row++) {
        for (int column = max_int((int)low.x, 0); column <= min_int((int)high.x, CLAY_WIDTH - 1); column++) {
            float *cover = &clay->cover[row][column];
            if (*cover == 1) continue;
            Vec2 place = clay_middle(column, row);
            float distance = vec2_distance(vec2_lerp(from, to, segment_share(from, to, place)), place);
            *cover = clamp(0.5f + (radius - distance) / CLAY_GRAIN, *cover, 1);
        }
    }
}

// There and back along one line, keeping that share of the running value at each step.
static void smear(float *line, int count, int stride, float kept) {
    float running = 0;
    for (int i = 0; i < count; i++) line[i * stride] = running = lerp(line[i * stride], running, kept);
    running *= kept / (1 + kept); // what the empty water beyond the end would hand back
    for (int i = count - 1; i >= 0; i--) line[i * stride] = running = lerp(line[i * stride], running, kept);
}

// Two smears each way are close to a Gaussian blur, at a cost that does not grow with its reach.
static void blur(Grid grid, float reach) {
    float variance = square(reach / CLAY_GRAIN) / 2;
    float kept = (variance + 1 - sqrtf(2 * variance + 1)) / variance;
    float *first = (float *)grid;
    for (int pass = 0; pass < 2; pass++) {
        for (int row = 0; row < CLAY_HEIGHT; row++) smear(grid[row], CLAY_WIDTH, 1, kept);
        for (int column = 0; column < CLAY_WIDTH; column++)
            smear(first + column, CLAY_HEIGHT, CLAY_WIDTH, kept);
    }
}

void clay_smooth(Clay *clay, float reach) { blur(clay->cover, max_float(reach, CLAY_GRAIN)); }

// To the outline, for a square that it passes close by; and otherwise FAR.
static float distance_near(const Grid cover, int column, int row) {
    if (column == 0 || row == 0 || column == CLAY_WIDTH - 1 || row == CLAY_HEIGHT - 1) return FAR;
    Vec2 slope = {cover[row][column + 1] - cover[row][column - 1],
                  cover[row + 1][column] - cover[row - 1][column]};
    float rise = fabsf(cover[row][column] - 0.5f), steepness = vec2_length(slope) / 2;
    return rise < 1.5f * steepness ? CLAY_GRAIN * rise / steepness : FAR;
}

// Carries distances down the grid for a `way` of 1, and up it for -1.
static void carry(Grid distance, int way) {
    constexpr float DIAGONAL = GLM_SQRT2f * CLAY_GRAIN;
    for (int down = 1; down < CLAY_HEIGHT; down++) {
        int row = way > 0 ? down : CLAY_HEIGHT - 1 - down;
        for (int along = 1; along < CLAY_WIDTH - 1; along++) {
            int column = way > 0 ? along : CLAY_WIDTH - 1 - along;
            const float *before = &distance[row - way][column];
            float straight = min_float(before[0], distance[row][column - way]) + CLAY_GRAIN;
            float slanted = min_float(before[-1], before[1]) + DIAGONAL;
            distance[row][column] = min_float(distance[row][column], min_float(straight, slanted));
        }
    }
}

void clay_measure(Clay *clay) {
    for (int row = 0; row < CLAY_HEIGHT; row++) {
        for (int column = 0; column < CLAY_WIDTH; column++)
            clay->depth[row][column] = distance_near(clay->cover, column, row);
    }
    carry(clay->depth, 1);
    carry(clay->depth, -1);
    for (int row = 0; row < CLAY_HEIGHT; row++) {
        for (int column = 0; column < CLAY_WIDTH; column++)
            clay->depth[row][column] *= clay->cover[row][column] > 0.5f ? 1 : -1;
    }
}

// Poisson's equation, whose answer for a disc is its radius squared less the distance from its middle
// squared.
void clay_inflate(Clay *clay) {
    float (*swell)[CLAY_WIDTH] = clay->swell;
    for (int round = 0; round < INFLATING_ROUNDS; round++) {
        for (int row = 1; row < CLAY_HEIGHT - 1; row++) {
            for (int column = 1; column < CLAY_WIDTH - 1; column++) {
                if (clay->depth[row][column] <= 0) continue;
                float around = swell[row][column - 1] + swell[row][column + 1] + swell[row - 1][column] +
                               swell[row + 1][column];
                swell[row][column] += OVERSHOOT * (around / 4 + square(CLAY_GRAIN) - swell[row][column]);
            }
        }
    }
    blur(swell, CLAY_GRAIN);
}

static float sample(const Grid grid, Vec2 place) {
    Vec2 at = to_grid(place);
    at = (Vec2){clamp(at.x, 0, CLAY_WIDTH - 1.01f), clamp(at.y, 0, CLAY_HEIGHT - 1.01f)};
    int column = (int)at.x, row = (int)at.y;
    float across = at.x - (float)column;
    return lerp(lerp(grid[row][column], grid[row][column + 1], across),
                lerp(grid[row + 1][column], grid[row + 1][column + 1], across), at.y - (float)row);
}

static Vec2 downhill(const Grid grid, Vec2 place) {
    constexpr Vec2 ACROSS = {CLAY_GRAIN, 0}, DOWN = {0, CLAY_GRAIN};
    Vec2 fall = {sample(grid, vec2_sub(place, ACROSS)) - sample(grid, vec2_add(place, ACROSS)),
                 sample(grid, vec2_sub(place, DOWN)) - sample(grid, vec2_add(place, DOWN))};
    return vec2_scale(fall, 0.5f / CLAY_GRAIN);
}

float clay_cover(const Clay *clay, Vec2 place) { return sample(clay->cover, place); }
float clay_depth(const Clay *clay, Vec2 place) { return sample(clay->depth, place); }
Vec2 clay_outward(const Clay *clay, Vec2 place) { return vec2_unit(downhill(clay->cover, place)); }

Vec2 clay_lean(const Clay *clay, Vec2 place) {
    Vec2 fall = vec2_scale(downhill(clay->swell, place), 0.5f);
    // The blur has lifted the rim off the ground, so the depth brings it down again.
    float height2 = max_float(sample(clay->swell, place), 0) * smoothstep(-4, 20, clay_depth(clay, place));
    return vec2_scale(fall, 1 / sqrtf(vec2_length2(fall) + height2 + 1e-3f));
}
