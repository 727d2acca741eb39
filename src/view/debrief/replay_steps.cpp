#include "view/debrief/replay_steps.h"

#include <algorithm>
#include <array>

#include "view/ui/explanation.h"

namespace wardsim {
namespace {

ReplayStep::Kind step_kind_of(TouchKind kind) {
  if (is_contact(kind)) return ReplayStep::Kind::Touch;
  return kind == TouchKind::Rub || kind == TouchKind::Wash ? ReplayStep::Kind::Cleaning
                                                           : ReplayStep::Kind::Other;
}

}  // namespace

std::vector<ReplayStep> steps_of(const ScreenText& text, const Recording& recording, const Reel& reel,
                                 const ReplayCue& cue) {
  std::vector<ReplayStep> steps;
  if (!cue.moments.empty())
    steps.push_back(
        {cue.time_s, ReplayStep::Kind::Due, text("step.due", {{"moments", summary_of(text, cue.moments)}})});
  for (const std::size_t index : reel.touches()) {
    const Touch& touch = recording.touches[index];
    steps.push_back({touch.time_s, step_kind_of(touch.kind),
                     text.of("step", name_of(touch.kind), {{"activity", recording.sites[index].activity}})});
  }
  if (cue.entry_s) steps.push_back({*cue.entry_s, ReplayStep::Kind::Entry, text("step.entry")});
  std::ranges::stable_sort(steps, {}, &ReplayStep::time_s);
  return steps;
}

void draw_step_sign(Canvas& canvas, ReplayStep::Kind kind, Vec2 centre) {
  const auto diamond = [&](float radius, Colour colour) {
    canvas.fill_convex(std::array{centre + Vec2(0, -radius), centre + Vec2(radius, 0),
                                  centre + Vec2(0, radius), centre + Vec2(-radius, 0)},
                       colour);
  };
  switch (kind) {
    case ReplayStep::Kind::Touch:
      canvas.disc(centre, 4.5f, kInk);
      break;
    case ReplayStep::Kind::Cleaning:
      draw_badge(canvas, Icon::Drop, centre, 9, kTeal);
      break;
    case ReplayStep::Kind::Other:
      canvas.ring(centre, 3.5f, kMuted, 1.5f);
      break;
    case ReplayStep::Kind::Due:
      diamond(11, kInk);
      diamond(8.5f, kSignal);
      break;
    case ReplayStep::Kind::Entry:
      canvas.outline(Rect::around(centre, {11, 17}), kInk, 3, 2);
      break;
  }
}

}  // namespace wardsim
