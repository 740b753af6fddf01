// Blurs a grid along one axis.
uniform sampler2D u_grid;
uniform ivec3 u_axis;

void main() {
    int across = textureSize(u_grid, 0).x / SLICES_PER_ROW;
    ivec3 voxel = grid_voxel(gl_FragCoord.xy, across);
    vec4 near = grid_fetch(u_grid, across, voxel - u_axis) + grid_fetch(u_grid, across, voxel + u_axis);
    vec4 far =
        grid_fetch(u_grid, across, voxel - 2 * u_axis) + grid_fetch(u_grid, across, voxel + 2 * u_axis);
    o_colour = (6.0 * grid_fetch(u_grid, across, voxel) + 4.0 * near + far) / 16.0;
}
