// Rays against patches, by Embree.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "art/interior/shapes/patch.h"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace wardsim::interior {

struct Hit {
  std::size_t patch = 0;
  Vec2 chart_m{0};
  Vec3 albedo{0};
  float distance_m = 0;
  bool from_behind = false;
};

class Tracer {
 public:
  /// Rays pass through patches that are Shadowless.
  explicit Tracer(std::span<const Patch* const> patches);

  /// `direction` is of unit length.
  std::optional<Hit> trace(Vec3 from, Vec3 direction) const;
  bool is_clear(Vec3 from, Vec3 to) const;

 private:
  struct Face {
    std::size_t patch = 0;
    std::array<Vec2, 3> chart_m{};
    Vec3 albedo{0};
  };

  std::unique_ptr<RTCDeviceTy, void (*)(RTCDeviceTy*)> device_;
  std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)> scene_;
  std::vector<Face> faces_;
};

}  // namespace wardsim::interior
