// The props of one instant. They wait in body space until the head has turned, since some are worn on it.
#pragma once

#include <optional>
#include <vector>

#include "model/motion/frame.h"
#include "model/motion/prop.h"

namespace wardsim::motion {

/// Where a prop is, or one end of a cord.
struct Mount {
  Frame frame;
  float size = 1;
  float on_head = 0;  ///< The share of the head's turn that it follows.
};

Mount blend(const Mount& from, const Mount& to, float share);

struct Holding {
  PropKind kind = PropKind::Syringe;
  Mount mount;
  float amount = 1;
  std::optional<Mount> far_end;  ///< Of a cord.
  float sag_m = 0;
};

struct Holdings {
  Frame skull;  ///< As it was when the mounts were found.
  std::vector<Holding> held;

  /// A cord comes out as several lengths. `scale` is the person's.
  std::vector<Prop> in_world(const Frame& turned_skull, const Frame& body_to_world, float scale) const;
};

}  // namespace wardsim::motion
