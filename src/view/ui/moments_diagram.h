// When hands must be cleaned, drawn on the plan of a patient's room.
#pragma once

#include <optional>
#include <vector>

#include "sim/hygiene/rules.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// The moments that can fall due under these rules, in order.
std::vector<Moment> moments_under(Rules rules);

constexpr Vec2 kDiagramSize{480, 400};

/// In the middle of `area`, with an arrow for each moment, or for `only` one.
void draw_moments_diagram(Ui& ui, const Rect& area, Rules rules, std::optional<Moment> only = {});

/// The diagram on the left of `area`, and each moment in words on the right. Needs 1000 by 400 units.
void draw_moments(Ui& ui, Rect area, Rules rules);

}  // namespace wardsim
