// The second part: what lies within the membrane. Points are in radii, and `px` is a pixel's width in them.
uniform sampler2D u_organelles;
uniform float u_has_organelles;

// The noise at `scale` tiles to a radius. The level is given, because the branches here hide derivatives.
vec4 noise_at(vec2 p, float scale, vec2 shift, float px) {
    return textureLod(u_noise, p * scale + shift, log2(px * scale * 512.0));
}

// 1 for a feature of this size that can be seen, falling to 0 before it is small enough to shimmer.
float resolved(float size, float px) { return smoothstep(1.0, 3.0, size / px); }

// A scatter of clear droplets, at most one to a tile. Some are rods with folds inside, like mitochondria.
// They are computed and not read from the noise, so they stay crisp at any size.
float droplets(vec2 p, float tiles, float seed, float share, float px) {
    vec3 random = hash3(vec3(mod(floor(p * tiles), 16.0), seed));
    float pick = fract(random.x * 37.0), half_length = pick < 0.22 * share ? 0.19 : 0.0;
    float radius = half_length > 0.0 ? 0.065 + 0.03 * random.z : 0.06 + 0.24 * square(random.z);
    vec2 from_centre = fract(p * tiles) - 0.5 - (random.xy - 0.5) * (0.86 - 2.0 * (radius + half_length));
    vec2 local = turn(from_centre, normalize(fract(random.yz * 23.0) - 0.499));
    local.y += half_length * 4.5 * local.x * local.x;
    px *= tiles;
    float away = length(vec2(max(abs(local.x) - half_length, 0.0), local.y)) - radius;
    float folds = half_length * 2.2 * square(sin(local.x * 42.0 + local.y * 9.0)) * resolved(0.05, px);
    float shine = 0.7 - 0.3 * from_centre.y / (radius + half_length);
    float light = fill(away, px) * (0.16 + folds + 0.6 * shine * exp(min(away, 0.0) * 4.5 / (radius + 2.0 * px)));
    light += line(away, 0.005, px) * 0.4 * shine;
    return light * resolved(2.0 * radius, px) * saturate((share - pick) * 10.0);
}

// Threads along one level of the clouds.
float threads(float cloud, float width) { return exp(-abs(cloud - 0.5) / width); }

// Clouds, a net of filaments and droplets, at several depths that slide past one another.
vec3 cytoplasm(vec2 p, vec2 slide, float seed, vec3 colour, vec3 accent, float px) {
    vec2 own = seed * vec2(7.0, 13.0), creep = u_cycle * vec2(3, 2) * effect(EFFECT_OOZE);
    vec4 deep = noise_at(p + slide * 0.5, 0.17, own + creep, px);
    vec3 light = deepen(mix(colour, accent, smoothstep(0.35, 0.65, deep.g))) * 0.42 * smoothstep(0.25, 0.75, deep.r);
    if (u_quality == 0 || px > 0.12) return light;

    vec2 swirl = (deep.rg - 0.5) * 0.14;
    vec4 middle = noise_at(p + slide + swirl, 0.24, own.yx - creep.yx, px);
    float net = exp(-middle.b * 11.0) * smoothstep(0.35, 0.65, middle.r) * resolved(0.11, px);
    light += mix(colour, vec3(1), 0.1) * net * 0.26;
    light += mix(accent, vec3(1), 0.25) * 0.7 * droplets(p + slide * 1.5 + own - creep * 16.0 / 2.5, 2.5, 1.0, 0.9, px);
    if (u_quality == 1 || px > 0.024) return light;

    vec4 fine = noise_at(p + slide * 0.8 + swirl * 0.6, 0.5, own + creep * 3.0, px);
    vec3 warm = mix(shift_hue(colour, 0.6), vec3(1), 0.3);
    light += warm * 0.5 * droplets(p + slide + own + creep.yx * 16.0 / 7.0, 7.0, 2.0, smoothstep(0.3, 0.75, deep.g), px);
    light += accent * threads(fine.r, 0.012 + 2.0 * px) * 0.2 * smoothstep(0.4, 0.7, deep.r) * resolved(0.024, px);
    if (px > 0.006) return light;

    vec4 finest = noise_at(p + swirl * 0.2, 1.1, own - creep * 7.0, px);
    light += colour * exp(-finest.b * 14.0) * 0.16 * smoothstep(0.4, 0.7, middle.g) * resolved(0.006, px);
    return light + accent * 0.45 * droplets(p + own + creep * 16.0 / 24.0, 24.0, 3.0, fine.g, px) * resolved(0.006, px);
}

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
    if (inside > 0.0) light += inside * mix(colour * 0.3, chromatin(unturn(q, FACING) / radius, colour, px / radius), IDENTITY);
    // From close by its envelope is double, and has pores.
    float close = resolved(0.006, px) * IDENTITY;
    float pores = close > 0.0 ? smoothstep(-0.9, -0.7, cos(atan(q.y, q.x) * 23.0 + seed)) : 1.0;
    float envelope = mix(line(away, 0.007, px), line(abs(away) - 0.006, 0.002, px) * pores + 0.3 * bell(away * 90.0), close);
    light += bright * envelope * 0.55 + deepen(colour) * exp(-max(away, 0.0) * 7.0) * (1.0 - inside) * 0.24;
    return vec4(light * (0.55 + 0.45 * AWAKE) * (1.0 - 0.15 * WARMTH), inside * 0.9);
}

// What tells the kinds apart from close by: veins, striations, plates and fibres.
float markings(vec2 p, float px) {
    if (FORM == FORM_LEAF) {
        float rib = p.y + 0.1 * p.x * p.x - 0.04;
        float vein = (fract((p.x - abs(rib) * 0.9) * 2.6) - 0.5) / 3.5;
        return line(rib, 0.02, px) * 0.6 + line(vein, 0.011, px) * 0.5 * resolved(0.25, px);
    }
    if (FORM == FORM_SPINDLE) return square(square(cos((p.x + 0.3 * p.x * p.y * p.y) * 15.0))) * 0.36 * resolved(0.14, px);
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
    float tube = smoothstep(0.5 - blur, 0.5 + blur, field) * 0.12 + bell((field - 0.5) / (blur * 1.5)) * 0.34 * resolved(0.04, px);
    return mix(accent, vec3(0.3, 0.85, 1), 0.55) * (tube + 0.3 * field);
}

// `depth` runs from 0 at the membrane to about 1 in the middle.
vec3 interior(vec2 p, float depth, vec3 colour, float px) {
    vec3 accent = shift_hue(colour, -0.55);
    // A dome magnifies its middle and crowds its edge.
    float bulge = mix(1.0, 0.8 + 0.42 * square(square(1.0 - saturate(depth))), effect(EFFECT_LENS));
    vec2 from_centre = p - AXIS * OFFSET / RADIUS;
    vec3 light = vec3(0);
    if (IDENTITY > 0.0) {
        light += IDENTITY * cytoplasm(unturn(from_centre, FACING) * bulge, unturn(SLIDE, FACING), SEED, colour, accent, px);
    }
    // While it divides, it wears a pattern that any cell would, so that its daughters can start from it.
    if (IDENTITY < 1.0) light += (1.0 - IDENTITY) * cytoplasm(p * bulge, SLIDE, 0.0, colour, accent, px);
    if (u_has_organelles > 0.0) {
        light = light * (1.0 - 0.4 * IDENTITY) + IDENTITY * organelles(unturn(from_centre, FACING), accent, px);
    }
    if (FORM != FORM_ROUND) {
        light = light * 0.6 + mix(colour, vec3(1), 0.15) * markings(unturn(p, HEADING) * RADIUS / SWOLLEN, px);
    }
    light *= smoothstep(0.0, 0.12, depth);
    vec4 centre = nucleus(p * mix(1.0, bulge * 1.12, 0.5), colour, px);
    return light * (1.0 - centre.a) + centre.rgb;
}

