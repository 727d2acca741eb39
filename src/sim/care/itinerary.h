// What someone does between visits: spare time is spent at the station or off the ward, never by creeping.
#pragma once

#include <optional>

#include "base/random.h"
#include "sim/care/bookings.h"
#include "sim/care/step.h"
#include "sim/care/visit_plan.h"

namespace wardsim {

/// The stage, the site and the bookings must outlive it.
class Itineraries {
 public:
  Itineraries(const Stage& stage, const CareSite& site, Bookings& bookings)
      : stage_(&stage), site_(&site), bookings_(&bookings) {}

  /// From outside the door of `from`, or from off the ward, to the door of the visit.
  Steps to_visit(const VisitPlan& plan, std::optional<RoomId> from, double now_s, Random& random);
  /// The same for someone with a cart, which waits in the corridor.
  Steps to_visit_with_cart(const VisitPlan& plan, std::optional<RoomId> from, double now_s);
  Steps off_ward(RoomId from, bool with_cart) const;
  /// See Proceed.
  void add_part(const VisitPlan& plan, const Conduct& conduct, std::size_t slot, Steps& steps);
  /// The next few minutes of a post, or the way to or from it. Empty when the last duty is over.
  Steps on_duty(const Person& person, bool on_ward, double now_s, Random& random);

 private:
  void spend_gap(const VisitPlan& plan, Vec2 from, double now_s, Random& random, Steps& steps);
  bool rest_at_station(SpotId spot, double arrive_s, double leave_s, Steps& steps);
  std::vector<SpotId> shuffled_station_spots(Random& random) const;
  void leave_ward(Vec2 from, Steps& steps) const;
  /// Far enough in for the wide body of a cart.
  Placement cart_exit(Vec2 from) const;
  Appear appear_for(const VisitPlan& plan) const;

  const Placement& nearest_exit(Vec2 from) const;
  Vec2 outside(const VisitPlan& plan) const {
    return site_->threshold(plan.appointment.room).outside.position;
  }

  const Stage* stage_;
  const CareSite* site_;
  Bookings* bookings_;
};

}  // namespace wardsim
