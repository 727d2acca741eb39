#include "model/motion/clip_places.h"

#include <algorithm>
#include <ranges>
#include <sstream>

#include <fmt/format.h>

namespace wardsim::motion {
namespace {

/// In the order of Place::Kind.
constexpr auto kPlaceNames = std::to_array<std::string_view>({"rest",
                                                              "body",
                                                              "head",
                                                              "floor",
                                                              "both",
                                                              "left",
                                                              "right",
                                                              "patient.wrist",
                                                              "patient.hand",
                                                              "patient.upper-arm",
                                                              "patient.shoulder",
                                                              "patient.left-shoulder",
                                                              "patient.elbow",
                                                              "patient.forearm",
                                                              "patient.finger",
                                                              "patient.chest",
                                                              "patient.back",
                                                              "patient.round-arm",
                                                              "patient.round-forearm",
                                                              "patient.face"});
static_assert(kPlaceNames.size() == static_cast<std::size_t>(Place::Kind::Anchor));

}  // namespace

ClipPlaces::ClipPlaces(const XmlElement& root, const FixtureKinds& kinds)
    : kinds_(&kinds), lying_(root.flag("lying")) {
  if (lying_ && root.has("stance")) root.refuse("someone lying has no stance; remove 'lying' or 'stance'");
  if (lying_) sites_.push_back({*find_kind(kinds, "bed")});
  std::istringstream stances(root.text("stance", ""));
  for (std::string stance; stances >> stance;) add_sites(stance, root);
}

void ClipPlaces::add_sites(const std::string& stance, const XmlElement& root) {
  const std::size_t before = sites_.size();
  for (const FixtureKindId kind : kinds_->ids()) {
    const std::vector<Stance>& stances = (*kinds_)[kind].stances;
    const auto found = std::ranges::find(stances, stance, &Stance::name);
    if (found != stances.end()) sites_.push_back({kind, found->placement.heading_rad});
  }
  if (sites_.size() == before)
    root.refuse(fmt::format("no fixture in fixtures.xml has a stance \"{}\"", stance));
}

Place ClipPlaces::find(const std::string& name, const XmlElement& user) {
  const auto index = std::ranges::find(kPlaceNames, name) - kPlaceNames.begin();
  const Place place{static_cast<Place::Kind>(index)};
  if (place.kind == Place::Kind::Anchor) return anchor(name, user);
  if (place.on_patient()) {
    const auto is_bed = [&](const Site& site) { return (*kinds_)[site.kind].name == "bed"; };
    if (lying_ || sites_.empty() || !std::ranges::all_of(sites_, is_bed))
      user.refuse(fmt::format("only a clip with a stance at a bed can reach \"{}\"", name));
    names_patient_ = true;
  }
  return place;
}

Place ClipPlaces::anchor(const std::string& name, const XmlElement& user) {
  if (sites_.empty())
    user.refuse(fmt::format("\"{}\" is not one of {}; for a fixture's anchor, give the clip a 'stance'", name,
                            fmt::join(kPlaceNames, ", ")));
  const auto index = static_cast<std::size_t>(std::ranges::find(anchors_, name) - anchors_.begin());
  if (index < anchors_.size()) return {Place::Kind::Anchor, index};

  anchors_.push_back(name);
  for (Site& site : sites_) {
    const FixtureKind& kind = (*kinds_)[site.kind];
    const auto found = kind.anchors.find(name);
    if (found == kind.anchors.end())
      user.refuse(fmt::format("\"{}\" is neither an anchor of a {} ({}) nor one of {}", name, kind.name,
                              fmt::join(std::views::keys(kind.anchors), ", "), fmt::join(kPlaceNames, ", ")));
    site.anchors.push_back(found->second);
  }
  return {Place::Kind::Anchor, index};
}

}  // namespace wardsim::motion
