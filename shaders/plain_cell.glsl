// The look of a cell that is a few pixels wide: all there is of a dot, and what a full cell fades into.
// Its edge is soft and its rim only emerges with size, so that a crowd does not beat against the pixels.

const float SWELL = 1.1; // cells are drawn a little larger than they collide

// Colours arrive scaled down by this, as in cell_tints.c, which leaves room to outshine white.
const float HEADROOM = 1.4;

// Sunlight through a rippled surface, which plays over a colony seen from afar and gives it relief.
vec3 dappled(vec3 colour, vec2 position) {
    colour *= HEADROOM;
    float strength = fade(4.0, 14.0, u_px_per_unit) * (1.0 - u_even_light);
    if (strength == 0.0) return colour;
    vec2 uv = (position + u_anchor) / 1024.0;
    float level = max(-1.0 - log2(u_px_per_unit), 0.0);
    vec4 swell = textureLod(u_noise, uv + u_cycle * vec2(3, 2), level);
    vec4 ripple = textureLod(u_noise, uv * 3.0 + (swell.rg - 0.5) * 0.35 - u_cycle * vec2(4, 7), level + 1.6);
    float caustic = exp(-ripple.b * 5.0) * smoothstep(0.35, 0.7, swell.g);
    float light = 0.66 + 0.5 * smoothstep(0.25, 0.75, 0.7 * swell.r + 0.3 * ripple.r) + 0.24 * caustic;
    vec3 lit =
        mix(deepen(colour), colour, saturate(light * 1.6 - 1.0)) * light + vec3(0.01, 0.05, 0.08) * caustic;
    return mix(colour, lit, strength);
}

float plain_reach(float radius) { return radius * SWELL + 1.0 / u_px_per_unit; }

// `away` is from its edge, in units: negative inside.
vec4 plain_cell(vec3 colour, float away, float radius) {
    float px = 1.0 / u_px_per_unit;
    float rim = saturate(1.0 + away / radius);
    vec3 ringed = deepen(colour) * 0.42 + colour * 0.95 * rim * rim * rim;
    vec3 light = mix(colour * 0.76, ringed, smoothstep(1.3, 2.8, u_px_per_unit));
    // Below a pixel the soft edge would give it more light than it has.
    return vec4(light, 0.9) * fade(-px, px, away) * min(1.15 * u_px_per_unit, 1.0);
}
