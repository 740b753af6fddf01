in vec3 v_colour;
in vec4 v_place;

void main() {
    o_colour = plain_cell(v_colour, length(v_place.xy) - v_place.z * SWELL, v_place.z) * v_place.w;
}
