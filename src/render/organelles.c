#include "render/organelles.h"

static const char VERT[] = {
#embed "shaders/organelles.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/organelles.frag" suffix(, 0)
};
const ProgramDesc ORGANELLES_PROGRAM = {.name = "organelles", .vertex = VERT, .fragment = FRAG};

constexpr int PICTURE_PX = 512;

typedef struct {
    Target target;
    u64 revision;
    u32 last_use;
} Picture;

static struct {
    GLuint program;
    Stream strokes;
    Picture pictures[6];
    u32 uses;
} cache;

void organelles_start(void) {
    cache = (typeof(cache)){
        .program = gl_program(ORGANELLES_PROGRAM),
        .strokes = gl_stream((Stream){
            .stride = sizeof(Stroke),
            .attributes = {{4, GL_FLOAT, false, offsetof(Stroke, from)},
                           {1, GL_FLOAT, false, offsetof(Stroke, half_width)}},
        }),
    };
}

static void bake(Target *target, const Stroke *strokes, int count) {
    gl_target_fit(target, (TextureDesc){PICTURE_PX, PICTURE_PX, .format = GL_R8, .mipmaps = true});
    gl_target_clear(target);
    gl_blend(BLEND_MAX);
    glUseProgram(cache.program);
    gl_stream_upload(&cache.strokes, strokes, count);
    gl_draw_quads(&cache.strokes, (Span){0, count});
    gl_bind_texture(0, target->texture);
    glGenerateMipmap(GL_TEXTURE_2D);
}

// The picture of this revision, or else the one that has gone unused the longest.
static Picture *find_picture(u64 revision) {
    Picture *oldest = cache.pictures;
    for (Picture *picture = cache.pictures; picture < cache.pictures + COUNT_OF(cache.pictures); picture++) {
        if (picture->target.texture && picture->revision == revision) return picture;
        if (picture->last_use < oldest->last_use) oldest = picture;
    }
    return oldest;
}

GLuint organelles_texture(const Scene *scene, const Layer *layer) {
    Span strokes = layer->organelles;
    if (strokes.first == strokes.end) return 0;
    Picture *picture = find_picture(layer->organelle_revision);
    if (!picture->target.texture || picture->revision != layer->organelle_revision) {
        bake(&picture->target, scene->strokes.items + strokes.first, strokes.end - strokes.first);
        picture->revision = layer->organelle_revision;
    }
    picture->last_use = ++cache.uses;
    return picture->target.texture;
}
