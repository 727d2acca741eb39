centroid in vec3 shade;
in vec2 print_uv;

uniform sampler2D print;

out vec4 pixel;

void main() {
#ifdef SHADOW
  pixel = vec4(shade, 1.0);
#else
  pixel = vec4(shade * texture(print, print_uv, -0.7).rgb, 1.0);  // The bias keeps lettering readable.
#endif
}
