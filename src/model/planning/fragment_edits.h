// Changes to a fragment that keep its ids distinct and its arcs attached.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "model/planning/fragment.h"

namespace wardsim::planning {

/// In a free place in the drawing. Returns its index, or nothing if the fragment is full.
std::optional<std::size_t> add_node(Fragment& fragment, std::string atom, Activation activation);
/// With its arcs.
void remove_node(Fragment& fragment, std::size_t node);
/// Appends an arc. False if it is there already, or would lead to a state node or to its own start.
bool connect(Fragment& fragment, std::size_t from, std::size_t to);
/// With an id that none of `others` has.
Fragment copy_of(const Fragment& fragment, std::span<const Fragment> others);

}  // namespace wardsim::planning
