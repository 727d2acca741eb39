#include "view/drill/haze.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <OgreHardwarePixelBuffer.h>
#include <OgreManualObject.h>
#include <OgreMaterialManager.h>
#include <OgreTechnique.h>
#include <OgreTextureManager.h>

#include "art/interior/room_art.h"
#include "view/drill/drill_colours.h"
#include "view/render/ward/cutaway.h"
#include "view/window/shaders.h"
#include "view/window/textures.h"

namespace wardsim {
namespace {

constexpr float kLeastHaze = 0.02f;

struct HazeSheet {
  float height_m = 0;
  float from_level = 0;  ///< Thinner haze does not come down so far.
  float opacity = 1;
};

std::vector<HazeSheet> haze_sheets(Projection projection, bool is_airborne) {
  if (!is_airborne) return {{0.03f, 0, 0.75f}};
  if (projection != Projection::FirstPerson) return {{kCutawayHeightM - 0.05f, 0, 0.7f}};
  return {{2.5f, 0, 0.9f}, {2.05f, 0.25f, 0.7f}};
}

interior::Rgba haze_texel(Colour colour, float level) {
  return interior::to_rgba(Vec3(colour.rgb >> 16, (colour.rgb >> 8) & 0xff, colour.rgb & 0xff) / 255.f,
                           level);
}

}  // namespace

HazeSheets::HazeSheets(const CellGrid& grid)
    : whole_{grid.origin(), grid.origin() + Vec2(grid.columns(), grid.rows()) * kCellM},
      texture_(make_texture("haze", {grid.columns(), grid.rows()},
                            std::vector<interior::Rgba>(grid.count()).data(), 0)),
      material_(Ogre::MaterialManager::getSingleton().create("haze", Ogre::RGN_DEFAULT)) {
  Ogre::Pass& pass = *material_->getTechnique(0)->getPass(0);
  use_shaders(pass, "haze.vert", "haze.frag");
  pass.setSceneBlending(Ogre::SBT_TRANSPARENT_ALPHA);
  pass.setDepthWriteEnabled(false);
  pass.setCullingMode(Ogre::CULL_NONE);
  pass.getVertexProgramParameters()->setNamedAutoConstant(
      "to_clip", Ogre::GpuProgramParameters::ACT_WORLDVIEWPROJ_MATRIX);
  Ogre::TextureUnitState& unit = *pass.createTextureUnitState();
  unit.setTexture(texture_);
  unit.setTextureFiltering(Ogre::FO_LINEAR, Ogre::FO_LINEAR, Ogre::FO_NONE);
  unit.setTextureAddressingMode(Ogre::TextureUnitState::TAM_CLAMP);
}

HazeSheets::~HazeSheets() {
  Ogre::MaterialManager::getSingleton().remove(material_);
  Ogre::TextureManager::getSingleton().remove(texture_);
}

void HazeSheets::update(const DrillStage& stage, std::span<const float> levels) {
  const CellGrid& grid = stage.grid;
  const Drill& drill = stage.drill;
  is_airborne_ = !std::ranges::all_of(drill.dangers,
                                      [](const Danger& danger) { return danger.kind == DangerKind::Flood; });
  std::vector<interior::Rgba> texels(grid.count(), haze_texel(haze_of(danger_near(drill, grid.origin())), 0));
  Polygon hazy;
  for (CellIndex cell = 0; cell < levels.size(); ++cell) {
    if (levels[cell] < kLeastHaze) continue;
    hazy.push_back(grid.middle(cell));
    texels[cell] = haze_texel(haze_of(danger_near(drill, hazy.back())), levels[cell]);
  }
  hazy_.reset();
  if (hazy.empty()) return;
  const Bounds box = bounds_of(hazy);
  hazy_ = {box.low - kCellM, box.high + kCellM};
  texture_->getBuffer()->blitFromMemory(
      Ogre::PixelBox(grid.columns(), grid.rows(), 1, Ogre::PF_BYTE_RGBA, texels.data()));
}

void HazeSheets::lay(Ogre::ManualObject& object, Projection projection, double time_s) const {
  object.clear();
  if (!hazy_) return;
  material_->getTechnique(0)->getPass(0)->getVertexProgramParameters()->setNamedConstant(
      "time", static_cast<float>(time_s));
  object.begin(material_);
  Ogre::uint32 first = 0;
  for (const HazeSheet& sheet : haze_sheets(projection, is_airborne_)) {
    const auto [low, high] = *hazy_;
    for (const Vec2 corner : {low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)}) {
      const Vec3 point = to_world(corner, sheet.height_m);
      const Vec2 uv = (corner - whole_.low) / (whole_.high - whole_.low);
      object.position(point.x, point.y, point.z);
      object.textureCoord(uv.x, uv.y, sheet.from_level, sheet.opacity);
    }
    object.quad(first, first + 1, first + 2, first + 3);
    first += 4;
  }
  object.end();
}

}  // namespace wardsim
