// The visits that a world plays, each with its plan. Those of the schedule are planned before the first tick,
// from the seed alone. Others may be added later, and what a worker has not yet come to may be changed.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/care/bookings.h"
#include "sim/care/journal.h"
#include "sim/care/temperament.h"
#include "sim/care/visit_plan.h"

namespace wardsim {

struct StayClock;

/// Its arguments must outlive it. It keeps the journal's visits in step with its own.
class Rota {
 public:
  /// Leaves out the visits that are over long before `start_s`.
  Rota(const Stage& stage, const CareSite& site, const Schedule& schedule, std::uint64_t seed, double start_s,
       Bookings& bookings, Journal& journal);

  std::size_t size() const { return plans_.size(); }
  const VisitPlan& operator[](std::size_t visit) const { return plans_[visit]; }
  /// In no order.
  std::span<const std::size_t> visits_to(RoomId room) const { return visits_to_[room]; }
  /// Whether nobody but `except` is due in the room, or at its door, during `stay`.
  bool is_free(RoomId room, const Period& stay, std::optional<WorkerId> except = {}) const;
  const std::vector<RoomId>& isolation_rooms() const { return isolation_rooms_; }
  bool is_isolated(RoomId room) const;
  Strain strain(WorkerId worker, double time_s) const { return strains_.at(worker, time_s); }

  std::size_t add(const Appointment& appointment, const CorridorTime& corridor);

  // Until the worker has reached the door.

  /// The stay that this care needs, for a worker who does everything right.
  float stay_needed_s(const VisitPlan& plan, std::span<const Order> orders, bool gowned) const;
  void order(std::size_t visit, std::vector<Order> orders, double exit_s);
  /// The care that was ordered is given with every cleaning that is due.
  void keep_clean(std::size_t visit);
  /// Likewise, but a phone is touched after the first.
  void spoil_rub(std::size_t visit);
  /// Nobody may be in the room or at its door.
  void isolate(RoomId room, double now_s);
  /// In an isolation room everyone needs the door and the dispenser. With others there, this worker changes
  /// their gown elsewhere, or looks in from a step further.
  void make_room_for_others(std::size_t visit);

  // Until the worker has come to that part of the visit.

  /// `slot` is one of those of moments_due().
  void skip_cleaning(std::size_t visit, std::size_t slot);
  /// In place of cleaning the hands on the way in.
  void wear_gloves(std::size_t visit);
  /// The worker goes on to the next room with no cleaning and no closing touch.
  void leave_open(std::size_t visit);

 private:
  StayClock clock_of(const VisitPlan& plan) const;
  VisitPlan make_plan(const Appointment& appointment, const CorridorTime& corridor, const Strain& strain);
  std::size_t keep(VisitPlan plan);
  void plan_again(std::size_t visit, const Appointment& appointment);

  const Stage* stage_;
  const CareSite* site_;
  const Schedule* schedule_;
  Bookings* bookings_;
  Journal* journal_;
  std::uint64_t seed_;
  std::uint64_t plans_made_ = 0;
  Temperament temperament_;
  StrainLog strains_;
  std::vector<RoomId> isolation_rooms_;
  std::vector<VisitPlan> plans_;
  Table<RoomId, std::vector<std::size_t>> visits_to_;
};

}  // namespace wardsim
