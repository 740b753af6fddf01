// Goes before every shader, with VERTEX or FRAGMENT defined. Colours are premultiplied.
precision highp float;
precision highp int;
precision highp sampler2D;

const float PI = 3.14159265;
const float TAU = 2.0 * PI;

// Positions are in the layer's units from its focus. Pixels count from the canvas's top left.
layout(std140) uniform View {
    mat4 u_to_clip;
    vec4 u_visible; // the least and the greatest position that can show
    vec2 u_window_centre_px;
    float u_window_radius_px;
    float u_opacity;
    vec2 u_canvas_px;
    vec2 u_origin_px;
    vec2 u_anchor; // added to a position, fixes a pattern to the universe, if it repeats within 1024 units
    float u_px_per_unit;
    float u_seconds; // wraps at 200 pi, so sin(u_seconds * k) never jumps if k has at most two decimals
    float u_cycle;   // the same time from 0 to 1: a whole multiple of it scrolls a tile without a jump
    int u_quality;
    uint u_effects_off;
    float u_even_light;
};

// Tiles. Red and green are clouds around 0.5. Blue is 0 along the walls of a foam. Alpha is a distance
// field of scattered grains, above 0.5 inside them.
uniform sampler2D u_noise;

// Effect and CellForm, from scene.h.
const int EFFECT_GLOW = 0, EFFECT_STROKE = 1, EFFECT_WOBBLE = 2, EFFECT_STRETCH = 3, EFFECT_INTERIOR = 4,
          EFFECT_LENS = 5, EFFECT_OOZE = 6, EFFECT_MITOSIS = 7, EFFECT_FLATTEN = 8, EFFECT_WATER = 9;
const int FORM_ROUND = 0, FORM_LEAF = 1, FORM_SPINDLE = 2, FORM_PLATED = 3, FORM_STAR = 4;

// 1 if the effect is on, else 0.
float effect(int which) { return float(~u_effects_off >> which & 1u); }

float saturate(float value) { return clamp(value, 0.0, 1.0); }
float square(float value) { return value * value; }
float bell(float value) { return exp(-value * value); }
float luminance(vec3 colour) { return dot(colour, vec3(0.3, 0.55, 0.15)); }
vec2 direction(float angle) { return vec2(cos(angle), sin(angle)); }
vec2 perp(vec2 v) { return vec2(-v.y, v.x); }

// `v` turned by the angle of the unit vector `by`, and turned back.
vec2 turn(vec2 v, vec2 by) { return v.x * by + v.y * perp(by); }
vec2 unturn(vec2 v, vec2 by) { return vec2(dot(v, by), dot(v, perp(by))); }

// 1 at `from` and below, 0 at `to` and above.
float fade(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }

// How much of a pixel, `px` wide, lies inside a shape, or on a line, whose edge or middle is `away` from it.
// A line thinner than the pixel dims instead of breaking up.
float fill(float away, float px) { return fade(-0.75 * px, 0.75 * px, away); }
float line(float away, float half_width, float px) {
    float drawn = max(half_width, 0.6 * px);
    return fill(abs(away) - drawn, px) * half_width / drawn;
}

// Turns a colour around the grey axis.
vec3 shift_hue(vec3 colour, float angle) {
    const vec3 grey = vec3(0.57735);
    return max(mix(grey * dot(grey, colour), colour, cos(angle)) + cross(grey, colour) * sin(angle), 0.0);
}

// The colour for the dim parts of a glowing thing. Merely dimmed, gold would be mud; this makes it ember.
vec3 deepen(vec3 colour) {
    float peak = max(max(colour.r, colour.g), max(colour.b, 1e-3));
    return colour * mix(vec3(1), colour / peak, 0.65);
}

// Three numbers from 0 to 1 for each whole-numbered point, the same on every GPU.
vec3 hash3(vec3 point) {
    uvec3 bits = uvec3(ivec3(point));
    uint mixed = bits.x * 0x9e3779b1u ^ bits.y * 0x85ebca77u ^ bits.z * 0xc2b2ae3du;
    mixed = (mixed ^ mixed >> 16) * 0x7feb352du;
    mixed = (mixed ^ mixed >> 15) * 0x846ca68bu;
    return vec3(uvec3(mixed >> 22, mixed >> 12, mixed >> 2) & 1023u) / 1024.0;
}

vec2 to_px(vec2 position) { return u_origin_px + position * u_px_per_unit; }

// How much of the layer shows at a pixel: its opacity, within its window. Multiply every colour by it.
float layer_mask_at(vec2 px) {
    if (u_window_radius_px <= 0.0) return u_opacity;
    return u_opacity * fade(0.88, 1.0, distance(px, u_window_centre_px) / u_window_radius_px);
}

#ifdef VERTEX
vec4 to_clip(vec2 position) { return u_to_clip * vec4(position, 0, 1); }

// -1 or 1 on each axis.
vec2 quad_corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; }

// This corner of the square around a disc, cut down to what can show, so that a huge one stays exact.
vec2 quad_around(vec2 centre, float reach) {
    return clamp(centre + quad_corner() * reach, u_visible.xy, u_visible.zw);
}
#else
layout(location = 0) out FRAGMENT o_colour; // FRAGMENT is the type that the target takes

// These two hold only while drawing into a target of the canvas's size, such as the frame.
vec2 pixel() { return vec2(gl_FragCoord.x, u_canvas_px.y - gl_FragCoord.y); }
float layer_mask() { return layer_mask_at(pixel()); }

// Less than one step of an 8-bit channel, to break up the bands in a dark gradient.
float dither() {
    return (fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5) / 255.0;
}
#endif
