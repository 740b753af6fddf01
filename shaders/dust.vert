// A quad for each tile of each sheet. A tile holds at most one speck, blurred by its distance from the focus.
const float TILES_PER_REPEAT = 64.0;
const float FOCUS = 0.36; // the nearness at which dust is sharp

uniform ivec2 u_tiles; // columns and rows that cover the canvas on the farthest sheet

out vec3 v_light;
out vec3 v_speck; // the offset from its centre, and the start of its soft edge, both in radii

void main() {
    int tiles = u_tiles.x * u_tiles.y, within = gl_InstanceID % tiles;
    int index = gl_InstanceID / tiles * (u_quality >= 2 ? 1 : u_quality == 1 ? 2 : 3);
    vec4 sheet = u_sheets[min(index, SHEETS - 1)];
    vec2 current = u_cycle * TILES_PER_REPEAT * vec2(index % 2, index % 3 == 0 ? 1 : 0) * 0.5;
    vec2 scroll = sheet.xy + current + float(index) * 0.37;
    vec2 tile = floor(ray_at(vec2(0)) * sheet.z + scroll) + vec2(within % u_tiles.x, within / u_tiles.x);
    vec3 random = hash3(vec3(mod(tile, TILES_PER_REPEAT / 2.0), index));

    float px = sheet.z / u_canvas_px.y;
    float size = 0.004 + 0.012 * square(square(random.z));
    float blur = 0.3 * square(sheet.w - FOCUS) + 0.8 * px;
    float radius = size + blur;
    vec2 wander = abs(fract(u_cycle * vec2(13, 17) + random.zx) - 0.5) * 0.3;
    vec2 centre = tile - scroll + 0.2 + random.xy * 0.45 + wander;
    vec2 corner = index < SHEETS && fract(random.x * 31.0) >= 0.3 ? quad_corner() : vec2(0);
    vec2 place_px = ray_px((centre + corner * radius) / sheet.z);

    float presence = smoothstep(0.0, 0.2, sheet.w) * fade(0.75, 1.0, sheet.w);
    v_light = mix(u_light.rgb, vec3(0.8, 0.9, 1), 0.35) * u_deep.a * presence * (0.35 + random.z) *
              min(size / radius, 0.7) * (0.42 + 0.8 * ambience_at(place_px).beams);
    v_speck = vec3(corner, 1.0 - (0.3 * blur + 1.2 * px) / radius);
    gl_Position = vec4((place_px / u_canvas_px - 0.5) * vec2(2, -2), 0, 1);
}
