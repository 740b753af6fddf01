// A rock's distance field, which is roughened by a pattern fixed to the universe, so that neighbours agree.
const float SHADOW_UNITS = 2.5; // how far the field reaches outside a rock,
const float DEPTH_UNITS = 12.0; // and inside it

#ifdef FRAGMENT
in vec2 v_position;
in vec3 v_disc;
in vec4 v_colour;

vec4 stone(float tiles_per_1024) {
    return texture(u_noise, (v_position + u_anchor) * (tiles_per_1024 / 1024.0));
}

// In units, positive inside this one disc.
float rock_depth() {
    float rough = (stone(24.0).r - 0.5) * 1.5 + (stone(24.0).b - 0.25) * 0.5;
    return v_disc.z - distance(v_position, v_disc.xy) + rough * min(v_disc.z * 0.2, 1.0) + 0.1;
}

// Eight bits cannot hold one range both finely and far, so each channel holds its own: a few pixels either
// side of the edge, the shadow outside, and the depth inside.
vec3 encode_depth(float depth) {
    return clamp(vec3(0.5 + depth * u_px_per_unit / 8.0, 1.0 + depth / SHADOW_UNITS,
                      sqrt(max(depth, 0.0) / DEPTH_UNITS)),
                 0.0, 1.0);
}
#endif
