uniform sampler2D u_frame, u_bloom;

in vec2 v_uv;

// Leaves the darks alone, and bends the brights so that they near white without clipping to a new hue.
vec3 roll_off(vec3 colour) {
    const float KNEE = 0.72;
    colour += 0.22 * max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0);
    return min(colour, KNEE) + (1.0 - KNEE) * (1.0 - exp(-max(colour - KNEE, 0.0) / (1.0 - KNEE)));
}

void main() {
    vec3 colour = texture(u_frame, v_uv).rgb;
    // Light spills into dark water more than over what is lit already, so a crowd keeps its contrast.
    vec3 spill = texture(u_bloom, v_uv).rgb;
    colour += 0.16 * spill / (1.0 + 0.7 * luminance(spill) + 2.0 * luminance(colour));
    o_colour = vec4(roll_off(colour) + dither(), 1);
}
