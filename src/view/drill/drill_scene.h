// Draws a drill in 3D, one view at a time.
#pragma once

#include <memory>
#include <vector>

#include "view/drill/screening.h"
#include "view/render/stage_scene.h"

namespace wardsim {

class HazeSheets;

/// What one frame shows.
struct DrillMoment {
  const Screening& screening;
  const Snapshot& scene;
  AgentId selected;
};

class DrillScene {
 public:
  /// `scene` shows the stage's ward, and must outlive it.
  DrillScene(StageScene& scene, const DrillStage& stage);
  DrillScene(const DrillScene&) = delete;
  DrillScene& operator=(const DrillScene&) = delete;
  ~DrillScene();

  /// See StageScene::arrange() and draw_pane(). It leaves nothing of the drill in the scene.
  void draw(const DrillMoment& moment, const Viewpoint& viewpoint, float dt_s, PixelSize pixels,
            const Bounds& pane);

 private:
  void paint(const DrillMoment& moment, const Viewpoint& viewpoint);

  StageScene& scene_;
  std::unique_ptr<HazeSheets> haze_;
  std::vector<float> levels_;  ///< Those that the haze shows.
  // The scene manager's, in the order in which they are blended.
  Ogre::ManualObject* solids_;
  Ogre::ManualObject* sheets_;
  Ogre::ManualObject* glows_;
};

}  // namespace wardsim
