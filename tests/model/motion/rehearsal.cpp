#include "rehearsal.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "base/paths.h"
#include "support/catch.h"

namespace wardsim {

const FixtureKinds& shipped_kinds() {
  static const FixtureKinds kKinds = require(read_fixture_kinds(shipped_path("assets/fixtures.xml")));
  return kKinds;
}

const ClipLibrary& shipped_clips() {
  static const ClipLibrary kClips = require(read_clip_library(shipped_path("assets"), shipped_kinds()));
  return kClips;
}

void at_each_venue(const std::function<void(const Venue&)>& check) {
  for (const Venue& venue : kVenues) {
    DYNAMIC_SECTION(venue.clip << (venue.stance.empty() ? "" : " at ") << venue.stance) { check(venue); }
  }
}

const Clip& Rehearsal::clip() const { return shipped_clips()[shipped_clips().find(venue.clip).value()]; }

const FixtureKind& Rehearsal::kind() const {
  return shipped_kinds()[find_kind(shipped_kinds(), venue.fixture).value()];
}

MotionInput Rehearsal::worker_input(float time_s) const {
  Placement stance;
  if (!venue.fixture.empty())
    stance = std::ranges::find(kind().stances, venue.stance, &Stance::name)->placement;
  return {
      .placement = fixture.apply(stance.apply(off_stance)),
      .action = Action{shipped_clips().find(venue.clip).value(), time_s, clip().duration_s * length, fixture,
                       find_kind(shipped_kinds(), venue.fixture).value_or(FixtureKindId()), patient}};
}

MotionInput Rehearsal::patient_input(float time_s) const {
  MotionInput input{.placement = fixture,
                    .posture = Posture::Lying,
                    .look_at = to_world(worker_input(time_s).placement.position, worker.height_m - 0.1f)};
  if (clip().twin) input.action = Action{*clip().twin, time_s, clip().duration_s * length};
  return input;
}

void Rehearsal::play(float step_s, const std::function<void(const Moment&)>& watch) const {
  Animator working(shipped_clips(), worker, static_cast<std::uint64_t>(worker.height_m * 100));
  Animator lying(shipped_clips(), patient, 2);
  Moment moment{.worker = {worker}, .patient = {patient}};
  for (int step = 0; step * step_s <= clip().duration_s * length; ++step) {
    moment.time_s = step * step_s;
    moment.worker.pose = working.advance(worker_input(moment.time_s), step_s);
    if (venue.fixture == "bed") moment.patient.pose = lying.advance(patient_input(moment.time_s), step_s);
    watch(moment);
  }
}

std::string Rehearsal::name() const {
  return fmt::format(
      "{} x {:.1f} by {} m (heavy {}) for {} m (heavy {}), off the stance by {:.2f} {:.2f} m and {:.2f} rad",
      venue.clip, length, worker.height_m, worker.heavy, patient.height_m, patient.heavy,
      off_stance.position.x, off_stance.position.y, off_stance.heading_rad);
}

void Worst::note(float measured, const Rehearsal& rehearsal, float time_s) {
  if (measured <= value) return;
  value = std::isnan(measured) ? std::numeric_limits<float>::infinity() : measured;
  where = fmt::format("{}, at {:.2f} s", rehearsal.name(), time_s);
}

}  // namespace wardsim
