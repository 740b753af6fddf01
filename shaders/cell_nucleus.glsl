// A cell's nucleus, at rest and as it divides.

// A tangle wound on a ball. The point is in the nucleus's radii.
vec3 chromatin(vec2 p, vec3 colour, float px) {
    p *= 0.7 + 0.4 * dot(p, p);
    vec4 tangle = noise_at(p, 0.2, vec2(SEED * 9.0, u_cycle * 4.0), px);
    float width = 0.012 + px;
    float strands = threads(tangle.r, width) + 0.7 * threads(tangle.g, width);
    return colour * (0.4 * smoothstep(0.3, 0.8, tangle.g) + 0.24 * mix(0.4, strands, resolved(0.15, px))) +
           0.35 * droplets(p + SEED * 16.0, 6.0, 4.0, 0.5, px) * mix(colour, vec3(1), 0.4);
}

// Premultiplied. A dividing cell's nucleus is drawn out into two, with the threads of the spindle between.
vec4 nucleus(vec2 p, vec3 colour, float px) {
    float seed = SEED * TAU, apart = OFFSET / RADIUS;
    float radius = (0.3 + 0.04 * sin(seed * 5.0) * IDENTITY) * (1.0 - 0.25 * sin(PI * PINCH));
    radius *= 1.0 - 0.45 * u_has_organelles * IDENTITY;
    vec2 rest = 0.15 * direction(seed * 3.0 + u_seconds * 0.11) * (1.0 - u_has_organelles);
    vec2 q = p + SLIDE - rest * IDENTITY * fade(0.0, 0.1, PINCH);
    float away = length(q) - radius;
    vec3 light = vec3(0), bright = mix(colour, vec3(1, 0.92, 0.85), 0.3);
    if (PINCH > 0.0) {
        away = soft_min(away, length(q - 2.0 * apart * AXIS) - radius, 0.25 * sin(PI * PINCH));
        vec2 local = unturn(q, AXIS);
        float along = saturate(local.x / apart), across = local.y / (0.08 + 0.3 * along * (2.0 - along));
        float fibres = mix(0.5, square(cos(across * 8.0)), resolved(0.1, px)) * bell(across * 1.1);
        light += bright * fibres * 0.4 * smoothstep(0.0, 0.4, along) * square(sin(PI * PINCH));
    }
    float inside = fill(away, px);
    vec2 to_core = q - 0.08 * IDENTITY * fade(0.0, 0.1, PINCH) * direction(seed * 2.0);
    float core = fill(length(to_core) - 0.062, px + 0.012) * 0.3 + bell(length(to_core) * 8.0) * 0.35;
    light += inside * (deepen(colour) * (0.3 + 0.45 * exp(min(away, 0.0) * 14.0)) + bright * core);
    if (inside > 0.0)
        light +=
            inside * mix(colour * 0.3, chromatin(unturn(q, FACING) / radius, colour, px / radius), IDENTITY);
    // From close by its envelope is double, and has pores.
    float close = resolved(0.006, px) * IDENTITY;
    float pores = close > 0.0 ? smoothstep(-0.9, -0.7, cos(atan(q.y, q.x) * 23.0 + seed)) : 1.0;
    float envelope = mix(line(away, 0.007, px),
                         line(abs(away) - 0.006, 0.002, px) * pores + 0.3 * bell(away * 90.0), close);
    light += bright * envelope * 0.55 + deepen(colour) * exp(-max(away, 0.0) * 7.0) * (1.0 - inside) * 0.24;
    return vec4(light * (0.55 + 0.45 * AWAKE) * (1.0 - 0.15 * WARMTH), inside * 0.9);
}
