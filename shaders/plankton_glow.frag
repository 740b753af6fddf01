// Turns the summed specks into colour. Light levels off, so the thickest fold never exceeds the opacity.
uniform sampler2D u_light;
uniform vec4 u_colour, u_glint; // the first holds the opacity
in vec2 v_uv;

void main() {
    // A little of each neighbour takes the hard corners off specks of one pixel.
    vec2 aside = 0.3 / vec2(textureSize(u_light, 0));
    vec2 sum = 0.5 * (texture(u_light, v_uv + aside).rg + texture(u_light, v_uv - aside).rg);
    if (sum.r <= 0.0) discard;
    float light = sum.r * LIGHT_RANGE;
    vec3 hue = mix(u_colour.rgb, u_glint.rgb, saturate(sum.g / sum.r));
    // At full opacity a fold burns toward white. Dimmed, that would be grey, so it keeps its hue instead.
    vec3 burning = 1.0 - exp(-light * (1.25 * hue + 0.06));
    vec3 tinted = hue * (1.0 - exp(-0.8 * light));
    o_colour = vec4(mix(tinted, burning, square(u_colour.a)) * u_colour.a, 0);
}
