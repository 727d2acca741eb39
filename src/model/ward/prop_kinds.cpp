#include "model/ward/prop_kinds.h"

#include <array>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "model/ward/ward.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostPropModels = 32;

PropRequest read_prop_request(const XmlElement& prop) {
  enum class UpAxis { Y, Z };
  constexpr std::array<std::string_view, 2> kAxisNames{"y", "z"};
  prop.allow({"file", "at", "turn", "scale", "height", "lift", "up", "solid", "textures"});
  if (prop.has("scale") && prop.has("height")) prop.refuse("give 'scale' or 'height', not both");
  PropRequest request{.file = prop.text("file"),
                      .scale = prop.number_in("scale", 1e-5f, 1000, 1),
                      .lift_m = prop.number_in("lift", 0, kCeilingHeightM, 0),
                      .z_is_up = prop.choice<UpAxis>("up", kAxisNames, UpAxis::Y) == UpAxis::Z,
                      .textured = prop.flag("textures", true)};
  if (prop.has("height")) request.height_m = prop.number_in("height", 0.001f, kCeilingHeightM);
  return request;
}

}  // namespace

PropKinds::PropKinds(std::filesystem::path folder, FixtureKinds& kinds)
    : folder_(std::move(folder)), kinds_(&kinds) {}

FixtureKindId PropKinds::kind_for(const XmlElement& prop) {
  constexpr float kThinnestM = 0.02f;
  const PropRequest request = read_prop_request(prop);
  const bool solid = prop.flag("solid", true);
  for (const Known& known : known_)
    if (known.request == request && known.solid == solid) return known.kind;
  if (known_.size() == kMostPropModels)
    prop.refuse(fmt::format("a ward may have {} models, counting each size of one", kMostPropModels));

  Result<PropModel> model = read_prop_model(folder_, request);
  if (!model) prop.refuse(model.error().text());
  if (model->high.y > kCeilingHeightM + kThinnestM)
    prop.refuse(fmt::format(
        "{} reaches {:.2f} m, and the ceiling is at {} m; give its height in metres with 'height', or "
        "up=\"z\" if it is on its back",
        request.file, model->high.y, kCeilingHeightM));
  FixtureKind kind{.name = "prop " + request.file};
  if (solid)
    kind.solids.push_back({model->low - Vec3(1, 0, 1) * kThinnestM / 2.f, model->high + kThinnestM / 2});
  kind.model = std::make_shared<const PropModel>(std::move(*model));
  return known_.emplace_back(Known{request, solid, kinds_->add(std::move(kind))}).kind;
}

std::vector<std::filesystem::path> files_of_props(const FixtureKinds& kinds) {
  std::set<std::filesystem::path> files;
  for (const FixtureKind& kind : kinds)
    if (kind.model) files.insert(kind.model->files.begin(), kind.model->files.end());
  return {files.begin(), files.end()};
}

}  // namespace wardsim
