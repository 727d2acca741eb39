#include "view/render/people/speck.h"

#include <span>

#include <meshoptimizer.h>

#include "model/motion/skeleton.h"

namespace wardsim {
namespace {

constexpr std::size_t kSpeckShare = 2;
/// As a share of the figure's height.
constexpr float kSpeckError = 0.02f;
/// Cutting corners thins a limb by about this much.
constexpr float kSpeckPaddingM = 0.012f;

/// Limbs that were straight would lose their elbows and knees.
std::vector<Vec3> half_bent(const people::Part& figure) {
  const Bones bones = half_bent_bones({});
  std::vector<Vec3> positions;
  for (const people::PartVertex& vertex : figure.vertices) {
    Vec3& position = positions.emplace_back(0);
    for (std::size_t i = 0; i < vertex.bones.size(); ++i)
      position += Vec3(bones[vertex.bones[i]] * glm::vec4(vertex.position, 1)) * (vertex.weights[i] / 255.f);
  }
  return positions;
}

void add_simplified(std::span<const std::uint16_t> indices, const std::vector<Vec3>& positions,
                    std::vector<std::uint16_t>& all) {
  std::vector<std::uint16_t> fewer(indices.size());
  fewer.resize(meshopt_simplify(fewer.data(), indices.data(), indices.size(), &positions[0].x,
                                positions.size(), sizeof(Vec3), indices.size() / 3 / kSpeckShare * 3,
                                kSpeckError, 0, nullptr));
  meshopt_optimizeVertexCache(fewer.data(), fewer.data(), fewer.size(), positions.size());
  all.insert(all.end(), fewer.begin(), fewer.end());
}

}  // namespace

people::Part speck_of(const people::Part& figure) {
  const std::vector<Vec3> positions = half_bent(figure);
  people::Part speck{.vertices = figure.vertices};
  add_simplified(std::span(figure.indices).first(figure.indices_above_legs), positions, speck.indices);
  speck.indices_above_legs = static_cast<std::uint32_t>(speck.indices.size());
  add_simplified(std::span(figure.indices).subspan(figure.indices_above_legs), positions, speck.indices);
  speck.vertices.resize(meshopt_optimizeVertexFetch(speck.vertices.data(), speck.indices.data(),
                                                    speck.indices.size(), figure.vertices.data(),
                                                    figure.vertices.size(), sizeof(people::PartVertex)));
  for (people::PartVertex& vertex : speck.vertices)
    vertex.position +=
        (Vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]) / 127.5f - 1.f) * kSpeckPaddingM;
  return speck;
}

}  // namespace wardsim
