// A hazard's spread, as sheets over the ward: smoke under the ceiling, or water on the floor.
#pragma once

#include <optional>
#include <span>

#include <OgrePrerequisites.h>
#include <OgreSharedPtr.h>

#include "sim/drill/drill_stage.h"
#include "view/render/viewpoint.h"

namespace wardsim {

class HazeSheets {
 public:
  explicit HazeSheets(const CellGrid& grid);
  HazeSheets(const HazeSheets&) = delete;
  HazeSheets& operator=(const HazeSheets&) = delete;
  ~HazeSheets();

  /// Whenever the levels may have changed.
  void update(const DrillStage& stage, std::span<const float> levels);
  /// Replaces what `object` held.
  void lay(Ogre::ManualObject& object, Projection projection, double time_s) const;

 private:
  Bounds whole_;
  std::optional<Bounds> hazy_;
  bool is_airborne_ = true;
  Ogre::TexturePtr texture_;
  Ogre::MaterialPtr material_;
};

}  // namespace wardsim
