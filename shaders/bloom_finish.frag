uniform sampler2D u_frame, u_bloom, u_surround;

in vec2 v_uv;

// Leaves the darks alone, and bends the brights so that they near white without clipping to a new hue.
vec3 roll_off(vec3 colour) {
    const float KNEE = 0.72;
    colour += 0.22 * max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0);
    return min(colour, KNEE) + (1.0 - KNEE) * (1.0 - exp(-max(colour - KNEE, 0.0) / (1.0 - KNEE)));
}

void main() {
    vec3 colour = texture(u_frame, v_uv).rgb, spill = texture(u_bloom, v_uv).rgb;
    // The eye adapts: the heart of a large colony sinks to a richer dark, and its edges stand out.
    float near = luminance(spill), around = luminance(texture(u_surround, v_uv).rgb);
    float glare = smoothstep(0.03, 0.25, around), edge = saturate(2.2 * (near - around) / (near + 0.05));
    float own = luminance(colour);
    edge *= smoothstep(0.02, 0.1, around) * fade(0.15, 0.6, own);
    colour *= mix(1.0, min(0.58 + 0.9 * own, 1.1), glare) * (1.0 + 0.7 * edge);
    // Light spills into dark water more than over what is lit already, so a crowd keeps its contrast.
    colour += 1.3 * deepen(spill) / (1.0 + 8.5 * near + 5.0 * own);
    o_colour = vec4(roll_off(colour) + dither(), 1);
}
