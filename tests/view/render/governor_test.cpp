#include "view/window/governor.h"

#include "support/catch.h"

namespace wardsim {
namespace {

/// Plays a minute on a machine that takes `fixed_ms` a frame and `ms_per_megapixel`. Returns the last height.
int settled_height(QualityGovernor& scale, PixelSize window, float fixed_ms, float ms_per_megapixel) {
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
  QualityGovernor scale(QualityLevel::Medium, QualityLevel::Low);
  CHECK(settled_height(scale, {1280, 720}, 10, 22) == 720);
  CHECK(scale.quality() == QualityLevel::Medium);
}

TEST_CASE("the render scale drops only as far as 30 FPS needs, and comes back") {
  QualityGovernor scale(QualityLevel::Medium, QualityLevel::Low);
  CHECK(settled_height(scale, {1280, 720}, 15, 30) == 450);
  CHECK(settled_height(scale, {1280, 720}, 8, 15) == 720);
  CHECK(settled_height(scale, {3840, 2160}, 10, 15) == 810);
}

TEST_CASE("the render scale never makes hands too small to read") {
  QualityGovernor scale(QualityLevel::Medium, QualityLevel::Low);
  CHECK(settled_height(scale, {1024, 600}, 100, 100) == 450);
}

TEST_CASE("a machine that fewer pixels do not help keeps them all") {
  QualityGovernor scale(QualityLevel::Medium, QualityLevel::Low);
  CHECK(settled_height(scale, {1280, 720}, 60, 1) == 720);
  CHECK(scale.quality() == QualityLevel::Low);
}

TEST_CASE("a weak GPU gives up MSAA before any pixels, unless the user has chosen it") {
  const auto settle = [](QualityGovernor& governor) {
    for (int frame = 0; frame < 3000; ++frame) {
      const float ms_per_row = governor.quality() == QualityLevel::High ? 0.045f : 0.028f;
      governor.note_frame({1920, 1080}, governor.pixels_for({1920, 1080}).height * ms_per_row / 1000);
    }
    return std::pair(governor.quality(), governor.pixels_for({1920, 1080}).height);
  };
  QualityGovernor free(QualityLevel::High, QualityLevel::Low);
  CHECK(settle(free) == std::pair(QualityLevel::Medium, 1080));
  QualityGovernor chosen(QualityLevel::High, QualityLevel::High);
  CHECK(settle(chosen) == std::pair(QualityLevel::High, 675));
}

}  // namespace wardsim
