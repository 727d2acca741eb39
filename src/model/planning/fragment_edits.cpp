#include "model/planning/fragment_edits.h"

#include <algorithm>

#include <fmt/core.h>

namespace wardsim::planning {
namespace {

template <class Items>
std::string unused_id(std::string_view stem, const Items& items) {
  for (int number = 2;; ++number)
    if (std::string id = fmt::format("{}-{}", stem, number);
        std::ranges::none_of(items, [&](const auto& item) { return item.id == id; }))
      return id;
}

}  // namespace

std::optional<std::size_t> add_node(Fragment& fragment, std::string atom, Activation activation) {
  constexpr int kGrid = 4;
  if (fragment.nodes.size() >= kMostNodes) return std::nullopt;
  const auto room_at = [&](Vec2 place) {
    float least = 2;
    for (const FragmentNode& node : fragment.nodes) least = std::min(least, glm::distance(node.place, place));
    return least;
  };
  Vec2 best(0);
  for (int row = 0; row < kGrid; ++row)
    for (int column = 0; column < kGrid; ++column)
      if (const Vec2 place = Vec2(column, row) / (kGrid - 1.f); room_at(place) > room_at(best)) best = place;
  fragment.nodes.push_back({.id = unused_id("node", fragment.nodes),
                            .atom = std::move(atom),
                            .activation = activation,
                            .place = best});
  return fragment.nodes.size() - 1;
}

void remove_node(Fragment& fragment, std::size_t node) {
  const std::string& id = fragment.nodes[node].id;
  std::erase_if(fragment.arcs, [&](const FragmentArc& arc) { return arc.from == id || arc.to == id; });
  fragment.nodes.erase(fragment.nodes.begin() + node);
}

bool connect(Fragment& fragment, std::size_t from, std::size_t to) {
  const FragmentArc wanted{fragment.nodes[from].id, fragment.nodes[to].id};
  const auto is_same = [&](const FragmentArc& arc) { return arc.from == wanted.from && arc.to == wanted.to; };
  if (from == to || fragment.nodes[to].activation == Activation::Input ||
      std::ranges::any_of(fragment.arcs, is_same))
    return false;
  fragment.arcs.push_back(wanted);
  return true;
}

Fragment copy_of(const Fragment& fragment, std::span<const Fragment> others) {
  Fragment copy = fragment;
  copy.id = unused_id(fragment.id, others);
  return copy;
}

}  // namespace wardsim::planning
