// Dark stone with a lit edge. Each pixel is drawn by the rock that it is deepest in.
uniform sampler2D u_field;

const vec2 LAMP = vec2(-0.55, -0.83);

float field_depth(vec2 offset) {
    vec2 shift = offset * vec2(1, -1) * u_px_per_unit;
    vec3 field = textureLod(u_field, (gl_FragCoord.xy + shift) / u_canvas_px, 0.0).rgb;
    return square(field.b) * DEPTH_UNITS + (field.g - 1.0) * SHADOW_UNITS;
}

void main() {
    vec4 coarse = stone(16.0), facets = stone(32.0), fine = stone(96.0);
    float own = rock_depth(), px = 1.0 / u_px_per_unit;
    float relief = dot(vec2(dFdx(facets.b), -dFdy(facets.b)), -LAMP) * u_px_per_unit;
    vec3 field = texelFetch(u_field, ivec2(gl_FragCoord.xy), 0).rgb;
    if (any(lessThan(encode_depth(own), field - 1.0 / 255.0))) discard;

    float depth = field_depth(vec2(0)), edge_px = (field.r - 0.5) * 8.0;
    float inside = fill(-edge_px, 1.0), probe = min(0.9, 40.0 * px) + px;
    float lit = clamp((depth - field_depth(LAMP * probe)) / probe, -1.0, 1.0);
    float slope = exp(-max(depth, 0.0) * 0.45);
    vec3 colour = v_colour.rgb, tinge = shift_hue(colour, 0.9 * (coarse.g - 0.5));
    vec3 stone_light = tinge * (0.1 + 0.16 * coarse.r + 0.1 * fine.r + 0.06 * clamp(relief, -1.0, 1.0));
    stone_light *= 0.55 + 0.45 * smoothstep(0.0, 0.14, facets.b);
    stone_light += tinge * slope * (0.2 + 0.17 * lit) * (0.5 + fine.g);
    stone_light += colour * exp(-max(depth, 0.0) * 2.6) * (0.4 + 0.25 * lit);
    stone_light += mix(tinge, vec3(1), 0.4) * smoothstep(0.52, 0.6, fine.a) * smoothstep(0.5, 0.7, coarse.g) * 0.4;
    vec3 light = stone_light * inside + mix(colour, vec3(1), 0.35) * line(edge_px, 0.6, 1.0) * (0.42 + 0.28 * lit);
    light += colour * 0.13 * square(square(field.g)) * (1.0 - inside);
    o_colour = vec4(light, inside) * v_colour.a * layer_mask();
}
