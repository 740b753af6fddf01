// Rocks. Their discs are first merged into one field of depth, so that a chain of them has one outline.
#include "render/pass.h"

static const char SHARED[] = {
#embed "shaders/rocks.glsl" suffix(, 0)
};
static const char VERT[] = {
#embed "shaders/rocks.vert" suffix(, 0)
};
static const char FIELD_FRAG[] = {
#embed "shaders/rock_field.frag" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/rocks.frag" suffix(, 0)
};
static const ProgramDesc FIELD_PROGRAM = {
    .name = "rock field", .shared = SHARED, .vertex = VERT, .fragment = FIELD_FRAG};
static const ProgramDesc PROGRAM = {
    .name = "rocks", .shared = SHARED, .vertex = VERT, .fragment = FRAG, .samplers = {"u_field"}};

// A disc, swept to the one before it if the two are links of a chain, which smooths the notch between them.
typedef struct {
    Disc from, to;
    Colour colour;
} Link;

static struct {
    GLuint field_program, program;
    Stream stream;
    Target field;
    SCENE_LIST(Link) rocks;
} pass;

static bool wanted(const Scene *scene) {
    for (int i = 0; i < scene->ground.count; i++) {
        if (scene->ground.items[i].kind == SHAPE_ROCK) return true;
    }
    return false;
}

static void start(void) {
    pass.field_program = gl_program(FIELD_PROGRAM);
    pass.program = gl_program(PROGRAM);
    pass.stream = gl_stream((Stream){
        .stride = sizeof(Link),
        .attributes = {{3, GL_FLOAT, false, offsetof(Link, from)},
                       {3, GL_FLOAT, false, offsetof(Link, to)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(Link, colour)}},
    });
    pass.field = (Target){};
}

static void list_links(const Scene *scene, const Layer *layer) {
    pass.rocks.count = 0;
    Disc last = {};
    for (int i = layer->ground.first; i < layer->ground.end; i++) {
        const Shape *shape = &scene->ground.items[i];
        if (shape->kind != SHAPE_ROCK) continue;
        Disc rock = {shape->position, shape->radius};
        bool linked =
            last.radius > 0 && vec2_within(rock.centre, last.centre, 0.75f * (rock.radius + last.radius));
        SCENE_PUSH(pass.rocks, ((Link){linked ? last : rock, rock, shape->colour}));
        last = rock;
    }
}

static void draw_layer(const Scene *scene, const Layer *layer) {
    list_links(scene, layer);
    if (pass.rocks.count == 0) return;
    Span all = {0, pass.rocks.count};
    gl_stream_upload(&pass.stream, pass.rocks.items, pass.rocks.count);

    gl_target_fit(&pass.field, (TextureDesc){.width = scene->width_px, .height = scene->height_px});
    gl_target_clear(&pass.field);
    gl_blend(BLEND_MAX);
    glUseProgram(pass.field_program);
    gl_draw_quads(&pass.stream, all);

    gl_use_frame();
    gl_blend(BLEND_OVER);
    gl_bind_texture(0, pass.field.texture);
    glUseProgram(pass.program);
    gl_draw_quads(&pass.stream, all);
}

const Pass ROCKS_PASS = {
    .wanted = wanted, .programs = {&FIELD_PROGRAM, &PROGRAM}, .start = start, .draw_layer = draw_layer};
