#include "view/cleaning/equipment_view.h"

#include <OgreHardwarePixelBuffer.h>
#include <OgreManualObject.h>
#include <OgreMaterialManager.h>
#include <OgrePose.h>  // Or clang-tidy takes Ogre's forward declaration for a misplaced wardsim::Pose.
#include <OgreSceneManager.h>
#include <OgreSceneNode.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>
#include <fmt/core.h>

#include "art/interior/tone.h"
#include "view/debrief/germ_lamp.h"
#include "view/window/shaders.h"
#include "view/window/textures.h"

namespace wardsim {
namespace {

using equipment::SkinVertex;

/// Before the ward, so that what it hides need not be shaded.
constexpr Ogre::uint8 kEquipmentQueue = 49;
constexpr Ogre::uint8 kEquipmentShadowQueue = 60;

Ogre::Vector3 ogre_vector(Vec3 v) { return {v.x, v.y, v.z}; }

Vec3 lit_colour(const SkinVertex& vertex, const interior::AmbientCube& light) {
  // A ceiling's light is brighter than the probes, which average over a half of the room, can tell.
  const float from_above = 1 + 0.16f * vertex.normal.y;
  return interior::tone_map(vertex.albedo * (light.facing(vertex.normal) * from_above + 0.7f * vertex.lift));
}

void place_object(Ogre::ManualObject& object, const Mat4& frame, bool shows) {
  object.setVisible(shows);
  if (!shows) return;
  const float scale = glm::length(Vec3(frame[0]));
  Ogre::SceneNode& node = *object.getParentSceneNode();
  node.setPosition(ogre_vector(frame[3]));
  node.setOrientation(
      {ogre_vector(frame[0] / scale), ogre_vector(frame[1] / scale), ogre_vector(frame[2] / scale)});
  node.setScale(scale, scale, scale);
}

}  // namespace

template <class Shader>
Ogre::ManualObject* EquipmentView::add_mesh(const equipment::SkinMesh& mesh,
                                            const Ogre::MaterialPtr& material, const Shader& colour_of) {
  Ogre::ManualObject* object = objects_.emplace_back(manager_->createManualObject());
  object->setRenderQueueGroup(kEquipmentQueue);
  object->estimateVertexCount(mesh.vertices.size());
  object->estimateIndexCount(mesh.indices.size());
  manager_->getRootSceneNode()->createChildSceneNode()->attachObject(object);
  if (mesh.indices.empty()) return object;
  object->begin(material);
  for (const SkinVertex& vertex : mesh.vertices) {
    const Vec3 colour = colour_of(vertex);
    object->position(ogre_vector(vertex.position));
    object->normal(ogre_vector(vertex.normal));
    object->colour(colour.r, colour.g, colour.b, vertex.gloss);
    object->textureCoord(vertex.uv.x, vertex.uv.y);
  }
  for (const std::uint32_t index : mesh.indices) object->index(index);
  object->end();
  return object;
}

EquipmentView::EquipmentView(Ogre::SceneManager& manager, const equipment::EquipmentArt& art,
                             const interior::Probes& probes)
    : manager_(&manager),
      skin_(make_texture(fmt::format("equipment {}", static_cast<const void*>(this)),
                         {art.skin.width, art.skin.height}, art.skin.pixels.data(), 0)),
      in_room_light_(add_skinned_material({})),
      in_ultraviolet_(add_skinned_material({"LAMP"})) {
  for (const equipment::SkinMesh& piece : art.pieces)
    pieces_.push_back(add_mesh(piece, in_room_light_, [&](const SkinVertex& vertex) {
      return lit_colour(vertex, probes.light_at(vertex.position));
    }));

  const interior::AmbientCube mid_room = probes.light_at(to_world(
      to_plan(art.floor_shadow.vertices.front().position + art.floor_shadow.vertices.back().position) / 2.f,
      1.2f));
  const auto in_hand = [&](const SkinVertex& vertex) { return lit_colour(vertex, mid_room); };
  bottle_ = add_mesh(art.bottle, in_room_light_, in_hand);
  cloth_ = add_mesh(art.cloth, in_room_light_, in_hand);
  sleeve_ = add_mesh(art.sleeve, in_room_light_, in_hand);
  hold(std::nullopt);

  const Ogre::MaterialPtr shadow = add_material("marks", {});
  shadow->setSceneBlending(Ogre::SBT_MODULATE);
  shadow->setDepthWriteEnabled(false);
  add_mesh(art.floor_shadow, shadow, [](const SkinVertex& vertex) {
    return vertex.albedo;
  })->setRenderQueueGroup(kEquipmentShadowQueue);
}

EquipmentView::~EquipmentView() {
  for (Ogre::ManualObject* object : objects_) {
    manager_->destroySceneNode(object->getParentSceneNode());
    manager_->destroyManualObject(object);
  }
  for (const Ogre::MaterialPtr& material : materials_) Ogre::MaterialManager::getSingleton().remove(material);
  Ogre::TextureManager::getSingleton().remove(skin_);
}

Ogre::MaterialPtr EquipmentView::add_material(std::string_view shader,
                                              const std::vector<std::string>& defines) {
  Ogre::MaterialPtr material = materials_.emplace_back(Ogre::MaterialManager::getSingleton().create(
      fmt::format("{} {}", skin_->getName(), materials_.size()), Ogre::RGN_DEFAULT));
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  pass.setLightingEnabled(false);
  use_shaders(pass, fmt::format("{}.vert", shader), fmt::format("{}.frag", shader), defines);
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "to_clip", Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
  return material;
}

Ogre::MaterialPtr EquipmentView::add_skinned_material(const std::vector<std::string>& defines) {
  Ogre::MaterialPtr material = add_material("equipment", defines);
  Ogre::Pass& pass = *material->getTechnique(0)->getPass(0);
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "eye", Ogre::GpuProgramParameters::ACT_CAMERA_POSITION_OBJECT_SPACE);
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(skin_);
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  unit.setTextureAddressingMode(Ogre::TextureUnitState::TAM_CLAMP);
  material->load();
  return material;
}

void EquipmentView::show_skin(const interior::Image& skin) {
  // Ogre only reads from the box.
  skin_->getBuffer()->blitFromMemory(Ogre::PixelBox(skin.width, skin.height, 1, Ogre::PF_BYTE_RGBA,
                                                    const_cast<interior::Rgba*>(skin.pixels.data())));
}

void EquipmentView::light(Lamplight lamplight) {
  const bool in_room = lamplight == Lamplight::Room;
  for (Ogre::ManualObject* piece : pieces_) {
    for (auto* section : piece->getSections())
      section->setMaterial(in_room ? in_room_light_ : in_ultraviolet_);
    piece->setRenderQueueGroup(in_room ? kEquipmentQueue : kGermQueue + 1);
  }
}

void EquipmentView::hold(const std::optional<Grip>& grip) {
  const Grip held = grip.value_or(Grip());
  place_object(*bottle_, held.hand, held.tool == cleaning::Tool::Spray);
  place_object(*cloth_, held.hand, held.tool == cleaning::Tool::Wipe);
  place_object(*sleeve_, held.sleeve, held.tool != cleaning::Tool::None);
}

}  // namespace wardsim
