// One quad for each organ or link, in a frame whose x runs out of the body, or along the link.
out vec4 v_point; // the point, and the limb's aim, in that frame
out vec4 v_state, v_colour;
out vec4 v_self; // kind, two numbers of its own from 0 to 1, and a pixel

// The least and the greatest x that it reaches, and the greatest y.
vec3 extent(int kind, float link) {
    if (kind >= LIMB_STRUT) return vec3(-0.3, link + 0.3, 0.6);
    if (kind == LIMB_FROND) return vec3(-1.0, 6.2, 1.9);
    if (kind == LIMB_TOOTH) return ACTIVITY > 0.9 ? vec3(-2.5, 7.0, 5.0) : vec3(-1.0, 5.4, 0.9);
    if (kind == LIMB_VOICE) return vec3(-1, 1, 1) * (ACTIVITY > 0.9 ? 3.2 : 1.5);
    return kind == LIMB_TAIL || kind == LIMB_PUMP ? vec3(-2.0, 2.0, 1.1) : vec3(-1.6, 1.6, 1.6);
}

void main() {
    int kind = int(a_kind.x);
    vec3 random = hash3(vec3(a_kind.y, 3, 7));
    float px = 1.0 / (u_px_per_unit * SIZE);
    vec2 facing = kind >= LIMB_STRUT ? normalize(a_aim + 1e-6) : a_pose.zw, centre = a_pose.xy;
    // What floats in the flesh is shaken off the lattice.
    if (kind == LIMB_WOMB || kind == LIMB_MOUTH) centre += turn(random.yz - 0.5, facing) * 0.7 * SIZE;
    if (kind == LIMB_PUMP) facing = turn(facing, direction(0.3 * (random.z - 0.5)));
    vec3 box = extent(kind, length(a_aim) / SIZE) + vec3(-px, px, px);
    vec2 corner = quad_corner(), point = vec2(corner.x < 0.0 ? box.x : box.y, corner.y * box.z);
    v_point = vec4(point, kind == LIMB_WOMB ? a_aim : unturn(a_aim, facing));
    v_state = a_state;
    v_colour = a_colour;
    v_self = vec4(kind, random.xy, px);
    gl_Position = to_clip(centre + turn(point, facing) * SIZE);
}
