// A user's own model file, as triangles in a fixture's model space (base/geometry.h).
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "base/result.h"

namespace wardsim {

constexpr std::size_t kMostPropTriangles = 200'000;
constexpr std::size_t kMostPropTextures = 16;

struct PropVertex {
  Vec3 position{0};
  Vec3 normal{0};
  Vec3 albedo{1};  ///< Linear.
  Vec2 uv{0};      ///< From the texture's top left.
};

/// Display colours, top row first.
struct PropTexture {
  int width = 1;
  int height = 1;
  std::vector<std::uint8_t> rgba{255, 255, 255, 255};
};

/// All of a model that has one texture, or none.
struct PropSurface {
  std::vector<PropVertex> vertices;
  std::vector<std::uint32_t> indices;
  PropTexture texture;
};

struct PropModel {
  std::vector<PropSurface> surfaces;  ///< None is empty.
  Vec3 low{0};
  Vec3 high{0};
  std::vector<std::filesystem::path> files;  ///< Itself, and each that it needs.
};

struct PropRequest {
  std::string file;  ///< From the ward's folder.
  float scale = 1;
  std::optional<float> height_m;  ///< Sets the scale instead.
  float lift_m = 0;
  bool z_is_up = false;
  bool textured = true;

  bool operator==(const PropRequest&) const = default;
};

/// Reads glTF, OBJ or ASE, and stands it with the middle of its base over the origin. No file outside
/// `folder` is read.
Result<PropModel> read_prop_model(const std::filesystem::path& folder, const PropRequest& request);

}  // namespace wardsim
