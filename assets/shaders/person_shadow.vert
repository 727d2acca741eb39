// Lays a disc on the floor under a person. Each blot is x, z, radius and darkness.
uniform mat4 world_to_clip;
uniform vec4 blots[3];

in vec3 position;
out vec2 floor_point;

void main() {
  vec2 between_feet = (blots[1].xy + blots[2].xy) / 2.0;
  floor_point = mix(blots[0].xy, between_feet, 0.2) + position.xz * blots[0].z;
  gl_Position = world_to_clip * vec4(floor_point.x, 0.012, floor_point.y, 1.0);
}
