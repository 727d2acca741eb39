// All that is drawn over the room while it is cleaned. An exam has the tools and the time, and no guides.
#pragma once

#include <optional>
#include <string>

#include "view/cleaning/chore.h"
#include "view/cleaning/surface_list.h"
#include "view/render/viewpoint.h"

namespace wardsim {

enum class ChoreRequest { Pause, Finish };

class ChoreScreen {
 public:
  /// It changes the chore's tool, and sends its cleaner about. `warning` may be empty.
  std::optional<ChoreRequest> draw(Ui& ui, Chore& chore, const Viewpoint& view, std::string_view warning);
  /// Whether a place on the canvas was under a panel in the last frame.
  bool covers(Vec2 place) const { return panel_.contains(place) || keys_.contains(place); }

 private:
  bool draw_panel(Ui& ui, Chore& chore);
  bool draw_keys(Ui& ui, Rect area, Chore& chore);

  SurfaceList list_;
  bool shows_guides_ = true;
  Rect panel_;
  Rect keys_;
};

}  // namespace wardsim
