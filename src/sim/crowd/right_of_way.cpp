#include "sim/crowd/right_of_way.h"

#include <algorithm>
#include <cmath>

#include "sim/crowd/plane.h"
#include "sim/crowd/radar.h"

namespace wardsim {
namespace {

constexpr std::uint32_t kMostHops = 60;
constexpr float kAskingGapM = 0.35f;
const float kHoldingGapM = 0.7f;  ///< Someone who has begun to give way goes on until this far ahead.
constexpr float kSideMarginM = 0.03f;
const float kHoldingSideM = 0.22f;
constexpr float kStepAsideM = 0.6f;
const float kBackingMps = 0.8f;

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
  if (other.index != self.asked_by || !self.gives_way)
    return other.body->presses && strip.within(other, other.body->gives_way ? 0.2f : 0.45f, kSideMarginM);
  return strip.within(other, kHoldingGapM, kHoldingSideM) && !keeps_clear(other, aim);
}

bool queues_behind_better(const Walker& walker, const Surroundings& seen) {
  const Body& body = walker.body;
  return std::ranges::any_of(seen.people, [&](const Neighbour& other) {
    return !other.body->stands && other.gap_m() < kHoldingGapM && glm::dot(other.offset, body.wish) > 0 &&
           other.body->claim.beats(body.claim);
  });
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
  body.gives_way = asker && glm::dot(aim, asker->offset) > -0.1f * asker->distance_m;

  // Someone who is cornered loses no more rank, so all who press on them end up below.
  if (body.gives_way && ((!gave_way && patience.cornered_s == 0) || squared(body.velocity) > squared(0.2f)))
    patience.rank = std::min(patience.rank, -scene.tick);
  const bool leads = !asker && patience.stalled_s > 0.5f && !queues_behind_better(walker, seen);
  patience.leading_s = leads ? patience.leading_s + kDecisionSeconds : 0;
  if (patience.leading_s > 2.5f) {
    patience.rank = -scene.tick - 2 * kTicksPerDecision;
    patience.leading_s = 0;
  }
  return body.gives_way ? asker : nullptr;
}

void give_way(Walker& walker, const Neighbour& asker, Vec2 aim, const Surroundings& seen) {
  Body& body = walker.body;
  Stride& stride = walker.stride;
  const bool asks_for_self = !asker.body->gives_way;
  body.presses = InStrip(asker, Vec2(0)).within(asker, asks_for_self ? kHoldingGapM : kAskingGapM, 0.06f);
  if (!body.presses) {
    stride.speed_mps = 0;
    body.wish = Vec2(0);
    return;
  }

  Patience& patience = walker.patience;
  const bool is_still = asker.body->presses && squared(body.velocity) < squared(0.05f);
  patience.cornered_s = std::clamp(patience.cornered_s + (is_still ? 1 : -0.5f) * kDecisionSeconds, 0.f, 2.f);
  const Fan fan = fan_all_round(asker.body->wish);
  Echoes echoes = sweep_walls(fan, seen, body.radius_m, kStepAsideM);
  sweep_people(fan, seen, 0, kStepAsideM, echoes);
  // Where the asker can squeeze past, it is enough to stand aside.
  const bool is_left = InStrip(asker, Vec2(0)).aside_m > 0;
  const bool leaves_room =
      echoes.fixed_m[is_left ? kRays * 3 / 4 : kRays / 4] > 2 * asker.body->radius_m + 0.02f;
  const bool backs = asker.body->presses || !leaves_room;
  const float clear_m = asker.touching_m + 0.1f;
  std::size_t best = 0;
  float best_merit = -100;
  for (std::size_t i = 0; i < kRays; ++i) {
    const Vec2 ray = fan.ray(i);
    const float toward_asker = glm::dot(ray, asker.offset) / asker.distance_m;
    const float reach_m = std::min(echoes.fixed_m[i], kStepAsideM);
    const InStrip there(asker, ray * reach_m);
    const float merit =
        2 * std::min(std::abs(there.aside_m), clear_m) +
        (backs ? 0.6f : -0.1f) * reach_m * std::min(-toward_asker, 0.8f) -
        2 * std::max(toward_asker - 0.05f, 0.f) + 0.5f * std::min(echoes.people_m[i], reach_m) +
        0.08f * glm::dot(ray, stride.course) + 0.03f * glm::dot(ray, aim) +
        1.5f * ramp(patience.cornered_s, 0.5f, 1.5f) * std::min(reach_m, 0.3f) + 0.05f * there.aside_m;
    if (merit <= best_merit) continue;
    best = i;
    best_merit = merit;
  }
  stride.course = fan.ray(best);
  body.wish = stride.course;
  const float free_m = std::min(echoes.fixed_m[best], echoes.people_m[best]);
  const float urgency = 1 - ramp(asker.gap_m(), kAskingGapM, kHoldingGapM + 0.1f);
  stride.speed_mps = std::min({body.speed_mps, kBackingMps * urgency, std::max(free_m, 0.f) / 0.22f});
  if (!backs) stride.speed_mps *= std::abs(cross(stride.course, asker.body->wish));
}

}  // namespace wardsim
