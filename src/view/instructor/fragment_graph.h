// A fragment's nodes and arcs, which the pointer moves, joins and selects.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/planning/fragment.h"
#include "view/ui/widgets.h"

namespace wardsim {

class FragmentGraph {
 public:
  /// Returns whether the user changed the fragment.
  bool draw(Ui& ui, const Rect& area, planning::Fragment& fragment);

  /// At most one of the two is selected.
  std::optional<std::size_t> node;
  std::optional<std::size_t> arc;

 private:
  bool drag_arc(Ui& ui, const std::vector<Rect>& boxes, planning::Fragment& fragment);
  bool drag_nodes(Ui& ui, const Rect& field, const std::vector<Rect>& boxes, planning::Fragment& fragment);
  void draw_arcs(Ui& ui, const std::vector<Rect>& boxes, const planning::Fragment& fragment);

  std::optional<std::size_t> joining_;  ///< The node whose handle is held.
  std::optional<Vec2> grip_;            ///< From the pointer to the middle of the node that is held.
};

}  // namespace wardsim
