// Coloured lines on the floor, which walls and people hide as they would paint.
#pragma once

#include <cstdint>
#include <span>

#include "base/geometry.h"

namespace Ogre {
class ManualObject;
class SceneManager;
}  // namespace Ogre

namespace wardsim {

struct FloorMark {
  Segment line;
  std::uint32_t rgb = 0;
  float width_m = 0.03f;
};

class FloorMarks {
 public:
  explicit FloorMarks(Ogre::SceneManager& manager);

  /// Replaces those shown before. Later marks lie over earlier ones.
  void show(std::span<const FloorMark> marks);

 private:
  Ogre::ManualObject* object_;  ///< The scene manager's.
};

}  // namespace wardsim
