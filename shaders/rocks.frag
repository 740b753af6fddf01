// Dark, glassy stone with a lit edge, banded like agate. Each pixel is drawn by the rock that it is deepest
// in.
uniform sampler2D u_field;

const vec2 LAMP = vec2(-0.55, -0.83);

float field_depth(vec2 offset) {
    vec2 shift = offset * vec2(1, -1) * u_px_per_unit;
    vec3 field = textureLod(u_field, (gl_FragCoord.xy + shift) / u_canvas_px, 0.0).rgb;
    return square(field.b) * DEPTH_UNITS + (field.g - 1.0) * SHADOW_UNITS;
}

// Lines that follow the outline, and spread apart toward the heart.
float strata(float depth, float px) {
    float root = sqrt(max(depth, 0.01)), spacing = root * 0.7;
    return line((fract(root / 0.35) - 0.5) * spacing, 0.025, px) * smoothstep(2.0, 5.0, spacing / px);
}

void main() {
    vec4 coarse = stone(16.0), facets = stone(24.0), fine = stone(80.0);
    float depth = rock_depth(), px = 1.0 / u_px_per_unit;
    vec3 field = texelFetch(u_field, ivec2(gl_FragCoord.xy), 0).rgb;
    if (any(lessThan(encode_depth(depth), field - 0.6 / 255.0))) discard;

    float inside = fill(-depth, px), within = max(depth, 0.0), probe = min(1.2, 40.0 * px) + px;
    float lit = clamp((field_depth(vec2(0)) - field_depth(LAMP * probe)) / probe, -1.0, 1.0);
    vec3 colour = v_colour.rgb, tinge = deepen(shift_hue(colour, 0.7 * (coarse.g - 0.5)));
    vec3 body = tinge * (0.11 + 0.26 * coarse.r * fine.r + 0.14 * min(facets.b, 0.5));
    body += tinge * exp(-within * 0.4) * (0.32 + 0.26 * lit) * (0.5 + fine.g);
    body += colour * exp(-within * 2.6) * (0.45 + 0.25 * lit);
    body += colour * strata(depth + (fine.r - 0.5) * 0.5, px) * exp(-within * 0.25) * (0.3 + 0.2 * lit) *
            2.0 * coarse.r;
    body += mix(tinge, vec3(1), 0.5) * smoothstep(0.6, 0.8, fine.a) * smoothstep(0.52, 0.7, facets.g) * 0.5;

    vec3 light = body * inside + mix(colour, vec3(1), 0.35) * line(depth, 0.6 * px, px) * (0.55 + 0.28 * lit);
    light += colour * 0.13 * square(square(field.g)) * (1.0 - inside);
    o_colour = vec4(light, inside) * v_colour.a * layer_mask();
}
