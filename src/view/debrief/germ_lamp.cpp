#include "view/debrief/germ_lamp.h"

#include <algorithm>

#include <OgreManualObject.h>
#include <OgrePose.h>  // Or clang-tidy takes Ogre's forward declaration for a misplaced wardsim::Pose.
#include <OgreSceneManager.h>

#include "view/window/shaders.h"

namespace wardsim {
namespace {

/// Specks are drawn this much nearer than they are, so that the hand or sheet they lie on does not hide them.
constexpr float kSpeckLiftM = 0.11f;

Ogre::ColourValue germ_colour(std::uint32_t rgb, float alpha) {
  Ogre::ColourValue colour;
  colour.setAsRGBA(rgb << 8);
  colour.a = alpha;
  return colour;
}

/// Flat shapes that face the eye, in the order in which they are blended.
class Fans {
 public:
  Fans(Ogre::ManualObject& object, const Viewpoint& viewpoint)
      : object_(&object), right_(viewpoint.right()), up_(viewpoint.up()) {}

  void add(Vec3 centre, std::span<const Vec2> outline, float radius_m, Ogre::ColourValue middle,
           Ogre::ColourValue rim) {
    const Ogre::uint32 hub = vertices_;
    const auto corners = static_cast<Ogre::uint32>(outline.size());
    add_vertex(centre, middle);
    for (const Vec2 corner : outline)
      add_vertex(centre + (right_ * corner.x + up_ * corner.y) * radius_m, rim);
    for (Ogre::uint32 i = 0; i < corners; ++i)
      object_->triangle(hub, hub + 1 + i, hub + 1 + (i + 1) % corners);
  }

 private:
  void add_vertex(Vec3 point, Ogre::ColourValue colour) {
    object_->position(point.x, point.y, point.z);
    object_->colour(colour);
    ++vertices_;
  }

  Ogre::ManualObject* object_;
  Vec3 right_;
  Vec3 up_;
  Ogre::uint32 vertices_ = 0;
};

}  // namespace

GermLamp::GermLamp(Ogre::SceneManager& manager) : manager_(&manager), object_(manager.createManualObject()) {
  object_->setRenderQueueGroup(kGermQueue);
  manager.getRootSceneNode()->attachObject(object_);
}

GermLamp::~GermLamp() { manager_->destroyManualObject(object_); }

void GermLamp::dim(const Viewpoint& viewpoint) {
  FloraSigns none;
  show({}, none, viewpoint);
}

void GermLamp::show(std::span<const Speck> specks, FloraSigns& signs, const Viewpoint& viewpoint) {
  object_->clear();
  object_->begin(flat_material(FlatPaint::Blended));
  Fans fans(*object_, viewpoint);
  Polygon round;
  for (int i = 0; i < 10; ++i) round.push_back(direction_of(i * kPi / 5));
  // A veil just past the near plane, before which nothing else can lie.
  const Ogre::ColourValue veil = germ_colour(0x0a0630, 0.66f);
  fans.add(viewpoint.eye + 0.105f * viewpoint.direction, round, 1, veil, veil);

  for (const bool glow : {true, false})
    for (const Speck& speck : specks) {
      const FloraSign& sign = signs.of(speck.flora);
      const float nearer = 1 - kSpeckLiftM / std::max(glm::distance(viewpoint.eye, speck.centre), 0.3f);
      const Vec3 centre = glm::mix(viewpoint.eye, speck.centre, nearer);
      if (glow)
        fans.add(centre, round, 3 * speck.radius_m, germ_colour(sign.rgb, 0.3f), germ_colour(sign.rgb, 0));
      else
        fans.add(centre, sign.outline, speck.radius_m, germ_colour(sign.rgb, 1), germ_colour(sign.rgb, 1));
    }
  object_->end();
}

}  // namespace wardsim
