#include "view/mocap/capture_screen.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "model/mocap/fit_report.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

enum class CaptureColumn { Input, Recovered, Both, Skeleton };
constexpr std::array<std::string_view, 4> kCaptureColumnNames{"input", "recovered", "both", "skeleton"};

Rect white_card(Canvas& canvas, const Rect& rect) {
  canvas.fill(rect, kPaper, 10);
  return rect.inset(14, 10);
}

void draw_column(CaptureFigure& figure, CaptureColumn column) {
  figure.draw_floor();
  if (column != CaptureColumn::Input) {
    figure.draw_recovered(column == CaptureColumn::Skeleton ? kMuted.faded(0.4f) : kRecoveredColour);
    figure.draw_links();
  }
  if (column == CaptureColumn::Input || column == CaptureColumn::Both)
    figure.draw_input(column == CaptureColumn::Input);
  if (column == CaptureColumn::Skeleton) figure.draw_joints();
}

}  // namespace

CaptureScreen::CaptureScreen(std::shared_ptr<const mocap::SkeletonFit> fit)
    : fit_(std::move(fit)), framing_(*fit_), warnings_(fit_warnings(*fit_)) {}

std::size_t CaptureScreen::frame() const {
  return std::min(static_cast<std::size_t>(std::lround(time_s_ * fit_->capture.rate_hz)),
                  fit_->capture.frames - 1);
}

void CaptureScreen::announce(std::vector<std::string> notices) {
  notices_ = std::move(notices);
  notes_ = {};
}

void CaptureScreen::draw(Ui& ui, Rect area) {
  Rect facts = area.cut_bottom(150, 10);
  draw_transport(ui, area.cut_bottom(40, 10));
  draw_columns(ui, area);
  draw_lengths(ui, white_card(ui.canvas, facts.cut_left((facts.width - 10) / 2, 10)));
  draw_notes(ui, white_card(ui.canvas, facts));
}

void CaptureScreen::turn_by_hand(Ui& ui, const Rect& area) {
  constexpr float kRadPerUnit = 0.01f;
  const Vec2 pointer = ui.canvas.pointer();
  const Pointing pointing = focusable(ui, "mocap.turn", area, 10, false);
  Vec2 turn = pointing.held && dragged_from_ ? (pointer - *dragged_from_) * kRadPerUnit : Vec2(0);
  dragged_from_ = pointing.held ? std::optional(pointer) : std::nullopt;
  turn.x += 2 * ui.dt_s * ((ui.input.holds(Key::D) ? 1 : 0) - (ui.input.holds(Key::A) ? 1 : 0));
  angle_ = {wrap_angle(angle_.yaw_rad + turn.x), std::clamp(angle_.pitch_rad + turn.y, -0.3f, 1.3f)};
}

void CaptureScreen::draw_columns(Ui& ui, const Rect& area) {
  const auto count = static_cast<int>(kCaptureColumnNames.size());
  for (int i = 0; i < count; ++i) {
    const auto column = static_cast<CaptureColumn>(i);
    Rect card = area.column(i, count, 10);
    Rect words = white_card(ui.canvas, card);
    ui.canvas.label(words.cut_top(24), ui.text.of("mocap", kCaptureColumnNames[i]), {Type::Strong});
    ui.canvas.label(words.cut_top(20), ui.text.of("mocap.about", kCaptureColumnNames[i]),
                    {Type::Small, kMuted});
    card.cut_top(54);
    CaptureFigure figure(ui.canvas, *fit_, framing_, card, angle_,
                         column == CaptureColumn::Skeleton ? fit_->synthesis.reference_frame : frame());
    ui.canvas.clipped(card.inset(2), [&] { draw_column(figure, column); });
  }
  turn_by_hand(ui, area);
}

void CaptureScreen::draw_transport(Ui& ui, Rect row) {
  const auto duration_s = static_cast<float>(fit_->capture.duration_s());
  if (button(ui, row.cut_left(110, 12), "mocap.play", ui.text(is_playing_ ? "mocap.pause" : "mocap.play"),
             Emphasis::Primary))
    is_playing_ = !is_playing_;
  if (is_playing_) time_s_ = time_s_ < duration_s ? std::min(time_s_ + ui.dt_s, duration_s) : 0;
  ui.canvas.label(row.cut_right(250, 8),
                  ui.text("mocap.clock", {{"seconds", fmt::format("{:.2f}", time_s_)},
                                          {"frame", std::to_string(frame() + 1)},
                                          {"frames", std::to_string(fit_->capture.frames)}}),
                  {Type::Body, kMuted}, Align::Right);
  if (slider(ui, row, "mocap.time", time_s_, {0, duration_s, static_cast<float>(1 / fit_->capture.rate_hz)}))
    is_playing_ = false;
}

void CaptureScreen::draw_lengths(Ui& ui, Rect area) const {
  const auto found =
      std::ranges::count(fit_->synthesis.skeleton, mocap::JointFinding::Found, &mocap::SkeletonLimb::finding);
  const auto joints = std::ranges::count_if(
      fit_->body.limbs, [](const mocap::BodyPart& part) { return part.parent.has_value(); });
  ui.canvas.label(area.cut_top(26, 6),
                  ui.text("mocap.summary", {{"found", std::to_string(found)},
                                            {"joints", std::to_string(joints)},
                                            {"mm", fmt::format("{:.1f}", 1000 * fit_->rms_error_m)}}),
                  {Type::Strong});
  // Those of a chain stand one over the other, and a left chain beside its right.
  constexpr std::size_t kMostShown = 8;
  for (std::size_t i = 0; i < std::min(fit_->segments.size(), kMostShown); ++i) {
    const mocap::LimbLength& segment = fit_->segments[i];
    Rect cell = area.column(static_cast<int>(i / 2 % 2), 2, 40);
    const std::size_t row = i % 2 + 2 * (i / 4);
    cell = {cell.x, cell.y + 24.f * static_cast<float>(row), cell.width, 24};
    const std::string& name = fit_->body.limbs[segment.limb].name;
    ui.canvas.label(cell, ui.text.has("mocap.limb." + name) ? ui.text.of("mocap.limb", name) : name,
                    {Type::Small, kMuted});
    ui.canvas.label(
        cell, segment.length_m ? fmt::format("{:.3f} m", *segment.length_m) : ui.text("mocap.not-found"),
        {Type::SmallStrong, segment.length_m ? kInk : kAmber}, Align::Right);
  }
}

void CaptureScreen::draw_notes(Ui& ui, Rect area) {
  ui.canvas.label(area.cut_top(26, 6), ui.text("mocap.notes"), {Type::Strong});
  notes_.draw(ui, "mocap.notes", area, [&](Rect& rows) {
    for (const std::string& notice : notices_)
      ui.canvas.paragraph(rows, notice, {Type::SmallStrong, kGreen}, 3);
    for (const Diagnostic& warning : warnings_)
      ui.canvas.paragraph(rows, warning.message, {Type::Small, kAmber}, 3);
    ui.canvas.paragraph(rows, ui.text(warnings_.empty() ? "mocap.all-found" : "mocap.advice"),
                        {Type::Small, kMuted}, 3);
    ui.canvas.paragraph(rows, ui.text("mocap.turn"), {Type::Small, kMuted});
  });
}

}  // namespace wardsim
