in vec2 v_offset;
in vec3 v_colour;

void main() {
    float taper = max(1.0 - dot(v_offset, v_offset), 0.0);
    o_colour = vec4(v_colour, 1) * taper * taper * taper / MOST_LEVEL;
}
