#include "view/instructor/fragment_graph.h"

#include <algorithm>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "model/planning/fragment_edits.h"
#include "view/instructor/arrows.h"

namespace wardsim {
namespace {

constexpr Vec2 kNodeSize{190, 46};
constexpr float kHandleRadius = 7;

Vec2 handle_of(const Rect& box) { return {box.right(), box.centre().y}; }

void draw_node(Ui& ui, const Rect& box, const planning::FragmentNode& node, bool is_selected) {
  const bool is_state = node.activation == planning::Activation::Input;
  const float radius = is_state ? box.height / 2 : 5;
  ui.canvas.fill(box, is_state ? kPaleTeal : kPaleAmber, radius);
  ui.canvas.outline(box, is_selected ? kInk : kMuted, radius, is_selected ? 3 : 1);
  Rect inside = box.inset(8, 4);
  const std::string kind =
      is_state ? ui.text("director.edit.state")
               : ui.text.of("director.edit.gate",
                            planning::kGateNames[static_cast<std::size_t>(node.activation) - 1]);
  ui.canvas.label(inside.cut_top(inside.height * 0.45f), kind, {Type::Tiny, kMuted}, Align::Centre);
  ui.canvas.label(inside, node.atom, {Type::SmallStrong}, Align::Centre);
  ui.canvas.disc(handle_of(box), kHandleRadius, kTeal);
  ui.canvas.disc(handle_of(box), kHandleRadius - 4, kPaper);
}

}  // namespace

bool FragmentGraph::draw(Ui& ui, const Rect& area, planning::Fragment& fragment) {
  const Rect field = area.inset(kNodeSize.x / 2 + kHandleRadius, kNodeSize.y / 2);
  std::vector<Rect> boxes;
  boxes.reserve(fragment.nodes.size());
  for (const planning::FragmentNode& each : fragment.nodes)
    boxes.push_back(Rect::around(field.corner() + each.place * field.size(), kNodeSize));
  // What is asked about first takes the pointer: handles, nodes, arcs, and then the ground.
  const bool joined = drag_arc(ui, boxes, fragment);
  const bool moved = drag_nodes(ui, field, boxes, fragment);
  draw_arcs(ui, boxes, fragment);
  if (clickable(ui, "director.edit.ground", area).clicked) node = arc = std::nullopt;
  for (std::size_t i = 0; i < boxes.size(); ++i) draw_node(ui, boxes[i], fragment.nodes[i], node == i);
  if (joining_) draw_arrow(ui.canvas, {handle_of(boxes[*joining_]), ui.canvas.pointer()}, kTeal);
  return joined || moved;
}

bool FragmentGraph::drag_arc(Ui& ui, const std::vector<Rect>& boxes, planning::Fragment& fragment) {
  const std::optional<std::size_t> from = std::exchange(joining_, std::nullopt);
  for (std::size_t i = 0; i < boxes.size(); ++i)
    if (clickable(ui, "director.edit.handle." + fragment.nodes[i].id,
                  Rect::around(handle_of(boxes[i]), Vec2(3 * kHandleRadius)))
            .held)
      joining_ = i;
  if (joining_ || !from) return false;
  const auto target =
      std::ranges::find_if(boxes, [&](const Rect& box) { return box.contains(ui.canvas.pointer()); });
  if (target == boxes.end() || !planning::connect(fragment, *from, target - boxes.begin())) return false;
  node.reset();
  arc = fragment.arcs.size() - 1;
  return true;
}

bool FragmentGraph::drag_nodes(Ui& ui, const Rect& field, const std::vector<Rect>& boxes,
                               planning::Fragment& fragment) {
  const std::optional<Vec2> grip = std::exchange(grip_, std::nullopt);
  bool moved = false;
  for (std::size_t i = boxes.size(); i-- > 0;) {
    const Pointing pointing = clickable(ui, "director.edit.node." + fragment.nodes[i].id, boxes[i]);
    if (!pointing.held && !pointing.clicked) continue;
    node = i;
    arc.reset();
    const Vec2 offset = grip.value_or(boxes[i].centre() - ui.canvas.pointer());
    if (pointing.held) grip_ = offset;
    const Vec2 centre = ui.canvas.pointer() + offset;
    moved = glm::distance(centre, boxes[i].centre()) > 0.5f;
    if (moved) fragment.nodes[i].place = glm::clamp((centre - field.corner()) / field.size(), 0.f, 1.f);
  }
  return moved;
}

void FragmentGraph::draw_arcs(Ui& ui, const std::vector<Rect>& boxes, const planning::Fragment& fragment) {
  const auto box_of = [&](const std::string& id) {
    return boxes[std::ranges::find(fragment.nodes, id, &planning::FragmentNode::id) - fragment.nodes.begin()];
  };
  for (std::size_t i = 0; i < fragment.arcs.size(); ++i) {
    const planning::FragmentArc& each = fragment.arcs[i];
    const Segment arrow = arrow_between(box_of(each.from), box_of(each.to));
    const Pointing pointing =
        clickable(ui, fmt::format("director.edit.arc.{}", i), Rect::around(arrow.middle(), Vec2(22)));
    if (pointing.clicked) {
      arc = i;
      node.reset();
    }
    const bool stands_out = arc == i || pointing.over;
    draw_arrow(ui.canvas, arrow, stands_out ? kInk : kMuted,
               each.inhibits ? ArrowStyle::Barred : ArrowStyle::Solid);
    ui.canvas.disc(arrow.middle(), stands_out ? 7 : 4, stands_out ? kInk : kMuted);
  }
}

}  // namespace wardsim
