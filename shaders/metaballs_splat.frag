// Adds one ball's level, and its colour in proportion, to the field.
in vec2 v_offset;
in vec3 v_colour;

// Rounds off the spike at the centre, which would show through a skin as a row of beads.
const float CORE = 0.6;

float falloff(float distance2) {
    float taper = max(1.0 - distance2 / (REACH * REACH), 0.0);
    return taper * taper * taper * inversesqrt(distance2 + CORE * CORE);
}

void main() {
    float level = falloff(dot(v_offset, v_offset)) / falloff(1.0);
    o_colour = vec4(v_colour, 1) * level_to_field(level);
}
