#include "view/render/ward/cutaway.h"

#include <array>

#include <OgreManualObject.h>
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>

#include "view/window/shaders.h"

namespace wardsim {
namespace {

constexpr Vec3 kCutawayPlaster{0.93f, 0.92f, 0.88f};
constexpr Vec3 kCutawayEdge{0.27f, 0.36f, 0.39f};

/// Anticlockwise as it is seen. It is darker where it meets the floor.
void add_cutaway_quad(Ogre::ManualObject& object, const std::array<Vec3, 4>& corners, Vec3 colour) {
  const auto first = static_cast<Ogre::uint32>(object.getCurrentVertexCount());
  for (const Vec3 corner : corners) {
    const Vec3 shade = colour * (corner.y > 0 ? 1 : 0.82f);
    object.position(corner.x, corner.y, corner.z);
    object.colour(shade.r, shade.g, shade.b);
  }
  object.quad(first, first + 1, first + 2, first + 3);
}

/// Faces to the left of `foot`, lit as if from the south-west.
void add_cutaway_face(Ogre::ManualObject& object, const Segment& foot) {
  const float light = 0.9f + 0.1f * glm::dot(left_of(foot.direction()), Vec2(-0.5f, -0.85f));
  add_cutaway_quad(object,
                   {to_world(foot.b, 0), to_world(foot.a, 0), to_world(foot.a, kCutawayHeightM),
                    to_world(foot.b, kCutawayHeightM)},
                   kCutawayPlaster * light);
}

}  // namespace

WardCutaway::WardCutaway(Ogre::SceneManager& scene, const Ward& ward)
    : scene_(&scene), walls_(scene.createManualObject()) {
  walls_->begin(flat_material(FlatPaint::Solid));
  for (const Segment& wall : ward.walls) {
    // A wall between two rooms is in the list twice, and each face brings half of it.
    const Vec2 depth = -left_of(wall.direction()) * (kWallThicknessM / 2);
    const Segment back{wall.b + depth, wall.a + depth};
    add_cutaway_face(*walls_, wall);
    add_cutaway_face(*walls_, back);
    add_cutaway_quad(*walls_,
                     {to_world(wall.b, kCutawayHeightM), to_world(wall.a, kCutawayHeightM),
                      to_world(back.b, kCutawayHeightM), to_world(back.a, kCutawayHeightM)},
                     kCutawayEdge);
  }
  walls_->end();
  walls_->setVisible(false);
  scene.getRootSceneNode()->attachObject(walls_);
}

WardCutaway::~WardCutaway() { scene_->destroyManualObject(walls_); }

void WardCutaway::show(bool shown) { walls_->setVisible(shown); }

}  // namespace wardsim
