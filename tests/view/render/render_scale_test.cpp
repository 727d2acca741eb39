#include "view/render/render_scale.h"

#include "support/catch.h"

namespace wardsim {
namespace {

/// Plays a minute on a machine that takes `fixed_ms` a frame and `ms_per_megapixel`. Returns the last height.
int settled_height(RenderScale& scale, PixelSize window, float fixed_ms, float ms_per_megapixel) {
  for (int frame = 0; frame < 1800; ++frame) {
    const PixelSize pixels = scale.pixels_for(window);
    const float hiccup_ms = frame % 10 == 0 ? 200 : 0;
    scale.note_frame(window,
                     (fixed_ms + hiccup_ms + ms_per_megapixel * pixels.width * pixels.height / 1e6f) / 1000);
  }
  return scale.pixels_for(window).height;
}

}  // namespace

TEST_CASE("a machine that holds 30 FPS keeps every pixel, whatever the odd frame takes") {
  RenderScale scale;
  CHECK(settled_height(scale, {1280, 720}, 10, 22) == 720);
  CHECK(scale.smooths_edges());
}

TEST_CASE("the render scale drops only as far as 30 FPS needs, and comes back") {
  RenderScale scale;
  CHECK(settled_height(scale, {1280, 720}, 15, 30) == 450);
  CHECK(settled_height(scale, {1280, 720}, 8, 15) == 720);
  CHECK(settled_height(scale, {3840, 2160}, 10, 15) == 810);
}

TEST_CASE("the render scale never makes hands too small to read") {
  RenderScale scale;
  CHECK(settled_height(scale, {1024, 600}, 100, 100) == 450);
}

TEST_CASE("a machine that fewer pixels do not help keeps them all") {
  RenderScale scale;
  CHECK(settled_height(scale, {1280, 720}, 60, 1) == 720);
  CHECK_FALSE(scale.smooths_edges());
}

}  // namespace wardsim
