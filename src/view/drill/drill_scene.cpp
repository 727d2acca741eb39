#include "view/drill/drill_scene.h"

#include <algorithm>

#include <OgreManualObject.h>
#include <OgrePose.h>  // Or clang-tidy takes Ogre's forward declaration for a misplaced wardsim::Pose.
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "view/drill/drill_colours.h"
#include "view/drill/fittings.h"
#include "view/drill/haze.h"

namespace wardsim {
namespace {

constexpr Ogre::uint8 kFirstDrillQueue = 80;

Ogre::ManualObject* make_drill_layer(Ogre::SceneManager& manager, int turn) {
  Ogre::ManualObject* object = manager.createManualObject();
  object->setRenderQueueGroup(kFirstDrillQueue + turn);
  manager.getRootSceneNode()->attachObject(object);
  return object;
}

std::vector<FloorMark> route_marks(const EvacueeState& person, const Viewpoint& viewpoint) {
  const float width_m =
      std::max(0.06f, 2.2f / viewpoint.pixels_per_metre(to_world(person.placement.position, 0)));
  std::vector<FloorMark> marks;
  for (std::size_t i = 0; i < person.route.size() && person.aware_s; ++i)
    marks.push_back({{i == 0 ? person.placement.position : person.route[i - 1], person.route[i]},
                     kRouteGreen.rgb,
                     width_m});
  return marks;
}

}  // namespace

DrillScene::DrillScene(StageScene& scene, const DrillStage& stage)
    : scene_(scene),
      haze_(std::make_unique<HazeSheets>(stage.grid)),
      solids_(make_drill_layer(scene.manager(), 0)),
      sheets_(make_drill_layer(scene.manager(), 1)),
      glows_(make_drill_layer(scene.manager(), 2)) {}

DrillScene::~DrillScene() {
  for (Ogre::ManualObject* object : {solids_, sheets_, glows_}) scene_.manager().destroyManualObject(object);
}

void DrillScene::paint(const DrillMoment& moment, const Viewpoint& viewpoint) {
  const Screening& screening = moment.screening;
  const DrillStage& stage = *screening.trial().stage;
  const double time_s = moment.scene.time_s;
  if (const std::span<const float> levels = screening.hazard_levels(); !std::ranges::equal(levels, levels_)) {
    levels_.assign(levels.begin(), levels.end());
    haze_->update(stage, levels_);
  }
  haze_->lay(*sheets_, viewpoint.projection, time_s);
  ScenePainter solids(*solids_, viewpoint);
  paint_doorways(solids, stage.drill, screening.snapshot());
  ScenePainter glows(*glows_, viewpoint);
  if (viewpoint.projection == Projection::FirstPerson) {
    paint_clouds(glows, stage, levels_, time_s);
    paint_sensors(glows, stage.drill, screening.snapshot(), time_s);
  }
  paint_dangers(glows, stage.drill, time_s);
}

void DrillScene::draw(const DrillMoment& moment, const Viewpoint& viewpoint, float dt_s, PixelSize pixels,
                      const Bounds& pane) {
  paint(moment, viewpoint);
  scene_.arrange(moment.scene, viewpoint, dt_s,
                 route_marks(moment.screening.snapshot().people[moment.selected], viewpoint));
  scene_.draw_pane(pixels, pane);
  for (Ogre::ManualObject* object : {solids_, sheets_, glows_}) object->clear();
}

}  // namespace wardsim
