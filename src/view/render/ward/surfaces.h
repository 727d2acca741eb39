// The ward's textures and materials. They are Ogre's by name, so this removes them again when it goes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <OgrePrerequisites.h>

#include "art/interior/ward_art.h"
#include "view/window/quality.h"

namespace wardsim {

/// The custom parameters that a ward's renderable gives its shaders. Each Tint but None has the slot of its
/// number.
enum class WardParameter : std::size_t { Shifts = interior::kTintCount, ClockHands };

const interior::Image& lightmap_of(const interior::RoomArt& art, const interior::Decor& decor);

class WardSurfaces {
 public:
  /// `art` must outlive it.
  explicit WardSurfaces(const interior::WardArt& art);
  WardSurfaces(const WardSurfaces&) = delete;
  WardSurfaces& operator=(const WardSurfaces&) = delete;
  ~WardSurfaces();

  Ogre::MaterialPtr material_for(const interior::Layer& layer, const interior::Image& lightmap);
  Ogre::MaterialPtr make_fringe_material(const interior::Image& lightmap);
  Ogre::MaterialPtr make_glint_material();
  /// Sets how the patterns of every material are filtered.
  void filter(QualityLevel quality);

 private:
  Ogre::MaterialPtr make_material(const char* vertex_file, const char* fragment_file,
                                  const std::vector<std::string>& defines);
  Ogre::TextureUnitState& bind(Ogre::Pass& pass, const char* sampler, const interior::Image& image,
                               int mipmaps);
  void bind_pattern(Ogre::Pass& pass, interior::Pattern pattern);
  std::string next_name() const;

  const interior::WardArt* art_;
  std::vector<std::pair<Ogre::TextureUnitState*, interior::Pattern>> mipmapped_;
  std::optional<QualityLevel> filtered_for_;
  std::map<const interior::Image*, Ogre::TexturePtr> textures_;
  std::map<std::pair<interior::Layer, const interior::Image*>, Ogre::MaterialPtr> layers_;
  std::vector<Ogre::MaterialPtr> materials_;
};

}  // namespace wardsim
