#include "training/safety_round.h"

#include <functional>
#include <set>

#include "model/ward/item_places.h"
#include "support/catch.h"
#include "support/stages.h"
#include "training/session.h"

namespace wardsim {
namespace {

SessionSetup quiet_round(std::uint64_t seed) {
  static const auto stage = stage_of(visit_rows("n1", "RCP.4045", 5000, 5040), "<teaching mode='safety'/>");
  return {stage, seed, {0, 3000}};
}

bool is_dangerous(const WardItem& item) {
  using enum ItemKind;
  return item.kind == OpenNeedle || item.kind == Spill || item.kind == FullSharpsBin ||
         item.kind == LoweredRail || (item.kind == CallBell && item.height_m == 0);
}

std::vector<WardItem> hazards_in(const Session& session) {
  std::vector<WardItem> items = session.snapshot().items;
  std::erase_if(items, std::not_fn(is_dangerous));
  return items;
}

void walk_there(Session& session, Vec2 place) {
  if (!session.walk_to(place)) return;
  while (session.destination() && !session.time_is_up()) session.step({});
}

}  // namespace

TEST_CASE("a round has eight hazards of all five kinds among harmless twins, by the seed") {
  const std::uint64_t seed = GENERATE(range(1, 20));
  const Session session(quiet_round(seed));
  const std::vector<WardItem> hazards = hazards_in(session);
  std::set<ItemKind> kinds;
  for (const WardItem& item : hazards) kinds.insert(item.kind);
  CHECK(hazards.size() == 8);
  CHECK(kinds.size() == 5);
  CHECK(std::ranges::any_of(session.snapshot().items, [](const WardItem& item) {
    return item.kind == ItemKind::CappedNeedle || item.kind == ItemKind::SharpsBin;
  }));
  CHECK(middle_of(hazards_in(Session(quiet_round(seed))).back()) == middle_of(hazards.back()));
  CHECK(middle_of(hazards_in(Session(quiet_round(seed + 100))).back()) != middle_of(hazards.back()));
}

TEST_CASE("a trainee who walks round each hazard and looks at it scores 1") {
  const std::uint64_t seed = GENERATE(range(1, 7));
  CAPTURE(seed);
  Session session(quiet_round(seed));
  const SafetyRound& round = *session.round();
  for (const RoomId room : round.rooms()) walk_there(session, round.lookout(room));
  CHECK(round.rooms_left().empty());

  for (const WardItem& hazard : hazards_in(session)) {
    CAPTURE(kItemKindNames[static_cast<std::size_t>(hazard.kind)]);
    for (int side = 0; side < 8 && !round.is_flagged(hazard); ++side) {
      walk_there(session, hazard.placement.apply(direction_of(side * kPi / 4) * 0.8f));
      const Vec3 eye = session.gaze().eye;
      const std::optional<WardItem> aimed =
          round.item_along(eye, middle_of(hazard) - eye, session.snapshot().items);
      if (aimed && middle_of(*aimed) == middle_of(hazard)) session.toggle_flag(*aimed);
    }
    CHECK(round.is_flagged(hazard));
  }
  CHECK(round.result().score() == 1);
}

TEST_CASE("a flag on a harmless twin counts against the score, until it is taken back") {
  Session session(quiet_round(3));
  const std::vector<WardItem> hazards = hazards_in(session);
  for (int i = 0; i < 6; ++i) session.toggle_flag(hazards[i]);
  const WardItem twin = *std::ranges::find_if(session.snapshot().items, [](const WardItem& item) {
    return hazard_like(item.kind) && !is_dangerous(item);
  });
  session.toggle_flag(twin);
  const SafetyResult result = session.round()->result();
  CHECK(result.count(FindVerdict::Missed) == 2);
  CHECK(result.count(FindVerdict::FalseFlag) == 1);
  CHECK(result.score() == 6.0 / 9);
  session.toggle_flag(twin);
  CHECK(session.round()->result().score() == 0.75);
}

TEST_CASE("nothing can be flagged through a wall") {
  const Session session(quiet_round(1));
  const Ward& ward = session.setup().stage->ward;
  for (const WardItem& hazard : hazards_in(session)) {
    const Room& room = ward.rooms[*ward.room_at(hazard.placement.position)];
    const Vec3 eye =
        to_world(hazard.placement.position + ward.doorways[*room.door].span.direction() * 4.f, kEyeHeightM);
    if (!contains(room.outline, to_plan(eye)))
      CHECK_FALSE(session.round()->item_along(eye, middle_of(hazard) - eye, std::span(&hazard, 1)));
  }
}

}  // namespace wardsim
