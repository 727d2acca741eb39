// The trainee's body: walked by hand, sent to a place, or following a worker.
#pragma once

#include <optional>
#include <span>

#include "model/floor/walls.h"
#include "sim/world.h"
#include "training/body/obstacles.h"
#include "training/gaze.h"
#include "training/vantage.h"

namespace wardsim {

/// What the trainee does during one tick.
struct Controls {
  Vec2 walk{0};  ///< Forwards and to the left, each from -1 to 1. It ends following, or a walk to a place.
  float turn_rad = 0;  ///< To the left.
  float tilt_rad = 0;  ///< Upwards.
  bool hurry = false;
};

/// The ward and the obstacles must outlive it.
class Trainee {
 public:
  Trainee(const Ward& ward, const Obstacles& obstacles)
      : obstacles_(&obstacles), vantages_(ward, obstacles), walls_(ward.floor), placement_(ward.entrance) {}

  /// Stands where someone at `subject` can be watched, if there is such a place.
  void start_near(const Placement& subject, std::span<const Walking> people);
  /// Moves the body, and tells the world. Call it before the world's step.
  void step(const Controls& controls, World& world);

  void follow(std::optional<AgentId> worker);
  std::optional<AgentId> followed() const { return followed_; }
  /// Sets off for a point of the plan, or the nearest place to it where one can stand, and there faces the
  /// point. False, and nothing changes, if there is no way there. follow() ends the walk.
  bool walk_to(Vec2 point, const World& world);
  std::optional<Vec2> destination() const { return errand_ ? std::optional(errand_->place) : std::nullopt; }
  Gaze gaze() const {
    return {to_world(placement_.position, kEyeHeightM), placement_.heading_rad, pitch_rad_};
  }

 private:
  struct Errand {
    Vec2 place{0};
    Vec2 point{0};
    int ticks_at_rest = 0;
  };

  void walk(const Controls& controls, std::span<const Walking> people);
  void pursue(const Walking& worker, std::span<const Walking> people, World& world);
  void run_errand(World& world);
  /// Takes the place to which the crowd has walked the body.
  void catch_up(const World& world);
  void look_ahead();
  void look_towards(Vec3 point);

  const Obstacles* obstacles_;
  Vantages vantages_;
  Walls walls_;
  Placement placement_;
  float pitch_rad_ = -0.1f;
  Vec2 velocity_{0};
  std::optional<AgentId> followed_;
  std::optional<Errand> errand_;
  std::optional<Vec2> vantage_;
  int ticks_to_rethink_ = 0;
  int ticks_of_free_look_ = 0;
};

}  // namespace wardsim
