// Dims the ward, as under an ultraviolet lamp, and draws specks of flora glowing in it.
#pragma once

#include <cstdint>
#include <span>

#include "view/debrief/flora_signs.h"
#include "view/debrief/germ_scene.h"
#include "view/render/viewpoint.h"

namespace Ogre {
class ManualObject;
class SceneManager;
}  // namespace Ogre

namespace wardsim {

/// Whatever is drawn in a later render queue is not dimmed.
constexpr std::uint8_t kGermQueue = 80;

/// It is on for as long as it lives. The scene manager must outlive it.
class GermLamp {
 public:
  explicit GermLamp(Ogre::SceneManager& manager);
  GermLamp(const GermLamp&) = delete;
  GermLamp& operator=(const GermLamp&) = delete;
  ~GermLamp();

  /// Once a frame. Walls and people hide the specks behind them.
  void show(std::span<const Speck> specks, FloraSigns& signs, const Viewpoint& viewpoint);
  /// In place of show(): only the dimming.
  void dim(const Viewpoint& viewpoint);

 private:
  Ogre::SceneManager* manager_;
  Ogre::ManualObject* object_;
};

}  // namespace wardsim
