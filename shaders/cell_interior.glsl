// All that lies within a cell's membrane, put together.
uniform sampler2D u_organelles;

// What tells the kinds apart from close by: veins, striations, plates and fibres.
float markings(vec2 p, float px) {
    if (FORM == FORM_LEAF) {
        float rib = p.y + 0.1 * p.x * p.x - 0.04;
        float vein = (fract((p.x - abs(rib) * 0.9) * 2.6) - 0.5) / 3.5;
        return line(rib, 0.02, px) * 0.6 + line(vein, 0.011, px) * 0.5 * resolved(0.25, px);
    }
    if (FORM == FORM_SPINDLE)
        return square(square(cos((p.x + 0.3 * p.x * p.y * p.y) * 15.0))) * 0.36 * resolved(0.14, px);
    float around = atan(p.y, p.x);
    if (FORM == FORM_PLATED) {
        float ring = max(abs(p.y), dot(abs(p), vec2(0.866, 0.5)));
        float seam = line(sin(3.0 * around) * length(p) / 3.0, 0.014, px) * step(0.56, ring);
        float facet = step(0.56, ring) * (0.16 + 0.1 * cos(floor(around * 3.0 / PI) * 2.1));
        return facet * resolved(0.3, px) + 0.6 * max(line(ring - 0.56, 0.016, px), seam);
    }
    float spark = bell((fract(length(p) * 0.6 - u_cycle * 500.0 + SEED) - 0.5) * 6.0);
    return line(sin(2.5 * around) * length(p) / 2.5, 0.02, px) * (0.35 + 0.9 * spark * AWAKE);
}

// The currents of the colony that this cell's founder enclosed.
vec3 organelles(vec2 p, vec3 accent, float px) {
    float field = textureLod(u_organelles, p * 0.5 + 0.5, log2(px * 256.0)).r;
    float blur = 0.03 + px * 16.0;
    float tube = smoothstep(0.5 - blur, 0.5 + blur, field) * 0.12 +
                 bell((field - 0.5) / (blur * 1.5)) * 0.34 * resolved(0.04, px);
    return mix(accent, vec3(0.3, 0.85, 1), 0.55) * (tube + 0.3 * field);
}

// `depth` runs from 0 at the membrane to about 1 in the middle.
vec3 interior(vec2 p, float depth, vec3 colour, float px) {
    vec3 accent = shift_hue(colour, -0.55);
    // A dome magnifies its middle and crowds its edge.
    float bulge = mix(1.0, 0.8 + 0.42 * square(square(1.0 - saturate(depth))), effect(EFFECT_LENS));
    vec2 from_centre = p - AXIS * OFFSET / RADIUS;
    vec3 light = vec3(0);
    // While it divides, it fades to a pattern that any cell would have, so that its daughters can start from
    // it. The loop keeps the compiler from making two copies of the cytoplasm, which would slow the game's
    // start.
    for (int pattern = IDENTITY > 0.0 ? 0 : 1; pattern < (IDENTITY < 0.999 ? 2 : 1); pattern++) {
        bool own = pattern == 0;
        vec2 facing = own ? FACING : vec2(1, 0), point = unturn(own ? from_centre : p, facing) * bulge;
        light += cytoplasm(point, unturn(SLIDE, facing), own ? SEED : 0.0, colour, accent, px) *
                 (own ? IDENTITY : 1.0 - IDENTITY);
    }
    if (u_has_organelles > 0.0) {
        light =
            light * (1.0 - 0.4 * IDENTITY) + IDENTITY * organelles(unturn(from_centre, FACING), accent, px);
    }
    if (FORM != FORM_ROUND) {
        light =
            light * 0.6 + mix(colour, vec3(1), 0.15) * markings(unturn(p, HEADING) * RADIUS / SWOLLEN, px);
    }
    light *= smoothstep(0.0, 0.12, depth);
    vec4 centre = nucleus(p * mix(1.0, bulge * 1.12, 0.5), colour, px);
    return light * (1.0 - centre.a) + centre.rgb;
}
