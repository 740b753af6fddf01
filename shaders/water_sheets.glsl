// What the water's shaders share. Each pixel's ray passes through sheets of dust, and through shafts of
// light.
const int SHEETS = 6;

uniform vec4 u_sheets[SHEETS]; // scroll in tiles, tiles to a screen height, and nearness from 0 to 1
uniform vec4 u_deep, u_light;
uniform sampler2D u_ambience;

// All that is soft: how lit the water is, 0 to 1, the shafts' strength, 0 to 2, and its murk, -1 to 1.
struct Ambience {
    float lit, beams, clouds;
};

vec4 ambience_pack(Ambience it) { return vec4(it.lit, it.beams / 2.0, (it.clouds + 1.0) * 0.5, 1); }

Ambience ambience_at(vec2 px) {
    vec3 texel = textureLod(u_ambience, px / u_canvas_px, 0.0).rgb;
    return Ambience(texel.r, 2.0 * texel.g, 2.0 * texel.b - 1.0);
}

// Rays are in screen heights from the middle of the canvas.
vec2 ray_at(vec2 px) { return (px - 0.5 * u_canvas_px) / u_canvas_px.y; }
vec2 ray_px(vec2 ray) { return ray * u_canvas_px.y + 0.5 * u_canvas_px; }
