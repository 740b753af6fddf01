// The look of a cell that is a few pixels wide: all there is of a dot, and what a full cell fades into.
// Its edge is soft and its rim only emerges with size, so that a crowd does not beat against the pixels.

const float SWELL = 1.1; // cells are drawn a little larger than they collide

float plain_reach(float radius) { return radius * SWELL + 1.0 / u_px_per_unit; }

// `away` is from its edge, in units: negative inside.
vec4 plain_cell(vec3 colour, float away, float radius) {
    float px = 1.0 / u_px_per_unit;
    float rim = saturate(1.0 + away / radius);
    float light = mix(0.76, 0.42 + 0.75 * rim * rim, smoothstep(1.4, 3.8, u_px_per_unit));
    return vec4(colour * light, 0.9) * fade(-px, px, away);
}
