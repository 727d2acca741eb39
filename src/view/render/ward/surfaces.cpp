#include "view/render/ward/surfaces.h"

#include <array>

#include <OgreMaterialManager.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>
#include <fmt/core.h>

#include "view/window/shaders.h"
#include "view/window/textures.h"

namespace wardsim {
namespace {

using interior::Pattern;

/// What ward.vert and ward.frag call each Pattern.
constexpr auto kPatternDefines = std::to_array<const char*>(
    {"PLAIN", "GRAIN", "GRAIN", "GRAIN", "TILES", "PRINT", "GALLERY", "VITALS", "DIAL", "OUTDOORS"});

const interior::Image* image_of(Pattern pattern, const interior::WardArt& art) {
  switch (pattern) {
    case Pattern::Wood:
      return &art.patterns.wood;
    case Pattern::Weave:
      return &art.patterns.weave;
    case Pattern::Vinyl:
      return &art.patterns.vinyl;
    case Pattern::Print:
      return &art.prints;
    case Pattern::Gallery:
      return &art.patterns.gallery;
    case Pattern::Vitals:
      return &art.patterns.vitals;
    case Pattern::Outdoors:
      return &art.patterns.outdoors;
    default:
      return nullptr;
  }
}

Ogre::Pass& only_pass(const Ogre::MaterialPtr& material) { return *material->getTechnique(0)->getPass(0); }

void lay_over(Ogre::Pass& pass, Ogre::SceneBlendFactor own, Ogre::SceneBlendFactor beneath) {
  pass.setSceneBlending(own, beneath);
  pass.setDepthWriteEnabled(false);
  pass.setCullingMode(Ogre::CULL_NONE);
}

void bind_room_parameters(Ogre::Pass& pass) {
  using Parameters = Ogre::GpuProgramParameters;
  Parameters& vertex = *pass.getVertexProgramParameters();
  for (std::size_t tint = 1; tint < interior::kTintCount; ++tint)
    vertex.setNamedAutoConstant(fmt::format("tint{}", tint), Parameters::ACT_CUSTOM, tint);
  vertex.setNamedAutoConstant("shifts", Parameters::ACT_CUSTOM,
                              static_cast<std::size_t>(WardParameter::Shifts));
  vertex.setNamedAutoConstant("eye", Parameters::ACT_CAMERA_POSITION_OBJECT_SPACE);
  vertex.setNamedAutoConstant("to_world", Parameters::ACT_WORLD_MATRIX);
  pass.getFragmentProgramParameters()->setNamedAutoConstant(
      "hands", Parameters::ACT_CUSTOM, static_cast<std::size_t>(WardParameter::ClockHands));
}

}  // namespace

const interior::Image& lightmap_of(const interior::RoomArt& art, const interior::Decor& decor) {
  return decor.sunlit && !art.sunlit_lightmap.pixels.empty() ? art.sunlit_lightmap : art.lightmap;
}

WardSurfaces::WardSurfaces(const interior::WardArt& art) : art_(&art) {}

WardSurfaces::~WardSurfaces() {
  for (const Ogre::MaterialPtr& material : materials_) Ogre::MaterialManager::getSingleton().remove(material);
  for (const auto& [image, texture] : textures_) Ogre::TextureManager::getSingleton().remove(texture);
}

std::string WardSurfaces::next_name() const {
  return fmt::format("ward {} {}", static_cast<const void*>(this), materials_.size() + textures_.size());
}

Ogre::MaterialPtr WardSurfaces::make_material(const char* vertex_file, const char* fragment_file,
                                              const std::vector<std::string>& defines) {
  Ogre::MaterialPtr material = Ogre::MaterialManager::getSingleton().create(next_name(), Ogre::RGN_DEFAULT);
  materials_.push_back(material);
  Ogre::Pass& pass = only_pass(material);
  pass.setLightingEnabled(false);
  use_shaders(pass, vertex_file, fragment_file, defines);
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "to_screen", Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
  return material;
}

Ogre::TextureUnitState& WardSurfaces::bind(Ogre::Pass& pass, const char* sampler,
                                           const interior::Image& image, int mipmaps) {
  Ogre::TexturePtr& texture = textures_[&image];
  if (!texture)
    texture = make_texture(next_name(), {image.width, image.height}, image.pixels.data(), mipmaps);
  pass.getFragmentProgramParameters()->setNamedConstant(sampler,
                                                        static_cast<int>(pass.getNumTextureUnitStates()));
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(texture);
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  unit.setTextureAddressingMode(Ogre::TAM_CLAMP);
  return unit;
}

void WardSurfaces::bind_pattern(Ogre::Pass& pass, Pattern pattern) {
  const interior::Image* const image = image_of(pattern, *art_);
  if (!image) return;
  const int mipmaps = pattern == Pattern::Outdoors ? 0 : pattern == Pattern::Print ? 4 : 6;
  Ogre::TextureUnitState& unit = bind(pass, "pattern", *image, mipmaps);
  if (pattern != Pattern::Print)
    unit.setTextureAddressingMode(
        Ogre::TAM_WRAP, pattern == Pattern::Outdoors ? Ogre::TAM_CLAMP : Ogre::TAM_WRAP, Ogre::TAM_WRAP);
  if (mipmaps == 0) return;
  mipmapped_.emplace_back(&unit, pattern);
  filtered_for_.reset();
}

void WardSurfaces::filter(QualityLevel quality) {
  if (std::exchange(filtered_for_, quality) == quality) return;
  const bool fine = quality == QualityLevel::High;
  for (const auto& [unit, pattern] : mipmapped_) {
    // Chips and threads are too faint to be worth filtering in software.
    const bool faint = pattern == Pattern::Vinyl || pattern == Pattern::Weave;
    const Ogre::FilterOptions filter = fine ? Ogre::FO_ANISOTROPIC : faint ? Ogre::FO_POINT : Ogre::FO_LINEAR;
    unit->setTextureFiltering(filter, filter, fine ? Ogre::FO_LINEAR : Ogre::FO_POINT);
    unit->setTextureAnisotropy(fine ? 8 : 1);
  }
}

Ogre::MaterialPtr WardSurfaces::material_for(const interior::Layer& layer, const interior::Image& lightmap) {
  Ogre::MaterialPtr& material = layers_[{layer, layer.lightmapped ? &lightmap : nullptr}];
  if (material) return material;
  std::vector<std::string> defines{kPatternDefines[static_cast<std::size_t>(layer.pattern)]};
  if (layer.lightmapped) defines.emplace_back("LIGHTMAP");
  material = make_material("ward.vert", "ward.frag", defines);
  Ogre::Pass& pass = only_pass(material);
  bind_room_parameters(pass);
  if (layer.lightmapped) bind(pass, "lightmap", lightmap, 0);
  bind_pattern(pass, layer.pattern);
  material->load();
  return material;
}

Ogre::MaterialPtr WardSurfaces::make_fringe_material(const interior::Image& lightmap) {
  Ogre::MaterialPtr material = make_material("ward.vert", "ward.frag", {"FRINGE"});
  Ogre::Pass& pass = only_pass(material);
  bind_room_parameters(pass);
  bind(pass, "lightmap", lightmap, 0);
  lay_over(pass, Ogre::SBF_SOURCE_ALPHA, Ogre::SBF_ONE_MINUS_SOURCE_ALPHA);
  material->load();
  return material;
}

Ogre::MaterialPtr WardSurfaces::make_glint_material() {
  Ogre::MaterialPtr material = make_material("ward_glint.vert", "ward_glint.frag", {});
  lay_over(only_pass(material), Ogre::SBF_ONE, Ogre::SBF_ONE_MINUS_SOURCE_COLOUR);
  material->load();
  return material;
}

}  // namespace wardsim
