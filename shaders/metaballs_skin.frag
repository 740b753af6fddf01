// Maps the field's level to a translucent skin: a halo outside, a fine rim, and a graded glow within.
uniform sampler2D u_field;
in vec2 v_uv;

const vec2 TOWARD_LIGHT = vec2(-0.6, 0.8);
const float RIM_PX = 1.1;

// How much the level rises over one pixel, measured across several so that 8 bits are enough.
vec2 slope_at(float field) {
    const float SPAN_PX = 2.0;
    vec2 right = vec2(SPAN_PX / u_canvas_px.x, 0), up = vec2(0, SPAN_PX / u_canvas_px.y);
    vec2 rise = vec2(texture(u_field, v_uv + right).a - texture(u_field, v_uv - right).a,
                     texture(u_field, v_uv + up).a - texture(u_field, v_uv - up).a);
    return rise / (2.0 * SPAN_PX * DEPTH * max(1.0 - field, 0.05));
}

void main() {
    vec4 field = texture(u_field, v_uv);
    vec2 slope = slope_at(field.a);
    if (field.a < 0.004) discard;
    vec3 colour = field.rgb / field.a;
    float strength = max(colour.r, max(colour.g, colour.b));
    vec3 pale = mix(colour, vec3(strength), 0.45);

    float level = field_to_level(field.a);
    float steepness = max(length(slope), 1e-4);
    float depth_px = (level - 1.0) / steepness;
    float inside = smoothstep(-0.7, 0.7, depth_px);
    // The slope's direction means nothing at a peak or a saddle, which are far from the rim by this measure.
    float lit = 0.5 - 0.5 * dot(slope / steepness, TOWARD_LIGHT) * exp(-abs(depth_px) / 30.0);

    // As in dark-field light, the skin is brightest edge on. It glows again where it is thick.
    float under_rim = exp(-1.7 * max(level - 1.0, 0.0));
    float thickness = smoothstep(0.5, 7.0, level);
    vec3 body = colour * (0.2 + under_rim * mix(0.2, 0.6, lit) + 0.32 * thickness);
    vec3 halo = colour * (0.18 * level + 0.14 * level * level * level);
    float rim = bell(depth_px / RIM_PX) * mix(0.35, 0.75, lit) * fade(0.15, 0.9, steepness);

    vec3 light = mix(halo, body, inside) + pale * rim;
    o_colour = vec4(light, 0.3 * inside * strength) * layer_mask();
}
