in vec3 v_light;
in vec3 v_speck;

// Out of focus, a speck spreads into a disc with a faint bright edge, as through a real lens.
void main() {
    float away = length(v_speck.xy);
    o_colour = vec4(v_light * fade(v_speck.z, 1.0, away) * (0.75 + 0.4 * square(away)) * layer_mask(), 0);
}
