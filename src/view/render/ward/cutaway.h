// The ward's walls cut off at chest height, so that a view from the air sees into every room.
#pragma once

#include "model/ward/ward.h"

namespace Ogre {
class ManualObject;
class SceneManager;
}  // namespace Ogre

namespace wardsim {

constexpr float kCutawayHeightM = 1.15f;

class WardCutaway {
 public:
  WardCutaway(Ogre::SceneManager& scene, const Ward& ward);
  WardCutaway(const WardCutaway&) = delete;
  WardCutaway& operator=(const WardCutaway&) = delete;
  ~WardCutaway();

  void show(bool shown);

 private:
  Ogre::SceneManager* scene_;
  Ogre::ManualObject* walls_;
};

}  // namespace wardsim
