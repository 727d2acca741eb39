#include "view/render/people/sight.h"

#include "support/catch.h"

namespace wardsim {

TEST_CASE("Someone is in the picture until all of them has left it") {
  const Viewpoint square{.fov_y_rad = kPi / 2, .aspect = 1};
  // The right edge is the plane x = -z, so (5 + d, 0, -5) lies d / sqrt(2) outside it.
  CHECK(in_picture(square, {6.4f, 0, -5}, 1));
  CHECK(!in_picture(square, {6.5f, 0, -5}, 1));
  CHECK(!in_picture(square, {0, 0, 2}, 1));

  const Viewpoint above{
      .projection = Projection::Top, .eye = {0, 30, 0}, .direction = {0, -1, 0}, .span_y_m = 10, .aspect = 2};
  CHECK(in_picture(above, {10.9f, 0, 5.9f}, 1));
  CHECK(!in_picture(above, {0, 0, 6.1f}, 1));
}

TEST_CASE("Detail rises with size, and does not flicker for someone who sways") {
  using people::Detail;
  for (const QualityLevel quality : {QualityLevel::Medium, QualityLevel::High}) {
    Detail detail = Detail::Far;
    int changes = 0;
    for (int step = 0; step < 1000; ++step) {
      const float height_px = 20 * std::pow(1.004f, step) * (step % 2 == 0 ? 1.03f : 0.97f);
      const Detail next = detail_for(height_px, detail, quality);
      if (next != detail) ++changes;
      detail = next;
    }
    CHECK(changes == 2);
    CHECK(detail == Detail::Near);
  }
}

}  // namespace wardsim
