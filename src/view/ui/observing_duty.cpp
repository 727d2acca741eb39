#include "view/ui/observing_duty.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "training/guide.h"
#include "training/tutor.h"
#include "view/ui/guidance.h"
#include "view/ui/hand_trail.h"
#include "view/ui/marking.h"
#include "view/ui/name_tags.h"
#include "view/ui/phone.h"
#include "view/ui/staff.h"
#include "view/ui/zone_marks.h"

namespace wardsim {
namespace {

/// A visit's last opportunity is recorded after the worker has gone.
constexpr float kPhoneLingerSeconds = 12;
constexpr float kSlowMotionSpeed = 0.35f;

/// The fixture used from a stance, and where on it a label goes, clear of the hands.
struct ZoneLabel {
  std::string_view stance;
  Vec3 at;
};

constexpr std::array<ZoneLabel, 3> kZoneLabels{
    {{"bed-foot", {0, 0.95f, 1.9f}}, {"chart", {0, 1.62f, 0.1f}}, {"computer", {0, 1.75f, 0.2f}}}};

void draw_zone_label(Ui& ui, Vec2 centre, std::string_view stance, bool inside) {
  const std::string words =
      ui.text(inside ? "zone.inside" : "zone.outside", {{"thing", ui.text.of("zone.thing", stance)}});
  const Rect chip = Rect::around(centre, {ui.canvas.width_of(words, Type::SmallStrong) + 20, 26});
  ui.canvas.fill(chip, inside ? kTeal : kPaper, 6);
  ui.canvas.outline(chip, inside ? kPaper : kMuted, 6, 1.5f);
  ui.canvas.label(chip, words, {Type::SmallStrong, inside ? kPaper : kInk}, Align::Centre);
}

class ObservingDuty : public Duty {
 public:
  explicit ObservingDuty(Session& session) : hints_(session.mode() == Mode::Lesson) {
    if (session.mode() != Mode::Exam) tutor_.emplace();
    if (session.mode() == Mode::Tutorial || session.mode() == Mode::Lesson) guide_.emplace(session);
  }

  DutyState state(const Session& session) const override {
    return {.timed = !guide_,
            .has_keys = phone_.lists_entries(),
            .is_over = guide_ && guide_->is_over(session),
            .speed = slow_ ? kSlowMotionSpeed : 1,
            .traced = {{"phone", phone_.lists_entries() ? "list"
                                 : phone_.is_up()       ? "up"
                                                        : "down"},
                       {"step", std::string(guide_ ? name_of(guide_->step()) : "-")},
                       {"marked", std::string(marking_.latest() ? name_of(*marking_.latest()) : "-")},
                       {"hints", hints_ ? "on" : "off"},
                       {"motion", slow_ ? "slow" : "usual"}}};
  }

  std::vector<Shortcut> shortcuts(const Session& session) const override {
    const bool stops = session.followed() && !worker_to_follow(session);
    std::vector<Shortcut> all{{InputAction::Follow, stops ? "hud.stop" : "hud.follow"}};
    if (session.mode() == Mode::Practice)
      all.push_back({InputAction::Hint, hints_ ? "hud.no_hints" : "hud.hints"});
    if (session.mode() == Mode::Practice || session.mode() == Mode::Lesson)
      all.push_back({InputAction::SlowMotion, slow_ ? "hud.usual_speed" : "hud.slow"});
    return all;
  }

  Prompt advice(const ScreenText& text, const Session& session) const override {
    if (phone_.lists_entries()) return {"", text("coach.entries")};
    if (guide_)
      if (std::optional<Prompt> advice = guide_advice(text, session, *guide_, phone_.draft())) return *advice;
    return advise(text, session, phone_.draft());
  }

  std::vector<FloorMark> floor_marks(const Session& session) const override {
    std::vector<FloorMark> marks;
    for (const ZoneId zone : zones_shown(session)) {
      const std::vector<FloorMark> dashes = zone_marks(*session.setup().stage, zone);
      marks.insert(marks.end(), dashes.begin(), dashes.end());
    }
    return marks;
  }

  std::optional<std::string> draw(DutyFrame& frame) override {
    use_shortcut(frame);
    Session& session = frame.session;
    linger_s_ = is_observing(session) ? kPhoneLingerSeconds : linger_s_ - frame.ui.dt_s;
    const bool asked = guide_ && guide_->step() == GuideStep::Record;
    const bool too_soon = guide_ && guide_->step() <= GuideStep::Follow;
    std::optional<std::string> news =
        phone_.draw(frame.ui, session, frame.pointer_shows || asked || (linger_s_ > 0 && !too_soon));
    if (!tutor_) return news;

    const std::vector<Grade> settled = tutor_->review(session);
    for (const Grade& grade : settled) marking_.add(frame.ui.text, session, tutor_->standing(), grade);
    if (guide_) guide_->lead(session, tutor_->standing());
    if (!frame.map_open) draw_help(frame);
    // The mark says more than "Recorded" would.
    return settled.empty() ? news : std::nullopt;
  }

 private:
  void use_shortcut(const DutyFrame& frame) {
    if (frame.shortcut == InputAction::Hint) hints_ = !hints_;
    if (frame.shortcut == InputAction::SlowMotion) slow_ = !slow_;
    if (frame.shortcut != InputAction::Follow) return;
    if (const std::optional<AgentId> next = worker_to_follow(frame.session))
      frame.session.follow(*next);
    else
      frame.session.stop_following();
  }

  std::vector<ZoneId> zones_shown(const Session& session) const {
    const Stage& stage = *session.setup().stage;
    if (!(hints_ || guide_) || stage.scenario.rules != Rules::Who || !session.watched()) return {};
    const std::optional<RoomId> room = room_visited_by(session.world(), *session.watched());
    return room ? stage.ward.rooms[*room].zones : std::vector<ZoneId>();
  }

  /// From the bedside the line on the floor is mostly behind the bed, so what staff touch is labelled too.
  void label_zone(const DutyFrame& frame) const {
    const std::vector<ZoneId> zones = zones_shown(frame.session);
    if (zones.empty()) return;
    const Stage& stage = *frame.session.setup().stage;
    for (const SpotId id : stage.ward.rooms[stage.ward.zones[zones.front()].room].spots) {
      const Spot& spot = stage.ward.spots[id];
      const auto* labelled = std::ranges::find(kZoneLabels, spot.stance, &ZoneLabel::stance);
      if (!spot.fixture || labelled == kZoneLabels.end()) continue;
      const Fixture& fixture = stage.ward.fixtures[*spot.fixture];
      const Vec3 point = fixture.placement.model_to_world(labelled->at);
      const std::optional<Vec2> place = on_canvas(frame.viewpoint, frame.ui.canvas.bounds(), point);
      if (place && std::abs(place->x - frame.middle.centre().x) < frame.middle.width / 2 - 80 &&
          frame.session.in_sight(point))
        draw_zone_label(frame.ui, *place, spot.stance, stage.is_in_zone(fixture));
    }
  }

  void draw_help(DutyFrame& frame) {
    label_zone(frame);
    if (guide_) draw_guide_card(frame.ui, frame.column, frame.session, *guide_);
    if (slow_) draw_status_chip(frame.ui, frame.column, frame.ui.text("hud.slowed"));
    const bool on_own = guide_ && guide_->step() == GuideStep::OnYourOwn;
    const bool asked = guide_ && guide_->asked();
    if (hints_)
      draw_hand_trail(frame.ui, frame.column, frame.session, *tutor_,
                      asked    ? TrailHelp::Answers
                      : on_own ? TrailHelp::None
                               : TrailHelp::Prompts);
    marking_.draw(frame.ui, frame.middle, *tutor_);
  }

  Phone phone_;
  std::optional<Tutor> tutor_;
  std::optional<Guide> guide_;
  Marking marking_;
  float linger_s_ = 0;
  bool hints_;
  bool slow_ = false;
};

}  // namespace

std::unique_ptr<Duty> make_observing_duty(Session& session) {
  return std::make_unique<ObservingDuty>(session);
}

}  // namespace wardsim
