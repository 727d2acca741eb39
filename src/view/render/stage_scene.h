// The ward and the people in it, ready for a window to draw.
#pragma once

#include <memory>
#include <span>

#include "sim/snapshot.h"
#include "view/render/floor_marks.h"
#include "view/render/items/items_view.h"
#include "view/render/people/people_view.h"
#include "view/render/scenery.h"
#include "view/render/viewpoint.h"
#include "view/render/ward/ward_view.h"
#include "view/window/window.h"

namespace wardsim {

/// There can be one at a time.
class StageScene {
 public:
  StageScene(Window& window, std::unique_ptr<const Scenery> scenery);

  /// Sets the scene for one frame, `dt_s` of the world's time after the last. Returns the camera to draw
  /// with.
  Ogre::Camera& arrange(const Snapshot& snapshot, Viewpoint viewpoint, float dt_s,
                        std::span<const FloorMark> marks = {});
  /// For a screen with several views: gives the window its ground, far more cheaply than the interface could.
  void clear_window(PixelSize pixels) { window_.begin_scenes(pixels); }
  /// Then draws at once what was last arranged. See Window::draw_scene().
  void draw_pane(PixelSize pixels, const Bounds& pane);

  /// Where feet landed in the last frame that was arranged.
  std::span<const Vec3> footfalls() const { return people_.footfalls(); }
  /// How many people that frame had, seen or not.
  std::size_t people() const { return people_count_; }
  /// The top of someone's head, if that frame drew them.
  std::optional<Vec3> head_of(AgentId id) const { return people_.head_of(id); }
  /// Likewise the centres of their palms, by Side.
  std::optional<std::array<Vec3, 2>> hands_of(AgentId id) const { return people_.hands_of(id); }

  /// For whatever else a screen draws in the ward.
  Ogre::SceneManager& manager() { return *manager_; }
  const interior::Probes& probes() const { return scenery_->ward.probes; }
  const Stage& stage() const { return *scenery_->stage; }

 private:
  Window& window_;
  std::unique_ptr<const Scenery> scenery_;
  SceneManagerPtr manager_;
  Ogre::Camera& camera_;
  WardView ward_;
  ItemsView items_;
  PeopleView people_;
  FloorMarks marks_;
  std::size_t people_count_ = 0;
};

}  // namespace wardsim
