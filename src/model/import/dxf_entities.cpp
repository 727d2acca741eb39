#include "model/import/dxf_entities.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "base/encoding.h"
#include "base/text.h"

namespace wardsim::importing {
namespace {

constexpr double kWholeTurnRad = 2 * std::numbers::pi;
constexpr int kDeepestBlock = 16;

glm::dvec2 turned_by(glm::dvec2 v, double angle_rad) {
  return v * std::cos(angle_rad) + glm::dvec2(-v.y, v.x) * std::sin(angle_rad);
}

/// From `start`, which is included, to just before the end.
void add_arc(std::vector<glm::dvec2>& points, glm::dvec2 centre, glm::dvec2 start, double sweep_rad) {
  constexpr double kStepRad = kWholeTurnRad / 24;
  const int steps =
      std::isfinite(sweep_rad) ? static_cast<int>(std::ceil(std::abs(sweep_rad) / kStepRad)) : 1;
  for (int step = 0; step < steps; ++step)
    points.push_back(centre + turned_by(start - centre, sweep_rad * step / steps));
}

std::vector<glm::dvec2> with_bulges(const Stroke& stroke, const std::vector<double>& bulges) {
  if (bulges.empty()) return stroke.points;
  std::vector<glm::dvec2> points;
  for (std::size_t i = 0; i < bulges.size(); ++i) {
    const glm::dvec2 from = stroke.points[i];
    const glm::dvec2 chord = stroke.points[(i + 1) % bulges.size()] - from;
    const double sweep_rad = 4 * std::atan(bulges[i]);
    if (std::abs(sweep_rad) < 1e-3 || (i + 1 == bulges.size() && !stroke.closed))
      points.push_back(from);
    else
      add_arc(points, from + chord / 2. + glm::dvec2(-chord.y, chord.x) / (2 * std::tan(sweep_rad / 2)), from,
              sweep_rad);
  }
  return points;
}

/// Two texts that are set one over the other: "1/2", or "2^ " for the raised 2 of a square metre.
std::string unstacked(std::string_view stack) {
  std::string text(stack.substr(0, stack.find(';')));
  std::ranges::replace(text, '#', '/');
  std::ranges::replace(text, '^', ' ');
  return std::string(trimmed(text));
}

/// Takes a backslash's code off the front of `text`, and gives what it stands for.
std::string take_code(std::string_view& text, bool formatted) {
  constexpr std::string_view kHex = "0123456789ABCDEFabcdef";
  if (text.starts_with("\\U+") && text.size() >= 7 &&
      text.substr(3, 4).find_first_not_of(kHex) == std::string_view::npos) {
    const std::string digits(text.substr(3, 4));
    text.remove_prefix(7);
    return utf8_of(std::stoul(digits, nullptr, 16));
  }
  text.remove_prefix(1);
  if (!formatted || text.empty()) return "\\";
  const char code = text.front();
  const bool has_argument = std::string_view("ACcFfHQSTWp").find(code) != std::string_view::npos;
  const std::string_view taken =
      text.substr(0, has_argument ? std::min(text.find(';'), text.size() - 1) + 1 : 1);
  text.remove_prefix(taken.size());
  if (code == 'S') return unstacked(taken.substr(1));
  if (code == 'P') return "\n";
  if (code == '~') return " ";
  return code == '\\' || code == '{' || code == '}' ? std::string(1, code) : "";
}

/// Multi-line text is `formatted`: it carries fonts, colours and the like.
std::string plain_text(std::string_view text, bool formatted) {
  std::string plain;
  while (!text.empty()) {
    if (text.front() == '\\') {
      plain += take_code(text, formatted);
    } else if (text.starts_with("%%") && text.size() > 2) {
      text.remove_prefix(3);
    } else {
      if (!formatted || (text.front() != '{' && text.front() != '}')) plain += text.front();
      text.remove_prefix(1);
    }
  }
  return plain;
}

/// Text that is not set from its left end lies at its second point.
glm::dvec2 place_of(const DL_TextData& data) {
  const bool aligned = (data.hJustification != 0 || data.vJustification != 0) && std::isfinite(data.apx);
  return aligned ? glm::dvec2(data.apx, data.apy) : glm::dvec2(data.ipx, data.ipy);
}

}  // namespace

DxfEntities::Entity DxfEntities::entity_of(std::vector<glm::dvec2> points, bool has_own_plane) {
  in_polyline_ = false;
  return {.stroke = {.layer = plain_text(getAttributes().getLayer(), false),
                     .line = line_,
                     .points = std::move(points)},
          .mirrored = has_own_plane && getExtrusion()->getDirection()[2] < 0};
}

void DxfEntities::addBlock(const DL_BlockData& data) {
  in_polyline_ = false;
  current_ = &(blocks_[folded(data.name)] = {.base = {data.bpx, data.bpy}});
}

void DxfEntities::addInsert(const DL_InsertData& data) {
  current_->insertions.push_back({entity_of({}, true), data});
}

void DxfEntities::addPoint(const DL_PointData& data) {
  current_->entities.push_back(entity_of({{data.x, data.y}}, false));
}

void DxfEntities::addLine(const DL_LineData& data) {
  current_->entities.push_back(entity_of({{data.x1, data.y1}, {data.x2, data.y2}}, false));
}

void DxfEntities::addArc(const DL_ArcData& data) {
  const glm::dvec2 centre(data.cx, data.cy);
  const auto at = [&](double degrees) { return centre + turned_by({data.radius, 0}, glm::radians(degrees)); };
  std::vector<glm::dvec2> points;
  add_arc(points, centre, at(data.angle1),
          glm::radians(std::fmod(std::fmod(data.angle2 - data.angle1, 360) + 360, 360)));
  points.push_back(at(data.angle2));
  current_->entities.push_back(entity_of(std::move(points), true));
}

void DxfEntities::addCircle(const DL_CircleData& data) {
  std::vector<glm::dvec2> points;
  add_arc(points, {data.cx, data.cy}, {data.cx + data.radius, data.cy}, kWholeTurnRad);
  current_->entities.emplace_back(entity_of(std::move(points), true)).stroke.closed = true;
}

void DxfEntities::addPolyline(const DL_PolylineData& data) {
  constexpr int kClosed = 1;
  constexpr int kMesh = 16 | 64;
  Entity entity = entity_of({}, true);
  if ((data.flags & kMesh) != 0) return;
  entity.stroke.closed = (data.flags & kClosed) != 0;
  current_->entities.push_back(std::move(entity));
  in_polyline_ = true;
}

void DxfEntities::addVertex(const DL_VertexData& data) {
  if (!in_polyline_ || current_->entities.empty()) return;
  Entity& polyline = current_->entities.back();
  polyline.stroke.points.emplace_back(data.x, data.y);
  polyline.bulges.resize(polyline.stroke.points.size(), data.bulge);
}

void DxfEntities::addText(const DL_TextData& data) {
  current_->entities.emplace_back(entity_of({place_of(data)}, true)).stroke.text =
      plain_text(data.text, false);
}

void DxfEntities::addAttribute(const DL_AttributeData& data) { addText(data); }

void DxfEntities::addMText(const DL_MTextData& data) {
  current_->entities.emplace_back(entity_of({{data.ipx, data.ipy}}, false)).stroke.text =
      plain_text(std::exchange(chunks_, {}) + data.text, true);
}

void DxfEntities::spend(std::size_t count, std::size_t& budget) const {
  if (count > budget)
    throw Refusal({file_, 0,
                   fmt::format("with its blocks it has over {} points; save the ward's layers alone",
                               kMostDrawnPoints)});
  budget -= count;
}

std::vector<Stroke> DxfEntities::flattened(const Block& block, int depth, std::size_t& budget) const {
  std::vector<Stroke> all;
  const auto add = [&](Stroke stroke, bool mirrored) {
    spend(stroke.points.size(), budget);
    for (glm::dvec2& point : stroke.points) point.x = mirrored ? -point.x : point.x;
    if (!stroke.points.empty()) all.push_back(std::move(stroke));
  };
  for (const Entity& entity : block.entities) {
    Stroke stroke = entity.stroke;
    stroke.points = with_bulges(stroke, entity.bulges);
    add(std::move(stroke), entity.mirrored);
  }
  for (const auto& [entity, data] : block.insertions) {
    spend(1, budget);
    const auto found = blocks_.find(folded(data.name));
    if (found == blocks_.end()) continue;
    if (depth == kDeepestBlock)
      throw Refusal(
          {file_, entity.stroke.line, fmt::format("the block {} is inside itself", cited(data.name))});
    for (Stroke& stroke : flattened(found->second, depth + 1, budget)) {
      for (glm::dvec2& point : stroke.points)
        point =
            glm::dvec2(data.ipx, data.ipy) +
            turned_by((point - found->second.base) * glm::dvec2(data.sx, data.sy), glm::radians(data.angle));
      // What a block has on layer 0 takes the layer of its insertion.
      if (stroke.layer == "0") stroke.layer = entity.stroke.layer;
      stroke.line = entity.stroke.line;
      add(std::move(stroke), entity.mirrored);
    }
  }
  return all;
}

std::vector<Stroke> DxfEntities::strokes() const {
  std::size_t budget = kMostDrawnPoints;
  return flattened(model_, 0, budget);
}

}  // namespace wardsim::importing
