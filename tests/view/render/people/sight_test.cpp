#include "view/render/people/sight.h"

#include <algorithm>
#include <vector>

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
  for (const QualityLevel quality : {QualityLevel::Medium, QualityLevel::High}) {
    Showing showing;
    int changes = 0;
    for (int step = 0; step < 1200; ++step) {
      const Prominence before = showing.prominence;
      showing.height_px = 10 * std::pow(1.004f, step) * (step % 2 == 0 ? 1.03f : 0.97f);
      rank_showings({&showing, 1}, quality);
      if (showing.prominence != before) ++changes;
    }
    CHECK(changes == 3);
    CHECK(showing.prominence == Prominence::Near);
  }
}

TEST_CASE("In a crowd the largest get the detail, and keep it against someone barely larger") {
  std::vector<Showing> crowd(40);
  for (std::size_t person = 0; person < crowd.size(); ++person) crowd[person].height_px = 500.f + person;
  rank_showings(crowd, QualityLevel::Low);
  CHECK(std::ranges::is_sorted(crowd, std::greater{}, &Showing::prominence));
  CHECK(crowd.back().prominence == Prominence::Near);
  CHECK(crowd.front().prominence == Prominence::Far);

  crowd.front().height_px = 545;
  rank_showings(crowd, QualityLevel::Low);
  CHECK(crowd.front().prominence == Prominence::Far);
  crowd.front().height_px = 700;
  rank_showings(crowd, QualityLevel::Low);
  CHECK(crowd.front().prominence == Prominence::Near);
}

}  // namespace wardsim
