#include "sim/crowd/right_of_way.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "sim/crowd/plane.h"
#include "sim/crowd/radar.h"

namespace wardsim::walking {
namespace {

constexpr std::uint32_t kMostHops = 60;
constexpr float kLongestLeadS = 2.5f;
constexpr float kAskingGapM = 0.45f;
constexpr float kBackingGapM = 0.2f;  ///< Someone who is giving way asks only those this close.
constexpr float kUrgentGapM = 0.35f;
constexpr float kHoldingGapM = 0.7f;  ///< Someone who has begun to give way goes on until this far ahead.
constexpr float kSideMarginM = 0.03f;
constexpr float kHoldingSideM = 0.22f;
constexpr float kStepAsideM = 0.6f;
constexpr float kStepBackS = 0.9f;
constexpr float kBackingMps = 0.8f;
constexpr float kBackingToContactS = 0.22f;

/// Where a walker stands in the strip that someone else wishes to walk.
struct InStrip {
  float ahead_m = 0;
  float aside_m = 0;  ///< To the other's left.

  InStrip(const Neighbour& other, Vec2 point)
      : ahead_m(glm::dot(point - other.offset, other.body->wish)),
        aside_m(cross(other.body->wish, point - other.offset)) {}

  bool within(const Neighbour& other, float gap_m, float side_m) const {
    return ahead_m > 0.02f && std::abs(aside_m) < other.touching_m + side_m && other.gap_m() < gap_m;
  }
};

/// Whether going on its own way would leave the other's strip free.
bool keeps_clear(const Neighbour& other, Vec2 aim) {
  const InStrip now(other, Vec2(0));
  const InStrip soon(other, aim * kStepAsideM);
  const float least_m = other.touching_m - 0.01f;
  return std::min(now.aside_m, soon.aside_m) > least_m || std::max(now.aside_m, soon.aside_m) < -least_m;
}

bool is_asking(const Neighbour& other, const Body& self, Vec2 aim) {
  const InStrip strip(other, Vec2(0));
  if (other.index == self.asked_by && self.gives_way)
    return strip.within(other, kHoldingGapM, kHoldingSideM) && !keeps_clear(other, aim);
  return other.body->presses &&
         strip.within(other, other.body->gives_way ? kBackingGapM : kAskingGapM, kSideMarginM);
}

bool queues_behind_better(const Walker& walker, const Surroundings& seen) {
  const Body& body = walker.body;
  return std::ranges::any_of(seen.people, [&](const Neighbour& other) {
    return !other.body->stands && other.gap_m() < kHoldingGapM && glm::dot(other.offset, body.wish) > 0 &&
           other.body->claim.beats(body.claim);
  });
}

/// Whoever has the right of way and gets nowhere drops below everyone, even those who are giving way now.
void time_the_lead(BodyIndex self, Walker& walker, const Surroundings& seen, const Scene& scene) {
  Patience& patience = walker.patience;
  const bool leads =
      walker.body.asked_by == kNobody && patience.stalled_s > 0.5f && !queues_behind_better(walker, seen);
  patience.leading_s = leads ? patience.leading_s + kDecisionSeconds : 0;
  if (patience.leading_s <= kLongestLeadS) return;
  patience.rank = -scene.tick - 2 * kTicksPerDecision;
  patience.leading_s = 0;
  // In a dense crowd there is seldom room to step back, and seldom need: others keep shifting.
  const bool is_sparse = seen.people.size() < 8;
  if (Random(scene.tick, "step back", self).chance(is_sparse ? 0.5 : 0.1))
    patience.stepping_back_s = kStepBackS;
}

Fan fan_all_round(Vec2 first) {
  constexpr Vec2 kSixteenth{0.9238795f, 0.3826834f};
  Fan fan;
  for (std::size_t i = 0; i < kRays; ++i, first = turned(first, kSixteenth)) {
    fan.x[i] = first.x;
    fan.y[i] = first.y;
  }
  return fan;
}

Echoes sweep_near(const Fan& fan, const Body& body, const Surroundings& seen) {
  Echoes echoes = sweep_walls(fan, seen, body.radius_m, kStepAsideM);
  sweep_people(fan, seen, 0, kStepAsideM, echoes);
  return echoes;
}

/// People who are in the way count for little, since they can be asked to move in their turn.
std::size_t best_way_out(const Walker& walker, const Neighbour& asker, Vec2 aim, const Fan& fan,
                         const Echoes& echoes, bool backs) {
  const float restless = ramp(walker.patience.cornered_s, 0.5f, 1.5f);
  PerRay merits;
  for (std::size_t i = 0; i < kRays; ++i) {
    const Vec2 ray = fan.ray(i);
    const float away = -glm::dot(ray, asker.offset) / asker.distance_m;
    const float reach_m = std::min(echoes.fixed_m[i], kStepAsideM);
    const float aside_m = InStrip(asker, ray * reach_m).aside_m;
    const float clears = 2 * std::min(std::abs(aside_m), asker.touching_m + 0.1f);
    const float retreats =
        (backs ? 0.6f : -0.1f) * reach_m * std::min(away, 0.8f) + 2 * std::min(away + 0.05f, 0.f);
    const float is_open =
        0.5f * std::min(echoes.people_m[i], reach_m) + 1.5f * restless * std::min(reach_m, 0.3f);
    // Of equals: the way it is going, then its own right, then the way it wants to go.
    const float habit =
        0.08f * glm::dot(ray, walker.stride.course) + 0.05f * aside_m + 0.03f * glm::dot(ray, aim);
    merits[i] = clears + retreats + is_open + habit;
  }
  return static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin());
}

}  // namespace

const Neighbour* settle_claim(BodyIndex self, Walker& walker, Vec2 aim, const Surroundings& seen,
                              const Scene& scene) {
  Body& body = walker.body;
  Patience& patience = walker.patience;
  Claim best{patience.rank, self, 0};
  const Neighbour* asker = nullptr;
  for (const Neighbour& other : seen.people) {
    const Body& theirs = *other.body;
    if (!theirs.presses && other.index != body.asked_by) continue;
    if (theirs.stands || theirs.asked_by == self || theirs.claim.owner == self ||
        theirs.claim.hops >= kMostHops)
      continue;
    if (!theirs.claim.beats(best) || !is_asking(other, body, aim)) continue;
    best = theirs.claim;
    asker = &other;
  }
  best.hops += asker ? 1 : 0;
  body.claim = best;
  body.asked_by = asker ? asker->index : kNobody;
  // Someone whose own way leads on, away from the asker, just carries the claim forward.
  const bool gave_way = body.gives_way;
  const bool is_moving_on = !gave_way && patience.held_s == 0 && aim != Vec2(0);
  body.gives_way =
      asker != nullptr && glm::dot(aim, asker->offset) > (is_moving_on ? 0.5f : -0.1f) * asker->distance_m;

  // Someone who is cornered loses no more rank, so all who press on them end up below.
  const bool makes_room = (!gave_way && patience.cornered_s == 0) || squared(body.velocity) > squared(0.2f);
  if (body.gives_way && makes_room) patience.rank = std::min(patience.rank, -scene.tick);
  time_the_lead(self, walker, seen, scene);
  return body.gives_way ? asker : nullptr;
}

void step_back(BodyIndex self, Walker& walker, const Surroundings& seen, const Scene& scene) {
  constexpr float kShuffleMps = 0.4f;
  Body& body = walker.body;
  if (walker.patience.stepping_back_s == kStepBackS) {
    Random random(scene.tick, "step back", self);
    const Fan fan = fan_all_round(direction_of(random.between(0, 2 * kPi)));
    const Echoes echoes = sweep_near(fan, body, seen);
    float most_m = -1;
    for (std::size_t i = 0; i < kRays; ++i) {
      const float room_m =
          std::min({echoes.fixed_m[i], echoes.people_m[i], kStepAsideM}) * random.between(0.5f, 1);
      if (room_m > most_m) walker.stride.course = fan.ray(i);
      most_m = std::max(most_m, room_m);
    }
  }
  walker.patience.stepping_back_s -= kDecisionSeconds;
  walker.stride.speed_mps = std::min(body.speed_mps, kShuffleMps);
  walker.stride.docks = false;
  walker.state = WalkState::GivingWay;
  body.presses = false;
}

void give_way(Walker& walker, const Neighbour& asker, Vec2 aim, const Surroundings& seen) {
  Body& body = walker.body;
  Stride& stride = walker.stride;
  const InStrip strip(asker, Vec2(0));
  body.presses = strip.within(asker, asker.body->gives_way ? kUrgentGapM : kHoldingGapM, 2 * kSideMarginM);
  if (!body.presses) {
    stride.speed_mps = 0;
    body.wish = Vec2(0);
    return;
  }
  float& cornered_s = walker.patience.cornered_s;
  const bool is_still = asker.body->presses && squared(body.velocity) < squared(0.05f);
  cornered_s = std::clamp(cornered_s + (is_still ? 1 : -0.5f) * kDecisionSeconds, 0.f, 2.f);

  const Fan fan = fan_all_round(asker.body->wish);
  const Echoes echoes = sweep_near(fan, body, seen);
  // Where the asker can squeeze past, it is enough to stand aside.
  const float room_beside_m = echoes.fixed_m[strip.aside_m > 0 ? kRays * 3 / 4 : kRays / 4];
  const bool backs = asker.body->presses || room_beside_m < 2 * asker.body->radius_m + 0.02f;
  const std::size_t best = best_way_out(walker, asker, aim, fan, echoes, backs);

  stride.course = fan.ray(best);
  body.wish = stride.course;
  const float free_m = std::max(std::min(echoes.fixed_m[best], echoes.people_m[best]), 0.f);
  const float urgency = 1 - ramp(asker.gap_m(), kUrgentGapM, kHoldingGapM + 0.1f);
  stride.speed_mps = std::min({body.speed_mps, kBackingMps * urgency, free_m / kBackingToContactS});
  if (!backs) stride.speed_mps *= std::abs(cross(stride.course, asker.body->wish));
}

}  // namespace wardsim::walking
