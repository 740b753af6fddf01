// Flagella, threads and cilia: strips along curves that are worked out here.
uniform ivec2 u_mesh; // hairs to a limb, and segments to a hair

out vec4 v_colour;
out vec3 v_across; // from its middle, its half width, and a pixel, in units
out vec4 v_state;

// It leaves the body straight out and bends to its aim, while waves run down it and grow.
vec2 flagellum(float along) {
    float extent = length(a_aim), seed = a_kind.y / 255.0;
    vec2 bend = a_pose.zw * extent - a_aim;
    vec2 spine = a_aim * along + bend * (1.0 - exp(-5.0 * along)) / 5.0;
    vec2 aside = perp(normalize(a_aim + bend * exp(-5.0 * along) + 1e-4));
    float whip =
        sin(PHASE + 1.5 * seed - TAU * (1.15 + 0.055 * extent / SIZE) * along * (1.25 - 0.25 * along));
    float limp = sin(4.5 * along + 0.5 * seed + 0.5 * sin(PHASE)) * along + 0.15 * whip;
    float swing = mix(0.15 * limp, 0.095 * whip, smoothstep(0.0, 0.9, ACTIVITY));
    return a_pose.zw * 0.9 * SIZE + spine +
           aside * extent * swing * (1.0 - exp(-3.2 * along)) * smoothstep(0.0, 0.12, along);
}

vec2 thread(float along) {
    float seed = a_kind.y / 255.0, slack = along * (1.0 - along);
    float ripple = sin(PHASE + TAU * seed - along * (7.0 + 14.0 * ACTIVITY));
    return a_aim * along + a_pose.zw * (1.0 - along) * (1.0 + 9.0 * slack) +
           perp(a_aim) * 0.11 * slack * ripple;
}

// A stiff stroke and a curled recovery, each hair a little after its neighbour.
vec2 cilium(float along, float hair) {
    vec2 radial = turn(a_pose.zw, direction(hair * TAU / 6.0)), way = normalize(radial + a_aim);
    float beat = PHASE + 0.55 * dot(radial, perp(way)) * sign(a_pose.z) + 0.9 * hair;
    float reach = (1.05 + 1.05 * sqrt(STRENGTH)) * (1.0 + 0.14 * cos(beat) * ACTIVITY);
    float lean = (0.16 + 0.5 * ACTIVITY) * sin(beat - 1.7 * along) * along;
    vec2 root = radial * 1.15 + way * 1.15 * (1.0 - dot(radial, way));
    return (root + turn(way, direction(lean)) * along * reach) * SIZE;
}

vec2 curve(int kind, float along, float hair) {
    return kind == LIMB_CILIA ? cilium(along, hair) : kind == LIMB_THREAD ? thread(along) : flagellum(along);
}

void main() {
    int kind = int(a_kind.x), each = 2 * u_mesh.y + 4, vertex = clamp(gl_VertexID % each - 1, 0, each - 3);
    float along = float(vertex >> 1) / float(u_mesh.y), side = float(vertex & 1) * 2.0 - 1.0;
    float hair = (float(gl_VertexID / each) + 0.5) / float(u_mesh.x) - 0.5, px = 1.0 / u_px_per_unit;
    vec2 point = curve(kind, along, hair), way = normalize(curve(kind, along + 0.01, hair) - point + 1e-7);

    float vigour = min(STRENGTH, 1.3), half_width, light;
    if (kind == LIMB_CILIA) {
        // Fewer hairs are drawn from afar, and so each is wider.
        half_width = mix(0.04, 0.014, along) * 5.0 / float(u_mesh.x) + 0.04 * px;
        light = (0.55 + 0.3 * vigour) * mix(1.0, 0.45, along) * smoothstep(0.0, 0.2, along + px) *
                (0.85 + 0.25 * ACTIVITY * cos(PHASE));
    } else if (kind == LIMB_THREAD) {
        half_width = 0.04 + 0.35 * px * STRENGTH;
        light = STRENGTH * (0.75 + 0.45 * sin(PHASE - 11.0 * along + a_kind.y)) * fade(0.8, 1.02, along);
    } else {
        half_width = (0.5 + 0.5 * vigour) * (0.015 + 0.075 * (1.0 - along) + 0.24 * exp(-along * 12.0)) +
                     0.2 * px / SIZE * (1.0 - along);
        light = (0.45 + 0.25 * vigour + 0.35 * ACTIVITY) * fade(0.75, 1.05, along);
    }
    half_width *= SIZE;
    float reach = side * (3.0 * half_width + 1.5 * px);
    v_across = vec3(reach, half_width, px);
    v_colour = vec4(shift_hue(a_colour.rgb, (kind == LIMB_CILIA ? -0.8 : -0.7) * along), a_colour.a * light);
    v_state = a_state;
    gl_Position = to_clip(a_pose.xy + point + perp(way) * reach);
}
