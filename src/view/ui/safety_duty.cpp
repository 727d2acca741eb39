#include "view/ui/safety_duty.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/ward/item_places.h"
#include "training/safety_round.h"
#include "view/ui/icons.h"
#include "view/ui/name_tags.h"

namespace wardsim {
namespace {

/// In words that do not say whether it is a hazard.
std::string thing_named(const ScreenText& text, const WardItem& item) {
  return text.of("round.thing", name_of(*hazard_like(item.kind)));
}

Vec3 bed_foot(const Session& session, RoomId room) {
  const Ward& ward = session.setup().stage->ward;
  return ward.fixtures[ward.zones[ward.rooms[room].zones.front()].bed].placement.model_to_world({0, 0.8f, 2});
}

void draw_round_card(Ui& ui, Rect& column, const Session& session) {
  constexpr int kRoomsAcross = 3;
  constexpr std::size_t kMostRoomsListed = 12;
  const SafetyRound& round = *session.round();
  const std::vector<RoomId>& left = round.rooms_left();
  const std::vector<RoomId>& listed = round.rooms().size() > kMostRoomsListed ? left : round.rooms();
  const int count = static_cast<int>(std::min(listed.size(), kMostRoomsListed));
  const int rows = (count + kRoomsAcross - 1) / kRoomsAcross;
  Rect card = cut_card(ui.canvas, column, 60 + 27 * rows + 22 * kHazards.size());

  ui.canvas.label(card.cut_top(22, 4), ui.text("round.rooms"), {Type::SmallStrong, kDeepTeal});
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % kRoomsAcross == 0) row = card.cut_top(27);
    Rect cell = row.column(i % kRoomsAcross, kRoomsAcross, 2);
    const Vec2 mark = cell.cut_left(18, 5).centre();
    if (std::ranges::find(left, listed[i]) == left.end())
      draw_badge(ui.canvas, Icon::Check, mark, 9, kTeal);
    else
      ui.canvas.ring(mark, 8, kMuted, 1.2f);
    ui.canvas.label(cell, session.setup().stage->ward.rooms[listed[i]].label, {Type::Small});
  }
  card.cut_top(8);
  const Rect title = card.cut_top(22, 4);
  ui.canvas.label(title, ui.text("round.look_for"), {Type::SmallStrong, kDeepTeal});
  ui.canvas.label(title, ui.text.counted("round.flags", round.flags().size()), {Type::SmallStrong},
                  Align::Right);
  for (const Hazard hazard : kHazards)
    ui.canvas.label(card.cut_top(22), ui.text.of("round.hazard", name_of(hazard)), {Type::Small});
}

void draw_pennant(Canvas& canvas, Vec2 foot) {
  const Vec2 top = foot - Vec2(0, 38);
  canvas.line(foot, top, kPaper, 5);
  canvas.line(foot, top, kInk, 2.5f);
  canvas.fill_convex(std::array{top, top + Vec2(26, 9), top + Vec2(0, 18)}, kRed);
  canvas.disc(foot, 4, kInk);
}

class SafetyDuty : public Duty {
 public:
  DutyState state(const Session& session) const override {
    const SafetyRound& round = *session.round();
    return {
        .aims_at_people = false,
        .is_over = handed_in_,
        .draws_eye_to = has_entered(session) ? std::optional(bed_foot(session, *entering_)) : std::nullopt,
        .traced = {
            {"flags", std::to_string(round.flags().size())},
            {"rooms", std::to_string(round.rooms_left().size())},
            {"aimed", std::string(aimed_ ? kItemKindNames[static_cast<std::size_t>(aimed_->kind)] : "-")}}};
  }

  std::vector<Shortcut> shortcuts(const Session& session) const override {
    const bool all_seen = session.round()->rooms_left().empty();
    return {{InputAction::Flag, aimed_ && session.round()->is_flagged(*aimed_) ? "hud.unflag" : "hud.flag"},
            all_seen ? Shortcut{InputAction::Submit, "hud.finish"}
                     : Shortcut{InputAction::Follow, "hud.next_room"}};
  }

  Prompt advice(const ScreenText& text, const Session& session) const override {
    const SafetyRound& round = *session.round();
    const Ward& ward = session.setup().stage->ward;
    if (session.destination()) return {"", text("round.walking")};
    const std::optional<RoomId> here = ward.room_at(to_plan(session.gaze().eye));
    const bool in_room = here && std::ranges::find(round.rooms(), *here) != round.rooms().end();
    if (round.rooms_left().empty()) return {"", text(in_room ? "round.last" : "round.done")};
    if (in_room) return {"", text("round.look")};
    return {text("keys.follow"), text("round.go", {{"room", ward.rooms[round.rooms_left().front()].label}})};
  }

  std::optional<std::string> draw(DutyFrame& frame) override {
    Session& session = frame.session;
    const SafetyRound& round = *session.round();
    const Viewpoint& view = frame.viewpoint;
    const Vec3 direction = frame.pointer_shows
                               ? through_canvas(view, frame.ui.canvas.bounds(), frame.ui.canvas.pointer())
                               : view.direction;
    aimed_ = frame.map_open ? std::nullopt : round.item_along(view.eye, direction, session.snapshot().items);
    if (!frame.map_open) {
      draw_marks(frame);
      draw_round_card(frame.ui, frame.column, session);
    }
    handed_in_ = frame.shortcut == InputAction::Submit;
    lead_into_room(frame);
    if (frame.ui.pressed(InputAction::Undo) && !round.flags().empty())
      return toggle(frame.ui.text, session, WardItem(round.flags().back().item));
    if (frame.shortcut != InputAction::Flag && !std::exchange(clicked_, false)) return std::nullopt;
    return aimed_ ? toggle(frame.ui.text, session, *aimed_) : frame.ui.text("round.nothing");
  }

  bool click() override {
    clicked_ = aimed_.has_value();
    return clicked_;
  }

 private:
  bool has_entered(const Session& session) const {
    const std::vector<RoomId>& left = session.round()->rooms_left();
    return entering_ && std::ranges::find(left, *entering_) == left.end();
  }

  /// The walk would end facing the far wall, with the floor out of view, so the head is turned to the bed.
  void lead_into_room(const DutyFrame& frame) {
    constexpr float kTurnToBedS = 0.4f;
    Session& session = frame.session;
    const std::vector<RoomId>& left = session.round()->rooms_left();
    if (frame.shortcut == InputAction::Follow && session.walk_to(session.round()->lookout(left.front())))
      entering_ = left.front();
    showing_s_ = entering_ && session.destination() ? kTurnToBedS : showing_s_ - frame.ui.dt_s;
    if (showing_s_ <= 0) entering_.reset();
  }

  static std::string toggle(const ScreenText& text, Session& session, const WardItem& item) {
    session.toggle_flag(item);
    return text(session.round()->is_flagged(item) ? "round.flagged" : "round.unflagged",
                {{"thing", thing_named(text, item)}});
  }

  void draw_marks(const DutyFrame& frame) const {
    Canvas& canvas = frame.ui.canvas;
    const auto place_of = [&](const WardItem& item) {
      return on_canvas(frame.viewpoint, canvas.bounds(), middle_of(item));
    };
    for (const SafetyRound::Flag& flag : frame.session.round()->flags())
      if (const auto place = place_of(flag.item);
          place && frame.session.round()->shows(flag.item, frame.viewpoint.eye))
        draw_pennant(canvas, *place);
    const std::optional<Vec2> place = aimed_ ? place_of(*aimed_) : std::nullopt;
    if (!place) return;
    // An item below the window's edge can be aimed at too.
    const Vec2 at{place->x, std::min(place->y, canvas.bounds().bottom() - 130)};
    canvas.ring(at, 34, kInk.faded(0.6f), 5);
    canvas.ring(at, 34, kSignal, 2.5f);
    const std::string name = thing_named(frame.ui.text, *aimed_);
    const Rect tag = Rect::around(at + Vec2(0, 54), {canvas.width_of(name, Type::SmallStrong) + 24, 28});
    canvas.fill(tag, kSmoke, 14);
    canvas.label(tag, name, {Type::SmallStrong, kPaper}, Align::Centre);
  }

  std::optional<WardItem> aimed_;
  std::optional<RoomId> entering_;
  float showing_s_ = 0;
  bool clicked_ = false;
  bool handed_in_ = false;
};

}  // namespace

std::unique_ptr<Duty> make_safety_duty() { return std::make_unique<SafetyDuty>(); }

}  // namespace wardsim
