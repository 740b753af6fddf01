uniform sampler2D u_atlas;

in vec3 v_point;
in vec4 v_tint;

const vec2 TILES = vec2(5, 4);

// A cubic B-spline from four bilinear reads, which magnifies without showing the texels.
vec3 smooth_read(vec2 uv) {
    vec2 size = vec2(textureSize(u_atlas, 0)), at = uv * size - 0.5, f = fract(at), g = 1.0 - f;
    vec2 w0 = g * g * g / 6.0, w3 = f * f * f / 6.0, w1 = 2.0 / 3.0 - f * f * (1.0 - 0.5 * f);
    vec2 low_weight = w0 + w1;
    vec2 low = (floor(at) - 0.5 + w1 / low_weight) / size,
         high = (floor(at) + 1.5 + w3 / (1.0 - low_weight)) / size;
    return mix(mix(textureLod(u_atlas, high, 0.0), textureLod(u_atlas, vec2(low.x, high.y), 0.0),
                   low_weight.x),
               mix(textureLod(u_atlas, vec2(high.x, low.y), 0.0), textureLod(u_atlas, low, 0.0),
                   low_weight.x),
               low_weight.y)
        .rgb;
}

void main() {
    float tile = floor(v_point.z + 0.5);
    // A wave runs from head to tail, so that it swims.
    vec2 p = v_point.xy;
    p.y += 0.022 * sin(p.x * 4.0 + u_seconds * 2.6 + tile) * (1.0 - 0.6 * p.x) * effect(EFFECT_WOBBLE);
    vec2 uv = (vec2(mod(tile, TILES.x), floor((tile + 0.5) / TILES.x)) + p * 0.5 + 0.5) / TILES;
    float magnified = fade(0.2, 0.6, length(dFdx(v_point.xy)) * 128.0);
    vec3 light = texture(u_atlas, uv).rgb;
    if (magnified > 0.0) light = mix(light, smooth_read(uv), magnified);
    light *= fade(0.94, 1.0, max(abs(p.x), abs(p.y)));
    o_colour = vec4(light * v_tint.rgb, 0.6 * saturate(luminance(light) * 2.0)) * v_tint.a * layer_mask();
}
