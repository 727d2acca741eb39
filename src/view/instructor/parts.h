// Small things that several steps draw.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "view/ui/scroller.h"

namespace wardsim {

/// "2:05:09", on a log's clock.
std::string log_time(double time_s);

/// A white card. Returns the space inside its margins.
Rect step_card(Canvas& canvas, const Rect& rect);

/// The line `id` and a value, on a row cut from the top of `area`.
void draw_fact(Ui& ui, Rect& area, std::string_view id, std::string_view value);

/// Rows of one height, of which only those near `view` are drawn, so that there may be any number.
void draw_rows(Ui& ui, Scroller& scroller, std::string_view id, const Rect& view, std::size_t count,
               float height, const std::function<void(std::size_t, Rect)>& draw_row);

}  // namespace wardsim
