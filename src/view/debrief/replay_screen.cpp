#include "view/debrief/replay_screen.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "view/debrief/finding_card.h"
#include "view/ui/explanation.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

constexpr float kReplayPanelWidth = 400;
constexpr float kTransportHeight = 112;

void draw_scrubber(Ui& ui, const Rect& rect, const Replayed& replayed, ReplayControls& controls) {
  constexpr std::string_view id = "replay.scrub";
  const double from_s = replayed.reel.from_s();
  const double length_s = std::max(replayed.reel.to_s() - from_s, 0.1);
  const Rect track{rect.x + 12, rect.bottom() - 15, rect.width - 24, 6};
  const Pointing pointing = focusable(ui, id, rect, 8, false);
  ui.focus.keep(Keeps::LeftAndRight);
  const int steps = (ui.input.pressed == Key::Right ? 1 : 0) - (ui.input.pressed == Key::Left ? 1 : 0);
  if (pointing.held || (ui.focus.is_on(id) && steps != 0)) {
    const double wanted_s = pointing.held
                                ? from_s + length_s * (ui.canvas.pointer().x - track.x) / track.width
                                : controls.time_s + steps;
    controls.time_s = std::clamp(wanted_s, from_s, replayed.reel.to_s());
    controls.playing = false;
  } else if (pointing.clicked && ui.input.pressed) {
    controls.playing = !controls.playing;
  }

  const auto across = [&](double time_s) {
    return track.width * static_cast<float>((time_s - from_s) / length_s);
  };
  ui.canvas.fill(track, kHairline, 3);
  ui.canvas.fill({track.x, track.y, across(controls.time_s), track.height}, kTeal, 3);
  for (const ReplayStep& step : replayed.steps)
    if (step.time_s >= from_s && step.time_s <= replayed.reel.to_s())
      draw_step_sign(ui.canvas, step.kind, {track.x + across(step.time_s), track.y - 18});
  ui.canvas.disc({track.x + across(controls.time_s), track.centre().y}, 9, pointing.over ? kDeepTeal : kTeal);
}

void draw_transport(Ui& ui, Rect bar, const Replayed& replayed, ReplayControls& controls) {
  ui.canvas.cover(bar, kPaper);
  bar = bar.inset(20, 10);
  const Rect scrubber = bar.cut_top(44, 8);
  Rect row = bar.cut_top(kFieldHeight + 2);
  const bool ended = controls.time_s >= replayed.reel.to_s();
  const std::string words = ui.text.of("replay", controls.playing ? "pause" : ended ? "again" : "play");
  const bool was_playing = controls.playing;
  if (button(ui, row.cut_left(140, 16), "replay.play", words, Emphasis::Primary))
    controls.playing = !was_playing;
  draw_scrubber(ui, scrubber, replayed, controls);
  if (ended && controls.playing && !was_playing) controls.time_s = replayed.reel.opening_s();
  ui.canvas.label(row.cut_left(80), minutes_and_seconds(controls.time_s - replayed.start_s), {Type::Strong});

  const Rect germs = row.cut_right(190, 24);
  std::size_t camera = controls.as_trainee ? 1 : 0;
  choice(ui, row.cut_right(290), "replay.camera", camera,
         std::array{ui.text("replay.camera.best"), ui.text("replay.camera.trainee")});
  controls.as_trainee = camera == 1;
  toggle(ui, germs, "germs.view", controls.germs, ui.text("germs.view"));
}

/// Pressing one plays from just before it.
void draw_steps(Ui& ui, Rect& rows, const Replayed& replayed, ReplayControls& controls) {
  const auto steps = replayed.steps;
  if (!steps.empty()) ui.canvas.label(rows.cut_top(30), ui.text("replay.steps"), {Type::Tiny, kMuted});
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const ReplayStep& step = steps[i];
    const Type type = step.kind == ReplayStep::Kind::Due ? Type::SmallStrong : Type::Small;
    const float height = ui.canvas.height_of(step.words, type, rows.width - 96);
    const Rect whole = rows.cut_top(height + 8, 2);
    const bool is_past = step.time_s <= controls.time_s;
    if (is_past) ui.canvas.fill(whole, kMist, 6);
    const Pointing pointing = focusable(ui, fmt::format("step.{}", i), whole.inset(4, 2), 4, false);
    if (pointing.clicked) {
      controls.time_s = std::clamp(step.time_s - 2.5, replayed.reel.from_s(), replayed.reel.to_s());
      controls.playing = true;
    }
    Rect row = whole.inset(6, 4);
    draw_step_sign(ui.canvas, step.kind, row.cut_left(22, 6).centre());
    ui.canvas.label(row.cut_left(50, 6), minutes_and_seconds(step.time_s - replayed.start_s),
                    {Type::Small, kMuted});
    ui.canvas.paragraph(row, step.words, {type, pointing.over ? kTeal : is_past ? kInk : kMuted});
  }
}

}  // namespace

Rect ReplayScreen::stage_in(Rect bounds) {
  bounds.cut_right(kReplayPanelWidth);
  bounds.cut_bottom(kTransportHeight);
  return bounds;
}

std::optional<ReplayChoice> ReplayScreen::draw(Ui& ui, const Replayed& replayed, ReplayControls& controls) {
  if (std::exchange(shown_, replayed.index) != replayed.index) scroller_ = {};
  Rect area = ui.canvas.bounds();
  const Rect panel = area.cut_right(kReplayPanelWidth);
  draw_transport(ui, area.cut_bottom(kTransportHeight), replayed, controls);
  const std::optional<ReplayChoice> pressed = draw_panel(ui, panel, replayed, controls);
  return ui.pressed(Key::Escape) ? ReplayChoice::Back : pressed;
}

std::optional<ReplayChoice> ReplayScreen::draw_panel(Ui& ui, Rect panel, const Replayed& replayed,
                                                     ReplayControls& controls) {
  ui.canvas.cover(panel, kPaper);
  ui.canvas.fill({panel.x, panel.y, 1, panel.height}, kHairline);
  panel = panel.inset(20, 10);
  std::optional<ReplayChoice> pressed;
  const Rect row = panel.cut_bottom(kFieldHeight + 2, 12);
  if (button(ui, row.column(0, 3, 10), "replay.back")) pressed = ReplayChoice::Back;
  if (replayed.count > 1) {
    if (button(ui, row.column(1, 3, 10), "replay.previous")) pressed = ReplayChoice::Previous;
    if (button(ui, row.column(2, 3, 10), "replay.next")) pressed = ReplayChoice::Next;
  }

  Rect head = panel.cut_top(48);
  ui.canvas.label(
      head.cut_right(90),
      so_many_of(ui.text, {static_cast<int>(replayed.index + 1), static_cast<int>(replayed.count)}),
      {Type::Small, kMuted}, Align::Right);
  draw_verdict(ui.canvas, head, replayed.finding);
  scroller_.draw(ui, "replay.list", panel, [&](Rect& rows) {
    Rect heading = rows.cut_top(ui.canvas.height_of(replayed.finding.heading, Type::Small, rows.width), 8);
    ui.canvas.paragraph(heading, replayed.finding.heading, {Type::Small, kMuted});
    draw_account(ui, rows, replayed.finding);
    draw_steps(ui, rows, replayed, controls);
  });
  return pressed;
}

}  // namespace wardsim
