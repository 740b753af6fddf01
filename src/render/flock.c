#include "render/flock.h"

#include "base/memory.h"
#include "base/random.h"

#include <cglm/affine.h>
#include <string.h>

static const char SHARED[] = {
#embed "shaders/flock.glsl" suffix(, 0)
};
static const char SPLAT_VERT[] = {
#embed "shaders/flock_splat.vert" suffix(, 0)
};
static const char SPLAT_FRAG[] = {
#embed "shaders/flock_splat.frag" suffix(, 0)
};
static const char BLUR_FRAG[] = {
#embed "shaders/flock_blur.frag" suffix(, 0)
};
static const char GATHER_FRAG[] = {
#embed "shaders/flock_gather.frag" suffix(, 0)
};
static const char STEER_FRAG[] = {
#embed "shaders/flock_steer.frag" suffix(, 0)
};
static const char STEP_FRAG[] = {
#embed "shaders/flock_step.frag" suffix(, 0)
};
static const char DRIFT_FRAG[] = {
#embed "shaders/flock_drift.frag" suffix(, 0)
};

// As in flock.glsl.
constexpr int BOIDS_PER_ROW = 2048;
constexpr int FINE = 80, COARSE = 20, SLICES_PER_ROW = 8;
constexpr float TOP_SPEED = 20;
constexpr GLuint FLOCK_BINDING = 1;

// The flock weighs the same whatever its count, so it keeps its size and only gains grain. This many boids,
// different ones each step, stand for all of them in the grid.
constexpr float FLOCK_MASS = 8000;
constexpr int SAMPLES = 48 * 1024;

constexpr int MOST_STEPS_A_FRAME = 300; // a clock that a script ran far ahead is caught over several frames
constexpr float FOCAL_LENGTH = 1.6f;
constexpr double CLOCK_CYCLE = 628.318530717958648; // 200 pi

// flock.glsl's uniform block, laid out by std140.
typedef struct {
    mat4 to_eye;
    vec4 lures[PLANKTON_MOST_LURES];
    vec3 grid_centre;
    float focal_length;
    FlockRules rules;
    float clock, step_seconds;
    u32 dice;
    i32 count, survivors, first_sample;
    float sample_mass;
} FlockBlock;

// Drawing into one half reads the other.
typedef struct {
    Target now, spare;
} Pair;

static struct {
    GLuint splat, blur, gather, steer, step, drift, block_buffer;
    GLint blur_axis;
    Pair boids, fine, coarse;
    FlockBlock block;
    int count;
    u32 seed;
    double seconds;
    Random random;
} flock;

GLuint flock_program(ProgramDesc desc) {
    desc.shared = SHARED;
    GLuint program = gl_program(desc);
    GLuint block = glGetUniformBlockIndex(program, "Flock");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, FLOCK_BINDING);
    return program;
}

void flock_start(void) { flock = (typeof(flock)){}; }

// Waits for the first plankton, so that a game without any opens sooner.
static void build_programs(void) {
    flock.splat =
        flock_program((ProgramDesc){.name = "flock splat", .vertex = SPLAT_VERT, .fragment = SPLAT_FRAG});
    flock.blur = flock_program((ProgramDesc){.name = "flock blur", .fragment = BLUR_FRAG});
    flock.gather = flock_program((ProgramDesc){.name = "flock gather", .fragment = GATHER_FRAG});
    flock.steer = flock_program(
        (ProgramDesc){.name = "flock steer", .fragment = STEER_FRAG, .samplers = {"u_fine", "u_coarse"}});
    flock.step = flock_program((ProgramDesc){.name = "flock step",
                                             .fragment = STEP_FRAG,
                                             .samplers = {"u_boids", "u_steering"},
                                             .integers = true});
    flock.drift =
        flock_program((ProgramDesc){.name = "flock drift", .fragment = DRIFT_FRAG, .integers = true});
    flock.blur_axis = glGetUniformLocation(flock.blur, "u_axis");
    glGenBuffers(1, &flock.block_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, FLOCK_BINDING, flock.block_buffer);
}

static void upload_block(void) {
    glBindBuffer(GL_UNIFORM_BUFFER, flock.block_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof flock.block, &flock.block, GL_STREAM_DRAW);
}

static void describe_view(const Plankton *plankton, Vec2 canvas_px) {
    FlockBlock *block = &flock.block;
    float voxels_per_height = plankton->distance / FOCAL_LENGTH;
    Vec2 shift = vec2_scale(plankton->shift, voxels_per_height);
    glm_translate_make(block->to_eye, (vec3){shift.x, -shift.y, -plankton->distance});
    glm_rotate_x(block->to_eye, plankton->pitch, block->to_eye);
    glm_rotate_y(block->to_eye, plankton->yaw, block->to_eye);
    block->focal_length = FOCAL_LENGTH;
    for (int i = 0; i < PLANKTON_MOST_LURES; i++) {
        Lure lure = plankton->lures[i];
        Vec2 place = vec2_scale(vec2_along(lure.disc_px.centre, canvas_px, -0.5f), 1 / canvas_px.y);
        float radius = max_float(lure.disc_px.radius, 1) / canvas_px.y;
        glm_vec4_copy((vec4){place.x, -place.y, radius, lure.pull}, block->lures[i]);
    }
}

static void describe_step(const Plankton *plankton, float seconds) {
    FlockBlock *block = &flock.block;
    for (int axis = 0; axis < 3; axis++) {
        float size = axis == 1 ? 0.5f * FINE : FINE;
        block->grid_centre[axis] = size / 2 + random_between(&flock.random, -0.5f, 0.5f);
    }
    block->rules = plankton->rules;
    block->clock = (float)fmod(flock.seconds + (double)(u16)hash_u64(flock.seed), CLOCK_CYCLE);
    block->step_seconds = seconds;
    block->dice = (u32)random_u64(&flock.random);
    block->count = plankton->count;
    block->survivors = flock.count;
    block->first_sample = random_below(&flock.random, flock.count);
    block->sample_mass = FLOCK_MASS / (float)clamp_int(flock.count, 1, SAMPLES);
    upload_block();
}

// Fills `target` by `program`, which reads up to two textures.
static void run(GLuint program, const Target *target, GLuint first, GLuint second) {
    gl_target_use(target);
    gl_bind_texture(0, first);
    gl_bind_texture(1, second);
    glUseProgram(program);
    gl_draw_cover();
}

static void swap(Pair *pair) { *pair = (Pair){.now = pair->spare, .spare = pair->now}; }

static void fit_grid(Pair *grid, int across) {
    int rows = (across / 2 + SLICES_PER_ROW - 1) / SLICES_PER_ROW;
    TextureDesc desc = {.width = across * SLICES_PER_ROW, .height = across * rows, .format = GL_RGBA16F};
    gl_target_fit(&grid->now, desc);
    gl_target_fit(&grid->spare, desc);
}

static void blur(Pair *grid) {
    glUseProgram(flock.blur);
    for (int axis = 0; axis < 3; axis++) {
        glUniform3i(flock.blur_axis, axis == 0, axis == 1, axis == 2);
        run(flock.blur, &grid->spare, grid->now.texture, 0);
        swap(grid);
    }
}

// Returns the grid that says how to steer at each place.
static GLuint find_steering(void) {
    fit_grid(&flock.fine, FINE);
    fit_grid(&flock.coarse, COARSE);
    gl_target_clear(&flock.fine.now);
    gl_blend(BLEND_ADD);
    gl_bind_texture(0, flock.boids.now.texture);
    glUseProgram(flock.splat);
    gl_draw_points(min_int(flock.count, SAMPLES));

    gl_blend(BLEND_NONE);
    run(flock.gather, &flock.coarse.now, flock.fine.now.texture, 0);
    blur(&flock.fine);
    blur(&flock.coarse);
    run(flock.steer, &flock.fine.spare, flock.fine.now.texture, flock.coarse.now.texture);
    return flock.fine.spare.texture;
}

static TextureDesc boids_texture(int count) {
    int rows = (count + BOIDS_PER_ROW - 1) / BOIDS_PER_ROW;
    return (TextureDesc){BOIDS_PER_ROW, rows, .format = GL_RGBA32UI, .nearest = true};
}

static void step(const Plankton *plankton, float seconds) {
    bool simple = plankton->simple || !gl_support().half_floats;
    describe_step(plankton, seconds);
    GLuint steering = !simple && flock.count > 0 ? find_steering() : 0;
    // Even the step that scatters the boids, and reads none, needs a texture of the right type.
    if (flock.count == 0) gl_target_fit(&flock.boids.now, boids_texture(1));
    gl_target_fit(&flock.boids.spare, boids_texture(plankton->count));
    gl_blend(BLEND_NONE);
    run(simple ? flock.drift : flock.step, &flock.boids.spare, flock.boids.now.texture, steering);
    swap(&flock.boids);
    flock.count = plankton->count;
    flock.seconds += (double)seconds;
}

GLuint flock_advance(const Plankton *plankton, Vec2 canvas_px) {
    assert(plankton->count > 0 && plankton->count <= PLANKTON_MOST);
    if (!flock.block_buffer) build_programs();
    bool rewound = plankton->seconds < flock.seconds - 0.001;
    if (flock.count == 0 || plankton->seed != flock.seed || rewound) {
        flock.count = 0;
        flock.seed = plankton->seed;
        flock.random = (Random){plankton->seed};
        // An old flock whose context was lost starts afresh, instead of living its life again.
        bool young = plankton->seconds <= (double)(MOST_STEPS_A_FRAME * PLANKTON_LONGEST_STEP);
        flock.seconds = young ? 0 : plankton->seconds;
    }
    describe_view(plankton, canvas_px);
    if (flock.count == 0) step(plankton, 0);

    float behind = (float)(plankton->seconds - flock.seconds);
    int steps = (int)ceilf(behind / PLANKTON_LONGEST_STEP - 0.01f);
    for (int i = 0; i < min_int(steps, MOST_STEPS_A_FRAME); i++) step(plankton, behind / (float)steps);
    if (flock.count != plankton->count) step(plankton, 0);
    if (steps <= 0) upload_block();
    return flock.boids.now.texture;
}

int flock_read(Boid *boids, int most) {
    int count = min_int(flock.count, most);
    if (count == 0) return 0;
    int rows = boids_texture(count).height;
    u32 *texels = MEMORY_NEW(u32, 4 * rows * BOIDS_PER_ROW);
    gl_target_use(&flock.boids.now);
    glReadPixels(0, 0, BOIDS_PER_ROW, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels);
    const u32 *texel = texels;
    for (int i = 0; i < count; i++, texel += 4) {
        memcpy(boids[i].position, texel, sizeof boids[i].position);
        for (int axis = 0; axis < 3; axis++) {
            boids[i].velocity[axis] = ((float)(texel[3] >> 10 * axis & 1023) / 511.5f - 1) * TOP_SPEED;
        }
    }
    memory_free(texels);
    return count;
}
