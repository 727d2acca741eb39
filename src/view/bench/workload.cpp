#include "view/bench/workload.h"

#include "model/layout/generator.h"
#include "sim/bustle/bustle.h"
#include "sim/bustle/tour.h"
#include "view/autopilot.h"

namespace wardsim {
namespace {

class BustleWorkload final : public Workload {
 public:
  BustleWorkload(const Stage& stage, std::size_t agents, std::uint64_t seed, bool with_observer)
      : agents_(agents), bustle_(stage, agents, seed) {
    if (with_observer) tour_.emplace(stage.ward);
  }

  void step() override {
    if (tour_) {
      tour_->step();
      bustle_.place_observer(tour_->placement());
    }
    bustle_.step();
  }

  std::size_t people() const override { return agents_; }
  Snapshot snapshot() const override { return bustle_.snapshot(); }

  Gaze gaze() const override {
    constexpr float kDownwardsRad = 0.1f;
    const Placement at = tour_ ? tour_->placement() : Placement();
    return {to_world(at.position, kEyeHeightM), at.heading_rad, -kDownwardsRad};
  }

 private:
  std::size_t agents_;
  Bustle bustle_;
  std::optional<Tour> tour_;
};

class SessionWorkload final : public Workload {
 public:
  explicit SessionWorkload(const SessionSetup& setup) : session_(setup) {}

  void step() override { step_on_autopilot(session_); }
  std::size_t people() const override { return session_.snapshot().figures.size(); }
  Snapshot snapshot() const override { return session_.snapshot(); }
  Gaze gaze() const override { return session_.gaze(); }

 private:
  Session session_;
};

Ward generated_ward(std::size_t patient_rooms) {
  return require(read_ward_text(require(generate_ward(patient_rooms)), "generated ward"));
}

}  // namespace

std::unique_ptr<Workload> make_bustle_workload(const Stage& stage, std::size_t agents, std::uint64_t seed,
                                               bool with_observer) {
  return std::make_unique<BustleWorkload>(stage, agents, seed, with_observer);
}

std::unique_ptr<Workload> make_session_workload(const SessionSetup& setup) {
  return std::make_unique<SessionWorkload>(setup);
}

std::shared_ptr<const Stage> stage_holding(std::shared_ptr<const Stage> stage, std::size_t agents) {
  if (agents <= bustle_capacity(stage->ward)) return stage;
  constexpr std::size_t kSampleRooms = 26;
  Stage larger = *stage;
  larger.ward = generated_ward(kSampleRooms);
  // Corridors and stations do not grow quite in step with the rooms, so the estimate is refined.
  for (std::size_t rooms = kSampleRooms, capacity = 0; (capacity = bustle_capacity(larger.ward)) < agents;) {
    rooms = (rooms * agents + capacity - 1) / capacity;
    larger.ward = generated_ward(rooms);
  }
  return std::make_shared<const Stage>(std::move(larger));
}

}  // namespace wardsim
