// Hands a frame's worth of parts to Ogre, in one draw call for each Shading however many people there are.
#pragma once

#include <memory>

#include "art/people/people_art.h"
#include "view/render/people/uniforms.h"

namespace Ogre {
class SceneManager;
}

namespace wardsim {

/// Which shaders draw a part. Without a GPU a branch not taken still costs, so a hand on its own is a Body.
enum class Shading { Body, Far, Morphing, Hand, LatheredHand, Shadow, Water };

class DrawList {
 public:
  DrawList(Ogre::SceneManager& scene, const people::PeopleArt& art);
  DrawList(const DrawList&) = delete;
  DrawList& operator=(const DrawList&) = delete;
  ~DrawList();

  void clear();
  /// For the draws that follow it.
  void begin_figure(const FigureUniforms& figure, const Carry& carry = {});
  void draw(people::PartId part, Shading shading, const DrawUniforms& uniforms = {});
  void draw_above_legs(people::PartId part, Shading shading);
  /// A far figure with fewer triangles still.
  people::PartId speck(people::PartId figure) const;

 private:
  class Drawable;
  std::unique_ptr<Drawable> drawable_;
};

}  // namespace wardsim
