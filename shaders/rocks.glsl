// A rock's distance field, which is roughened by a pattern fixed to the universe, so that neighbours agree.
const float SHADOW_UNITS = 2.5; // how far the field reaches outside a rock,
const float DEPTH_UNITS = 12.0; // and inside it

#ifdef FRAGMENT
in vec2 v_position;
in vec3 v_from, v_to;
in vec4 v_colour;

vec4 stone(float tiles_per_1024) {
    return texture(u_noise, (v_position + u_anchor) * (tiles_per_1024 / 1024.0));
}

// In units, positive inside this one link.
float rock_depth() {
    vec2 edge = v_to.xy - v_from.xy;
    vec3 disc = mix(v_from, v_to, saturate(dot(v_position - v_from.xy, edge) / max(dot(edge, edge), 1e-3)));
    float rough = (stone(12.0).r - 0.5) * 2.2 + (0.22 - stone(12.0).b) * 1.5 + (0.2 - stone(40.0).b) * 0.35;
    return disc.z - distance(v_position, disc.xy) + rough * min(disc.z * 0.16, 1.0);
}

// Eight bits cannot hold one range both finely and far, so each channel holds its own: a few pixels either
// side of the edge, the shadow outside, and the depth inside.
vec3 encode_depth(float depth) {
    return clamp(vec3(0.5 + depth * u_px_per_unit / 8.0, 1.0 + depth / SHADOW_UNITS,
                      sqrt(max(depth, 0.0) / DEPTH_UNITS)),
                 0.0, 1.0);
}
#endif
