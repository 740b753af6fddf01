// The jelly that fills a cell. Points are in radii, and `px` is a pixel's width in them.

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
    float light =
        fill(away, px) * (0.16 + folds + 0.6 * shine * exp(min(away, 0.0) * 4.5 / (radius + 2.0 * px)));
    light += line(away, 0.005, px) * 0.4 * shine;
    return light * resolved(2.0 * radius, px) * saturate((share - pick) * 10.0);
}

// Threads along one level of the clouds.
float threads(float cloud, float width) { return exp(-abs(cloud - 0.5) / width); }

// Clouds, a net of filaments and droplets, at several depths that slide past one another.
vec3 cytoplasm(vec2 p, vec2 slide, float seed, vec3 colour, vec3 accent, float px) {
    vec2 own = seed * vec2(7.0, 13.0), creep = u_cycle * vec2(3, 2) * effect(EFFECT_OOZE);
    vec4 deep = noise_at(p + slide * 0.5, 0.17, own + creep, px);
    vec3 light =
        deepen(mix(colour, accent, smoothstep(0.35, 0.65, deep.g))) * 0.42 * smoothstep(0.25, 0.75, deep.r);
    if (u_quality == 0 || px > 0.12) return light;

    vec2 swirl = (deep.rg - 0.5) * 0.14;
    vec4 middle = noise_at(p + slide + swirl, 0.24, own.yx - creep.yx, px);
    float net = exp(-middle.b * 11.0) * smoothstep(0.35, 0.65, middle.r) * resolved(0.11, px);
    light += mix(colour, vec3(1), 0.1) * net * 0.26;
    light += mix(accent, vec3(1), 0.25) * 0.7 *
             droplets(p + slide * 1.5 + own - creep * 16.0 / 2.5, 2.5, 1.0, 0.9, px);
    if (u_quality == 1 || px > 0.024) return light;

    vec4 fine = noise_at(p + slide * 0.8 + swirl * 0.6, 0.5, own + creep * 3.0, px);
    vec3 warm = mix(shift_hue(colour, 0.6), vec3(1), 0.3);
    light += warm * 0.5 *
             droplets(p + slide + own + creep.yx * 16.0 / 7.0, 7.0, 2.0, smoothstep(0.3, 0.75, deep.g), px);
    light +=
        accent * threads(fine.r, 0.012 + 2.0 * px) * 0.2 * smoothstep(0.4, 0.7, deep.r) * resolved(0.024, px);
    if (u_quality == 2 || px > 0.006) return light;

    vec4 finest = noise_at(p + swirl * 0.2, 1.1, own - creep * 7.0, px);
    light += colour * exp(-finest.b * 14.0) * 0.16 * smoothstep(0.4, 0.7, middle.g) * resolved(0.006, px);
    return light + accent * 0.45 * droplets(p + own + creep * 16.0 / 24.0, 24.0, 3.0, fine.g, px) *
                       resolved(0.006, px);
}
