#include "view/instructor/story_graph.h"

#include <algorithm>
#include <ranges>

#include "view/instructor/arrows.h"

namespace wardsim {
namespace {

/// Each step goes in the last column before all that follow it, as it comes as late as it can.
std::vector<Rect> place_beats(const Story& story, const Rect& area) {
  constexpr Vec2 kLargest{150, 62};
  constexpr float kBetweenColumns = 18;
  std::vector<int> from_end(story.beats.size());
  for (const planning::Link& link : story.order.links | std::views::reverse)
    from_end[link.from] = std::max(from_end[link.from], from_end[link.to] + 1);
  const int columns = std::ranges::max(from_end) + 1;
  std::vector<Rect> boxes;
  for (auto beat = from_end.begin(); beat != from_end.end(); ++beat) {
    const Rect column = area.column(columns - 1 - *beat, columns, kBetweenColumns);
    const float height = column.height / std::ranges::count(from_end, *beat);
    const float row = std::count(from_end.begin(), beat, *beat) + 0.5f;
    boxes.push_back(Rect::around({column.centre().x, column.y + row * height},
                                 {std::min(column.width, kLargest.x), std::min(height - 3, kLargest.y)}));
  }
  return boxes;
}

/// Whether other links say the same.
bool is_implied(const planning::PartialOrder& order, const planning::Link& link) {
  return std::ranges::any_of(order.links, [&](const planning::Link& other) {
    return other.to == link.to && std::ranges::count(order.ancestors(other.from), link.from) > 0;
  });
}

void draw_beat(Ui& ui, const Rect& box, const Story& story, std::size_t index) {
  const Beat& beat = story.beats[index];
  const BeatKind kind = kind_of(beat.action);
  const bool is_awaited = story.is_due(index);
  const float radius = kind == BeatKind::Prediction ? std::min(box.height / 2, 20.f) : 3;
  ui.canvas.fill(box, beat.is_done ? kDeepTeal : kind == BeatKind::Prediction ? kPaper : kPaleAmber, radius);
  ui.canvas.outline(box,
                    is_awaited     ? kInk
                    : beat.is_done ? kDeepTeal
                                   : kMuted,
                    radius, is_awaited ? 2.5f : 1);
  Rect inside = box.inset(3, 4);
  if (box.height > 48) {
    const std::string_view state = beat.is_done ? "done" : is_awaited ? "awaited" : name_of(kind);
    ui.canvas.label(inside.cut_top(16), ui.text.of("director.kind", state),
                    {Type::Tiny, beat.is_done ? kPaper : kMuted}, Align::Centre);
  }
  const std::string words = ui.text.of("director.beat", name_of(beat.action));
  inside.cut_top(std::max(inside.height - ui.canvas.height_of(words, Type::SmallStrong, inside.width), 0.f) /
                 2);
  ui.canvas.paragraph(inside, words, {Type::SmallStrong, beat.is_done ? kPaper : kInk}, 0, Align::Centre);
}

}  // namespace

void draw_story_graph(Ui& ui, Rect area, const Story& story) {
  const Rect caption = area.cut_bottom(22, 2);
  const std::vector<Rect> boxes = place_beats(story, area);
  for (const planning::Link& link : story.order.links)
    if (!is_implied(story.order, link))
      draw_arrow(ui.canvas, arrow_between(boxes[link.from], boxes[link.to]), kMuted,
                 link.kind == planning::LinkKind::Protective ? ArrowStyle::Dashed : ArrowStyle::Solid);
  const Beat* told = &story.beats.back();
  for (const Beat& beat : story.beats)
    if (kind_of(beat.action) == BeatKind::Constraint) told = &beat;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    draw_beat(ui, boxes[i], story, i);
    if (boxes[i].contains(ui.canvas.pointer())) told = &story.beats[i];
  }
  ui.canvas.label(caption,
                  ui.text(told->is_done ? "director.told" : "director.foretold", {{"words", told->text}}),
                  {Type::Small});
}

}  // namespace wardsim
