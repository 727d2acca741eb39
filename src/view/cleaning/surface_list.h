// The components in the order due, with how each stands.
#pragma once

#include <functional>
#include <optional>

#include "sim/cleaning/tracker.h"
#include "view/ui/icons.h"
#include "view/ui/scroller.h"

namespace wardsim {

constexpr float kCleaningPanelWidth = 276;

struct SurfaceSign {
  std::optional<Icon> icon;  ///< In place of its number.
  Colour colour = kMuted;
  std::string note;  ///< On the right.
};

/// Done and in order, done with a fault, begun, or untouched.
SurfaceSign sign_of(const cleaning::Tracker& tracker, cleaning::ComponentId id);

class SurfaceList {
 public:
  using Signs = std::function<SurfaceSign(cleaning::ComponentId)>;

  /// `picked` stands out, and is scrolled to when it changes. Returns the row that was clicked.
  std::optional<cleaning::ComponentId> draw(Ui& ui, const Rect& area, const cleaning::Exercise& exercise,
                                            std::optional<cleaning::ComponentId> picked, const Signs& signs);

 private:
  Scroller scroller_;
  std::optional<cleaning::ComponentId> picked_;
};

}  // namespace wardsim
