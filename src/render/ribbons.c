// Currents, vessels and lines. All the ribbons of a layer are one triangle strip.
#include "render/pass.h"

static const char STYLES[] = {
#embed "shaders/ribbon_styles.glsl" suffix(, 0)
};
static const char VERT[] = {
#embed "shaders/ribbons.vert" suffix(, 0)
};
static const char FRAG[] = {
#embed "shaders/ribbons.frag" suffix(, 0)
};
static const ProgramDesc PROGRAM = {.name = "ribbons", .shared = STYLES, .vertex = VERT, .fragment = FRAG};

constexpr float PATTERN_UNITS = 36; // every pattern in ribbons.frag repeats within this length
constexpr float PIECE_PX = 10;      // curves are cut into pieces about this long
constexpr int MOST_PIECES = 8;

// The vertex shader moves it `side` ribbon widths along `out`.
typedef struct {
    Vec2 position, out;
    float side, half_width, pattern;
    float to_start, to_end; // along the ribbon; negative on a cap
    float style;
    Colour colour;
} Vertex;

static struct {
    GLuint program;
    Stream stream;
    SCENE_LIST(RibbonPoint) curve;
    SCENE_LIST(Vertex) strip;
} pass;

static bool wanted(const Scene *scene) { return scene->ribbons.count > 0; }

static void start(void) {
    pass.program = gl_program(PROGRAM);
    pass.stream = gl_stream((Stream){
        .stride = sizeof(Vertex),
        .per_vertex = true,
        .attributes = {{4, GL_FLOAT, false, offsetof(Vertex, position)},
                       {3, GL_FLOAT, false, offsetof(Vertex, side)},
                       {3, GL_FLOAT, false, offsetof(Vertex, to_start)},
                       {4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, colour)}},
    });
}

typedef struct {
    const RibbonPoint *points;
    int count;
    bool closed;
} Path;

static RibbonPoint point_at(Path path, int index) {
    assert(path.count > 0);
    return path.points[path.closed ? (index + path.count) % path.count : clamp_int(index, 0, path.count - 1)];
}

static Vec2 tangent_at(Path path, int index) {
    return vec2_unit(vec2_sub(point_at(path, index + 1).position, point_at(path, index - 1).position));
}

static u8 mix_channel(u8 from, u8 to, float share) { return (u8)lerp(from, to, share); }

// A cubic through each pair of points, whose tangents scale with the gap, so that it never overshoots.
static RibbonPoint point_between(Path path, int index, float share) {
    RibbonPoint from = point_at(path, index), to = point_at(path, index + 1);
    float gap = vec2_distance(from.position, to.position), rest = 1 - share;
    Vec2 position = vec2_lerp(from.position, to.position, smoothstep(0, 1, share));
    position = vec2_along(position, tangent_at(path, index), gap * share * rest * rest);
    position = vec2_along(position, tangent_at(path, index + 1), -gap * share * share * rest);
    Colour a = from.colour, b = to.colour;
    return (RibbonPoint){position,
                         lerp(from.half_width, to.half_width, share),
                         {mix_channel(a.r, b.r, share), mix_channel(a.g, b.g, share),
                          mix_channel(a.b, b.b, share), mix_channel(a.a, b.a, share)}};
}

static Path smoothed(Path path, float px_per_unit) {
    pass.curve.count = 0;
    for (int i = 0; i < path.count - !path.closed; i++) {
        float gap_px = vec2_distance(path.points[i].position, point_at(path, i + 1).position) * px_per_unit;
        int pieces = 1 + (int)min_float(gap_px / PIECE_PX, MOST_PIECES - 1);
        SCENE_PUSH(pass.curve, path.points[i]);
        for (int piece = 1; piece < pieces; piece++) {
            SCENE_PUSH(pass.curve, point_between(path, i, (float)piece / (float)pieces));
        }
    }
    if (!path.closed) SCENE_PUSH(pass.curve, path.points[path.count - 1]);
    return (Path){pass.curve.items, pass.curve.count, path.closed};
}

static float gap_after(Path path, int index) {
    return vec2_distance(point_at(path, index).position, point_at(path, index + 1).position);
}

// Repeating a vertex breaks the strip, with triangles that have no area.
static void add_rung(Vertex vertex, bool first, bool last) {
    vertex.side = -1;
    for (int i = 0; i <= first; i++) SCENE_PUSH(pass.strip, vertex);
    vertex.side = 1;
    for (int i = 0; i <= last; i++) SCENE_PUSH(pass.strip, vertex);
}

// A rung beyond an end, `way` -1 for the start and 1 for the finish, makes room for a round cap.
static Vertex cap(Vertex end, float way, float px_per_unit) {
    float beyond = way * (2 * end.half_width + 4 / px_per_unit);
    end.position = vec2_along(end.position, vec2_perp(end.out), -beyond);
    end.pattern += beyond;
    end.to_start += beyond;
    end.to_end -= beyond;
    return end;
}

static void add_strip(Path path, Ribbon ribbon, float px_per_unit) {
    int last = path.count - !path.closed;
    float length = 0, along = 0;
    for (int i = 0; i < last; i++) length += gap_after(path, i);
    if (length <= 0) return;
    // A loop stretches its pattern a little, to meet itself.
    float fit = path.closed ? max_float(rintf(length / PATTERN_UNITS), 1) * PATTERN_UNITS / length : 1;
    float travel = fmodf(ribbon.travel * fit, PATTERN_UNITS);
    for (int i = 0; i <= last; along += gap_after(path, i++)) {
        RibbonPoint point = point_at(path, i);
        Vertex vertex = {.position = point.position,
                         .out = vec2_perp(tangent_at(path, i)),
                         .half_width = point.half_width,
                         .pattern = along * fit - travel,
                         .to_start = path.closed ? INT16_MAX : along,
                         .to_end = path.closed ? INT16_MAX : length - along,
                         .style = ribbon.style,
                         .colour = point.colour};
        if (i == 0 && !path.closed) add_rung(cap(vertex, -1, px_per_unit), true, false);
        add_rung(vertex, path.closed && i == 0, path.closed && i == last);
        if (i == last && !path.closed) add_rung(cap(vertex, 1, px_per_unit), false, true);
    }
}

static void draw_layer(const Scene *scene, const Layer *layer) {
    pass.strip.count = 0;
    for (int i = layer->ribbons.first; i < layer->ribbons.end; i++) {
        Ribbon ribbon = scene->ribbons.items[i];
        Span points = ribbon.points;
        Path path = {scene->ribbon_points.items + points.first, points.end - points.first, ribbon.closed};
        add_strip(smoothed(path, layer->px_per_unit), ribbon, layer->px_per_unit);
    }
    if (pass.strip.count == 0) return;
    glUseProgram(pass.program);
    gl_stream_upload(&pass.stream, pass.strip.items, pass.strip.count);
    gl_stream_bind(&pass.stream, 0);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, pass.strip.count);
}

const Pass RIBBONS_PASS = {
    .wanted = wanted, .programs = {&PROGRAM}, .start = start, .draw_layer = draw_layer};
