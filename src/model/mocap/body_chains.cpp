#include "model/mocap/body_chains.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"
#include "base/xml.h"

namespace wardsim::mocap {
namespace {

constexpr std::size_t kMostLimbs = 100;

void read_chain(const XmlElement& element, BodyChains& body) {
  element.allow({"from"}, {"joint"});
  const std::optional<LimbId> known = body.find(element.text("from"));
  LimbId parent = known ? *known : body.limbs.add({element.text("from")});
  std::vector<LimbId>& chain = body.chains.emplace_back();
  for (const XmlElement& joint : element.children()) {
    joint.allow({"name", "type", "limb"});
    BodyPart part{joint.text("limb"), parent, joint.text("name"),
                  joint.choice<JointType>("type", kJointTypeNames)};
    if (body.find(part.name))
      joint.refuse(fmt::format("the limb {} is in the body already; list parents first", cited(part.name)));
    if (std::ranges::count(body.limbs, part.joint, &BodyPart::joint) > 0)
      joint.refuse(fmt::format("each joint needs a name of its own, unlike {}", cited(part.joint)));
    if (body.limbs.size() >= kMostLimbs) joint.refuse(fmt::format("a body has up to {} limbs", kMostLimbs));
    parent = chain.emplace_back(body.limbs.add(std::move(part)));
  }
  if (chain.empty()) element.refuse("a chain needs at least one <joint>");
}

}  // namespace

std::optional<LimbId> BodyChains::find(std::string_view name) const {
  const auto found = std::ranges::find(limbs, name, &BodyPart::name);
  return found == limbs.end() ? std::nullopt : std::optional(LimbId(found - limbs.begin()));
}

LimbId BodyChains::root_of(LimbId limb) const {
  while (limbs[limb].parent) limb = *limbs[limb].parent;
  return limb;
}

BodyChains read_body_chains(const std::filesystem::path& path) {
  const XmlFile file(path, "body", 1);
  file.root().allow({"version"}, {"chain"});
  BodyChains body;
  for (const XmlElement& chain : file.root().children()) read_chain(chain, body);
  if (body.chains.empty()) file.root().refuse("a body needs at least one <chain>");
  return body;
}

}  // namespace wardsim::mocap
