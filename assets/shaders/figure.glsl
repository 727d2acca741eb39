// What a vertex shader knows of the person or prop that it is drawing: PartInstance, in
// src/view/render/people/part_batch.h, under the names that Ogre has locations for.
in vec4 colour;
in vec4 secondary_colour;
in vec4 uv6;
in vec4 uv7;
#define to_key secondary_colour.xyz
#define scale secondary_colour.w
#define key uv6.rgb
#define to_eye uv7.xyz

uniform mat4 world_to_clip;
uniform samplerBuffer bone_texture;

// Each figure has its morphs, an ambient cube, a palette, and two texels for each bone.
const int kMorphs = 0;
const int kAmbient = 1;
const int kPalette = 7;
const int kBones = 19;
vec4 of_figure(int texel) { return texelFetch(bone_texture, int(uv6.w) + texel); }

// Some parts have DrawUniforms of their own.
int first_of_draw() { return int(uv7.w); }
vec4 of_draw(int texel) { return texelFetch(bone_texture, first_of_draw() + texel); }

// Carries a point of the pose to where the person has since walked, and projects it.
vec4 on_screen(vec3 p) {
  return world_to_clip * vec4(colour.x * p.x + colour.y * p.z + colour.z, p.y, colour.x * p.z - colour.y * p.x + colour.w, 1.0);
}
