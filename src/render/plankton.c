// Draws the flock: every boid adds a speck to a picture of light, which is then coloured over the water.
#include "render/flock.h"
#include "render/pass.h"

static const char SPECK_VERT[] = {
#embed "shaders/plankton.vert" suffix(, 0)
};
static const char SPECK_FRAG[] = {
#embed "shaders/plankton.frag" suffix(, 0)
};
static const char GLOW_FRAG[] = {
#embed "shaders/plankton_glow.frag" suffix(, 0)
};

// With more, each speck would be too faint for an 8-bit picture to count.
constexpr int MOST_WITHOUT_FLOATS = 100'000;

static struct {
    GLuint specks, glow;
    GLint colour, glint;
    Target light;
} pass;

static void start(void) {
    pass = (typeof(pass)){};
    flock_start();
}

static void build_programs(void) {
    pass.specks =
        flock_program((ProgramDesc){.name = "plankton", .vertex = SPECK_VERT, .fragment = SPECK_FRAG});
    pass.glow = flock_program((ProgramDesc){.name = "plankton glow", .fragment = GLOW_FRAG});
    pass.colour = glGetUniformLocation(pass.glow, "u_colour");
    pass.glint = glGetUniformLocation(pass.glow, "u_glint");
}

static bool shows(const Plankton *plankton) { return plankton->count > 0 && plankton->opacity > 0; }

static void prepare(const Scene *scene) {
    Plankton plankton = scene->plankton;
    if (!shows(&plankton)) return;
    if (!pass.specks) build_programs();
    bool half_floats = gl_support().half_floats;
    if (!half_floats) plankton.count = min_int(plankton.count, MOST_WITHOUT_FLOATS);
    GLuint boids = flock_advance(&plankton, (Vec2){(float)scene->width_px, (float)scene->height_px});

    gl_target_fit(&pass.light, (TextureDesc){scene->width_px, scene->height_px,
                                             .format = half_floats ? GL_RG16F : GL_RG8});
    gl_target_clear(&pass.light);
    gl_blend(BLEND_ADD);
    gl_bind_texture(0, boids);
    glUseProgram(pass.specks);
    gl_draw_points(plankton.count);
}

static void set_colour(GLint uniform, Colour colour, float opacity) {
    glUniform4f(uniform, colour.r / 255.0f, colour.g / 255.0f, colour.b / 255.0f, opacity);
}

static void draw_backdrop(const Scene *scene) {
    const Plankton *plankton = &scene->plankton;
    if (!shows(plankton)) return;
    gl_bind_texture(0, pass.light.texture);
    glUseProgram(pass.glow);
    set_colour(pass.colour, plankton->colour, plankton->opacity);
    set_colour(pass.glint, plankton->glint, plankton->opacity);
    gl_draw_cover();
}

const Pass PLANKTON_PASS = {.start = start, .prepare = prepare, .draw_backdrop = draw_backdrop};
