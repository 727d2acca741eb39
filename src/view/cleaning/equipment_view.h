// Draws the equipment of a cleaning exercise, its shadow and the tool in hand, lit by the ward's probes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <OgrePrerequisites.h>
#include <OgreSharedPtr.h>

#include "art/equipment/equipment_art.h"
#include "view/cleaning/grip.h"

namespace wardsim {

enum class Lamplight { Room, Ultraviolet };

/// The scene manager must outlive it.
class EquipmentView {
 public:
  EquipmentView(Ogre::SceneManager& manager, const equipment::EquipmentArt& art,
                const interior::Probes& probes);
  EquipmentView(const EquipmentView&) = delete;
  EquipmentView& operator=(const EquipmentView&) = delete;
  ~EquipmentView();

  /// The art's skin, as it has been painted.
  void show_skin(const interior::Image& skin);
  /// Ultraviolet goes with a GermLamp, which dims the rest.
  void light(Lamplight lamplight);
  /// Nothing puts the tool away.
  void hold(const std::optional<Grip>& grip);

 private:
  Ogre::MaterialPtr add_material(std::string_view shader, const std::vector<std::string>& defines);
  Ogre::MaterialPtr add_skinned_material(const std::vector<std::string>& defines);
  template <class Shader>
  Ogre::ManualObject* add_mesh(const equipment::SkinMesh& mesh, const Ogre::MaterialPtr& material,
                               const Shader& colour_of);

  Ogre::SceneManager* manager_;
  Ogre::TexturePtr skin_;
  std::vector<Ogre::MaterialPtr> materials_;
  std::vector<Ogre::ManualObject*> objects_;
  Ogre::MaterialPtr in_room_light_;
  Ogre::MaterialPtr in_ultraviolet_;
  std::vector<Ogre::ManualObject*> pieces_;
  Ogre::ManualObject* bottle_;
  Ogre::ManualObject* cloth_;
  Ogre::ManualObject* sleeve_;
};

}  // namespace wardsim
