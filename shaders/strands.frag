in vec4 v_colour;
in vec3 v_across;

void main() {
    float core = line(v_across.x, v_across.y, v_across.z);
    float glow = square(fade(0.0, 3.0 * v_across.y + 0.5 * v_across.z, abs(v_across.x)));
    vec3 light = mix(v_colour.rgb, vec3(1), 0.42) * core + deepen(v_colour.rgb) * 0.25 * glow;
    o_colour = vec4(light, 0.45 * core) * v_colour.a * layer_mask();
}
