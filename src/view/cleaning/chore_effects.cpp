#include "view/cleaning/chore_effects.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "view/cleaning/coaching.h"
#include "view/ui/name_tags.h"

namespace wardsim {
namespace {

constexpr int kMistDrops = 180;
constexpr Colour kMistBlue{0x5fb8e8};
constexpr Colour kPaleMist{0xdff3fc};
/// A cloth is heard for this long after it stops, so that a slow hand does not stutter.
constexpr double kRustleS = 0.15;

}  // namespace

ChoreEffects::ChoreEffects(const Chore& chore, const equipment::EquipmentArt& art, const Stage& stage)
    : chore_(&chore),
      wetness_(art, chore.tracker().exercise().rules.disinfectant),
      skin_(art.skin),
      audio_(stage.ward, stage.cast) {}

void ChoreEffects::wet(EquipmentView& equipment, float dt_s) {
  const cleaning::Tracker& tracker = chore_->tracker();
  const std::optional<cleaning::Hit>& hit = tracker.hit();
  if (hit && hit->piece)
    wetness_.sweep(last_hit_.value_or(*hit), *hit, tracker.exercise().rules.of(chore_->tool()).radius_m,
                   chore_->time_s(), dt_s);
  if (hit && (!last_hit_ || last_hit_->point != hit->point)) last_moved_s_ = chore_->time_s();
  last_hit_ = hit;
  if (wetness_.paint(chore_->time_s(), skin_)) equipment.show_skin(skin_);
}

void ChoreEffects::sound(const Viewpoint& view) {
  Snapshot heard{.time_s = chore_->time_s()};
  const auto cue = [&](const char* name, double start_s) {
    const Vec3 towards = chore_->seen() ? glm::normalize(chore_->seen()->point - view.eye) : view.direction;
    heard.cues.push_back({AgentId(0), name, view.eye + 0.5f * towards, start_s});
  };
  const bool sprays = chore_->tool() == cleaning::Tool::Spray;
  if (sprays && chore_->gesture().uses_tool()) cue("mist", 0);
  if (!sprays && heard.time_s - last_moved_s_ < kRustleS) cue("cloth", 0);
  const std::vector<cleaning::Event>& events = chore_->tracker().events();
  for (; !chore_->session().is_exam() && events_heard_ < events.size(); ++events_heard_) {
    if (events[events_heard_].kind == cleaning::EventKind::AreaDone) cue("done", heard.time_s);
    if (is_cleaning_fault(events[events_heard_].kind)) cue("fault", heard.time_s);
  }
  audio_.update({view.eye, view.direction}, heard, {});
}

void ChoreEffects::draw_mist(Canvas& canvas, const Viewpoint& view, Vec3 nozzle, Vec3 aim) const {
  const float radius_m = chore_->tracker().exercise().rules.spray.radius_m;
  const std::optional<Vec2> from = on_canvas(view, canvas.bounds(), nozzle);
  const std::optional<Vec2> to = on_canvas(view, canvas.bounds(), aim);
  if (!from || !to) return;
  const float radius = radius_m * kCleaningFocalLength / glm::distance(view.eye, aim);
  const Vec2 aside = left_of(glm::normalize(*to - *from)) * radius;
  for (const float width : {1.f, 0.6f, 0.3f})
    canvas.fill_convex(
        std::array{*from, *to + aside * width, *to - left_of(aside) * width * 0.7f, *to - aside * width},
        kPaleMist.faded(0.17f));
  for (int drop = 0; drop < kMistDrops; ++drop) {
    // Each drop flies over and over, and takes another line each time.
    const auto flights = static_cast<float>(std::fmod(chore_->time_s(), 600) * 3.5 + drop * 0.618);
    const float flown = std::sqrt(glm::fract(flights));
    const float line = drop * 7.f + std::floor(flights);
    const Vec2 landing =
        *to + direction_of(line * kGoldenAngleRad) * radius * std::sqrt(glm::fract(line * 0.7549f));
    canvas.line(glm::mix(*from, landing, 0.9f * flown), glm::mix(*from, landing, flown),
                (drop % 2 == 0 ? kPaper : kMistBlue).faded(0.95f - 0.55f * flown), 1.6f);
  }
}

void ChoreEffects::show(Canvas& canvas, const Viewpoint& view, EquipmentView& equipment, float dt_s) {
  wet(equipment, dt_s);
  sound(view);
  const bool is_working = chore_->gesture().uses_tool();
  const std::optional<Target>& target = chore_->target();
  const bool is_ready = target && (target->is_at_hand || (target->takes_stroke && !target->step_to));
  if (!is_working && !is_ready) {
    equipment.hold(std::nullopt);
    return;
  }
  const std::optional<cleaning::Hit>& hit = chore_->tracker().hit();
  const Vec3 sight = through_canvas(view, canvas.bounds(), canvas.pointer());
  const Vec3 aim =
      hit ? hit->point : view.eye + sight * std::min(chore_->seen() ? chore_->seen()->length_m : 1, 1.f);
  const Grip& grip = arm_.reach(chore_->tool(), view, aim, hit ? hit->normal : -sight, is_working, dt_s);
  equipment.hold(grip);
  if (is_working && grip.tool == cleaning::Tool::Spray) draw_mist(canvas, view, grip.nozzle(), aim);
}

}  // namespace wardsim
