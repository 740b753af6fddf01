void main() {
    Ambience here = ambience_at(pixel());
    vec3 colour = u_deep.rgb * (0.55 + 0.65 * here.lit) + u_light.rgb * 0.035 * here.lit;
    colour *= 1.0 + 0.9 * here.clouds;
    colour += u_light.rgb * here.beams * (0.27 + 0.25 * here.clouds);
    o_colour = vec4(colour + dither(), 1) * u_deep.a * layer_mask();
}
