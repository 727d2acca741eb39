// The director's fragments, to look at and to change.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/scenario/playbook.h"
#include "view/instructor/fragment_graph.h"
#include "view/ui/scroller.h"

namespace wardsim {

/// A change goes into the Direction at once if the fragment is sound. Until then the fault is shown, and the
/// Direction keeps the last sound form.
class FragmentEditor {
 public:
  FragmentEditor(Playbook playbook, planning::FragmentSet shipped);

  /// Returns false once the user has left.
  bool draw(Ui& ui, Rect area, Direction& direction);

 private:
  planning::Fragment& fragment() { return playbook_.fragments.fragments[chosen_]; }
  void choose(std::size_t index);
  void check();
  void keep(Direction& direction);
  void draw_list(Ui& ui, const Rect& area, const Direction& direction);
  void draw_fragment_buttons(Ui& ui, Rect row, Direction& direction);
  // Each returns whether it changed the fragment.
  bool draw_tools(Ui& ui, Rect row);
  bool draw_whole_fields(Ui& ui, Rect area);
  bool draw_node_fields(Ui& ui, Rect area, planning::FragmentNode& node);

  Playbook playbook_;
  planning::FragmentSet shipped_;
  std::size_t chosen_ = 0;
  FragmentGraph graph_;
  Scroller scroller_;
  std::string fault_;
};

}  // namespace wardsim
