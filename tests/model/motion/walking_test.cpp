#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "rehearsal.h"
#include "support/catch.h"

namespace wardsim {
namespace {

struct Pace {
  float ahead_mps = 0;
  float left_mps = 0;
  float turn_rad_per_s = 0;
};

/// A body driven about the floor, with a watch kept on its soles.
class Walk {
 public:
  Walk(const Physique& physique, float frame_s)
      : body{physique}, animator_(shipped_clips(), physique, 5), frame_s_(frame_s) {}

  void go(Pace pace, float for_s, const std::function<void()>& watch = [] {}) {
    for (int frame = 0; frame < std::lround(for_s / frame_s_); ++frame) {
      placement = placement.apply(
          Placement{Vec2(pace.ahead_mps, pace.left_mps) * frame_s_, pace.turn_rad_per_s * frame_s_});
      body.pose = animator_.advance({placement, std::hypot(pace.ahead_mps, pace.left_mps)}, frame_s_);
      if (body.pose.footfall) footfalls.push_back(*body.pose.footfall);
      watch_soles();
      watch();
    }
  }

  /// From one pace to another at an even rate.
  void change(Pace from, Pace to, float for_s) {
    const int frames = static_cast<int>(for_s / frame_s_);
    for (int frame = 1; frame <= frames; ++frame) {
      const float share = static_cast<float>(frame) / frames;
      go({std::lerp(from.ahead_mps, to.ahead_mps, share), std::lerp(from.left_mps, to.left_mps, share),
          std::lerp(from.turn_rad_per_s, to.turn_rad_per_s, share)},
         frame_s_);
    }
  }

  /// Of the furthest foot from its place beside the other, under the body.
  float feet_off_m() const {
    const auto off_m = [&](Side side) {
      return glm::distance(to_plan(body.ankle(side)), placement.apply(Vec2(0, 0.1f * sign_of(side))));
    };
    return std::max(off_m(Side::Left), off_m(Side::Right));
  }

  Anatomy body;
  Placement placement{{30, -20}, 2};
  std::vector<Side> footfalls;
  float slide_m = 0;  ///< The furthest that a point of a sole travelled in one stay on the floor.
  float hover_m = 0;  ///< The highest that the lowest point has been.
  float sunk_m = 0;
  float ankles_apart_m = 1;
  float lowest_hips_m = 2;

 private:
  void watch_soles() {
    constexpr float kOnFloorM = 0.004f;
    constexpr std::array kHeelToToe{-0.07f, 0.04f, 0.15f};
    float lowest_m = 1;
    for (std::size_t i = 0; i < soles_.size(); ++i) {
      const Side side = kSides[i % 2];
      const Vec3 point = body.carried(limb_bone(side, Limb::Foot), {0.108f, 0, kHeelToToe[i / 2]}, side);
      const bool stays = point.y < kOnFloorM && soles_[i] && soles_[i]->y < kOnFloorM;
      slid_m_[i] = stays ? slid_m_[i] + glm::distance(to_plan(point), to_plan(*soles_[i])) : 0;
      soles_[i] = point;
      slide_m = std::max(slide_m, slid_m_[i]);
      lowest_m = std::min(lowest_m, point.y);
    }
    hover_m = std::max(hover_m, lowest_m);
    sunk_m = std::max(sunk_m, -lowest_m);
    ankles_apart_m = std::min(ankles_apart_m, glm::distance(body.ankle(Side::Left), body.ankle(Side::Right)));
    lowest_hips_m = std::min(lowest_hips_m, body.hip(Side::Left).y / body.physique.scale());
  }

  Animator animator_;
  float frame_s_;
  std::array<std::optional<Vec3>, 6> soles_;
  std::array<float, 6> slid_m_{};
};

void check_sure_footed(const Walk& walk) {
  CHECK(walk.slide_m < 0.02f);
  CHECK(walk.hover_m < 0.004f);
  CHECK(walk.sunk_m < 0.002f);
  CHECK(walk.ankles_apart_m > 0.06f);
  // They are 0.91 m high at rest.
  CHECK(walk.lowest_hips_m > 0.78f);
}

}  // namespace

TEST_CASE("a planted foot slides under 2 cm at any walking speed, build and frame rate") {
  const float speed_mps = GENERATE(0.6f, 0.8f, 1.f, 1.2f, 1.4f, 1.6f, 1.8f, 2.f);
  const float frame_s = GENERATE(1.f / 15, 1.f / 30, 1.f / 144);
  for (const Physique& physique : {kBuilds[0], kBuilds[2], kBuilds[5]}) {
    CAPTURE(speed_mps, frame_s, physique.height_m);
    Walk walk(physique, frame_s);
    walk.go({speed_mps}, 8);
    check_sure_footed(walk);
  }
}

TEST_CASE("stride and step rate follow speed, and the feet take turns") {
  // 1.306 x speed ^ 0.434, the fit to 25 CMU walks.
  const auto [speed_mps, stride_m] =
      GENERATE(table<float, float>({{0.6f, 1.046f}, {1, 1.306f}, {1.4f, 1.511f}, {2, 1.764f}}));
  Walk walk({}, 1.f / 30);
  walk.go({speed_mps}, 90);
  CHECK(2 * speed_mps * 90 / walk.footfalls.size() == Approx(stride_m).epsilon(0.02));
  CHECK(std::ranges::adjacent_find(walk.footfalls) == walk.footfalls.end());
}

TEST_CASE("hips and knees follow the published curves") {
  // OpenSim's normal.mot, at each tenth of a stride from heel strike.
  constexpr std::array kHipDeg{24.6f, 21.8f, 11.9f, 0.3f, -10.1f, -16.6f, -10.6f, 8.6f, 21.8f, 25.2f};
  constexpr std::array kKneeDeg{3.9f, 16.4f, 13.9f, 6.6f, 2.4f, 8.2f, 32.7f, 57.8f, 47.f, 14.4f};
  Walk walk({}, 0.005f);
  walk.placement = {};
  std::vector<Vec2> angles;
  std::vector<std::size_t> strikes;
  walk.go({1.1f}, 4, [&] {
    const auto from_vertical = [](Vec3 down) { return glm::degrees(std::atan2(down.x, -down.y)); };
    const float thigh_deg = from_vertical(walk.body.knee(Side::Left) - walk.body.hip(Side::Left));
    if (walk.body.pose.footfall == Side::Left) strikes.push_back(angles.size());
    angles.emplace_back(thigh_deg,
                        thigh_deg - from_vertical(walk.body.ankle(Side::Left) - walk.body.knee(Side::Left)));
  });
  Vec2 squares(0);
  for (std::size_t tenth = 0; tenth < 10; ++tenth) {
    const Vec2 error = angles[strikes.at(1) + (strikes.at(2) - strikes[1]) * tenth / 10] -
                       Vec2(kHipDeg[tenth], kKneeDeg[tenth]);

    squares += error * error;
  }
  CHECK(std::sqrt(squares.x / 10) < 4);
  CHECK(std::sqrt(squares.y / 10) < 6);
}

TEST_CASE("the hips rise and fall once a step, by a few centimetres") {
  const float speed_mps = GENERATE(0.8f, 1.3f, 2.f);
  Walk walk({}, 1.f / 60);
  std::vector<float> heights_m;
  walk.go({speed_mps}, 20, [&] { heights_m.push_back(walk.body.carried(kPelvisBone, kPelvisPivot).y); });
  // A turn counts once the hips have come 3 mm back from it.
  int turns = 0;
  float furthest_m = heights_m.front();
  for (const float height_m : heights_m) {
    const float onward_m = (height_m - furthest_m) * (turns % 2 == 0 ? 1 : -1);
    if (onward_m < -0.003f) ++turns;
    if (onward_m > 0 || onward_m < -0.003f) furthest_m = height_m;
  }
  CHECK(turns / 2.f == Approx(walk.footfalls.size()).margin(1.5));
  CHECK(std::ranges::max(heights_m) - std::ranges::min(heights_m) == Approx(0.04).margin(0.028));
}

TEST_CASE("each arm swings against its own leg") {
  Walk walk({}, 1.f / 30);
  walk.placement = {};
  walk.go({1.3f}, 4, [&] {
    if (!walk.body.pose.footfall) return;
    const Side leading = *walk.body.pose.footfall;
    CHECK(walk.body.wrist(opposite(leading)).x - walk.body.wrist(leading).x > 0.2f);
  });
  CHECK(walk.footfalls.size() > 5);
}

TEST_CASE("someone in haste carries their hands above their hips, and a walker does not") {
  const auto mean_wrist_height_m = [](float speed_mps) {
    Walk walk({}, 1.f / 30);
    walk.go({speed_mps}, 2);
    float sum_m = 0;
    walk.go({speed_mps}, 3, [&] { sum_m += walk.body.wrist(Side::Left).y; });
    return sum_m / 90;
  };
  // A hanging wrist is at 0.485 of stature, and the hip joint at 0.53 (Drillis and Contini, 1966).
  CHECK(mean_wrist_height_m(1.4f) < 0.53f * 1.75f);
  CHECK(mean_wrist_height_m(2) > 0.53f * 1.75f);
}

TEST_CASE("starting, stopping, turning and side-stepping end with both feet still under the body") {
  const Pace pace = GENERATE(Pace{0.6f}, Pace{1.4f}, Pace{2}, Pace{0.2f}, Pace{-0.4f}, Pace{0, 0.4f},
                             Pace{0, -0.4f}, Pace{0, 0, 3}, Pace{0, 0, -1}, Pace{1, 0, 1.5f});
  const float ramp_s = GENERATE(0.f, 0.7f);
  CAPTURE(pace.ahead_mps, pace.left_mps, pace.turn_rad_per_s, ramp_s);
  Walk walk(kBuilds[0], 1.f / 60);
  walk.go({}, 1);
  CHECK(walk.footfalls.empty());
  walk.change({}, pace, ramp_s);
  walk.go(pace, 2.3f);
  walk.change(pace, {}, ramp_s);
  walk.go({}, 1.6f);
  CHECK(walk.feet_off_m() < 0.08f);
  const std::size_t steps = walk.footfalls.size();
  walk.go({}, 20);
  CHECK(walk.footfalls.size() == steps);
  check_sure_footed(walk);
}

TEST_CASE("feet stay planted on a wandering walk") {
  const int seed = GENERATE(range(0, 8));
  CAPTURE(seed);
  Random random(seed);
  Walk walk(kBuilds[seed % kBuilds.size()], 1.f / 30);
  Pace pace;
  for (int leg = 0; leg < 30; ++leg) {
    const Pace next{random.chance(0.25) ? 0 : random.between(0.3f, 2), random.between(-0.2f, 0.2f),
                    random.between(-1.5f, 1.5f)};
    walk.change(pace, next, random.between(0.7f, 1.5f));
    pace = next;
  }
  check_sure_footed(walk);
}

}  // namespace wardsim
