#include "model/motion/holdings.h"

#include <algorithm>
#include <cmath>

namespace wardsim::motion {
namespace {

/// A parabola, in straight lengths.
void hang_cord(const Holding& cord, Vec3 from, Vec3 to, std::vector<Prop>& props) {
  const float most_m = glm::distance(from, to) + 4 * cord.sag_m;
  const int lengths = std::max(cord.sag_m > 0 ? 7 : 1, static_cast<int>(std::ceil(most_m / kCordLengthM)));
  Vec3 start = from;
  for (int i = 1; i <= lengths; ++i) {
    const float share = static_cast<float>(i) / lengths;
    const Vec3 end = glm::mix(from, to, share) - Vec3(0, 4 * cord.sag_m * share * (1 - share), 0);
    const float length_m = glm::distance(start, end);
    if (length_m < 1e-3f) continue;
    const Frame frame{start, Quat(Vec3(0, 1, 0), (end - start) / length_m)};
    props.push_back({cord.kind, frame.matrix(), length_m / kCordLengthM});
    start = end;
  }
}

}  // namespace

Mount blend(const Mount& from, const Mount& to, float share) {
  return {blend(from.frame, to.frame, share), std::lerp(from.size, to.size, share),
          std::lerp(from.on_head, to.on_head, share)};
}

std::vector<Prop> Holdings::in_world(const Frame& turned_skull, const Frame& body_to_world,
                                     float scale) const {
  const Frame head_turn = turned_skull * skull.inverse();
  const auto placed = [&](const Mount& mount) {
    const Frame frame = body_to_world * blend(mount.frame, head_turn * mount.frame, mount.on_head);
    return Frame{frame.position * scale, frame.rotation};
  };
  std::vector<Prop> props;
  for (const Holding& holding : held) {
    const Frame frame = placed(holding.mount);
    if (holding.far_end) {
      hang_cord(holding, frame.position, placed(*holding.far_end).position, props);
    } else {
      props.push_back({holding.kind, frame.matrix(), holding.amount, holding.mount.size});
    }
  }
  return props;
}

}  // namespace wardsim::motion
