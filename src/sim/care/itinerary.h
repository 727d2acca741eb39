// Turns plans into steps: a visit, and the time between two.
#pragma once

#include <optional>

#include "base/random.h"
#include "sim/care/step.h"
#include "sim/care/visit_plan.h"

namespace wardsim {

/// The stage, the site and the bookings must outlive it.
class Itineraries {
 public:
  Itineraries(const Stage& stage, const Site& site, Bookings& bookings)
      : stage_(&stage), site_(&site), bookings_(&bookings) {}

  /// From outside the door of `from`, or from off the ward, to the end of the visit.
  Steps to_visit(const VisitPlan& plan, std::optional<RoomId> from, double now_s, Random& random);
  Steps off_ward(RoomId from) const;

 private:
  void spend_gap(const VisitPlan& plan, Vec2 from, double now_s, Random& random, Steps& steps);
  bool rest_at_station(const VisitPlan& plan, Vec2 from, double now_s, Random& random, Steps& steps);
  void wait_by_door(const VisitPlan& plan, double from_s, double until_s, std::optional<ActivityId> activity,
                    Steps& steps);
  void come_on_ward(const VisitPlan& plan, Steps& steps) const;
  void go_in(const VisitPlan& plan, Steps& steps);
  void stay(const VisitPlan& plan, Steps& steps) const;
  void go_out(const VisitPlan& plan, Steps& steps);
  void clean_hands(const HygienePlan& hygiene, Steps& steps) const;

  Walk walk_to(SpotId spot) const;
  Walk through_door(const VisitPlan& plan, const Placement& to, bool entering) const;
  const Placement& nearest_exit(Vec2 from) const;
  Vec2 outside(const VisitPlan& plan) const { return site_->threshold(plan.room).outside.position; }

  const Stage* stage_;
  const Site* site_;
  Bookings* bookings_;
};

}  // namespace wardsim
