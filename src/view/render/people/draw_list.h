// Hands a frame's worth of parts to Ogre. Each part goes to the GPU the first time that it is drawn.
#pragma once

#include <memory>

#include "art/people/people_art.h"
#include "view/render/people/uniforms.h"

namespace Ogre {
class SceneManager;
}

namespace wardsim {

/// Which shaders draw a part. Without a GPU a branch not taken still costs, so a hand on its own is a Body.
enum class Shading { Body, Morphing, Hand, LatheredHand, Shadow, Water };

class DrawList {
 public:
  /// `art` must outlive it.
  DrawList(Ogre::SceneManager& scene, const people::PeopleArt& art);
  DrawList(const DrawList&) = delete;
  DrawList& operator=(const DrawList&) = delete;
  ~DrawList();

  void clear();
  /// For the draws that follow it, to fill in.
  FigureUniforms& begin_figure();
  void draw(people::PartId part, Shading shading, const DrawUniforms& uniforms = {});
  void draw_above_legs(people::PartId part);

 private:
  class Drawable;
  std::unique_ptr<Drawable> drawable_;
};

}  // namespace wardsim
