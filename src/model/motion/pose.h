// One person at one instant: everything that the view needs to draw them.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/geometry.h"
#include "model/motion/skeleton.h"

namespace wardsim {

struct Face {
  float blink = 0;       ///< 1 is shut.
  float mouth_open = 0;  ///< From 0 to 1.
  float smile = 0;       ///< From 0, at rest, to 1.
  float brow = 0;        ///< From -1, knitted, to 1, raised.
};

/// Each is modelled at its real size, in its own space.
enum class PropKind {
  Syringe,  ///< Needle's tip at the origin, barrel up +y to 0.12 m; the plunger stands 0.04 m x amount above.
  Towel,    ///< Paper, 0.2 m square, centred in the xy plane; amount is how crumpled, 1 being a ball.
  Clipboard,  ///< 0.23 by 0.32 m, centred in the xy plane, clip at +y, paper facing +z.
  Pen,        ///< Tip at the origin, 0.14 m up +y.
  Glove,      ///< Empty and limp: cuff at the origin, fingers 0.2 m up +y, flat in the xy plane.
  Water,      ///< A stream from the origin down -y; amount is its length in metres.
  Foam,       ///< A dollop from a dispenser, centred, 0.04 m x amount across.
  Lather      ///< Suds round one hand: origin inside the palm, y along the fingers, z out of its back.
};

struct Prop {
  PropKind kind = PropKind::Syringe;
  Mat4 to_world{1};  ///< Rigid.
  float amount = 1;  ///< From 0 to 1 unless its kind says otherwise.
};

struct Pose {
  Bones bones{};  ///< From bind space to the world, the person's scale included.
  Face face;
  std::vector<Prop> props;
  /// By Side. While gloves go on or come off, whether that hand has one; it overrides what the person wears.
  std::array<std::optional<bool>, 2> gloved;
  /// The foot that landed since the pose before.
  std::optional<Side> footfall;
};

}  // namespace wardsim
