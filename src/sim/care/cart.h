// A cart and whoever pushes it. On the move the two are one wide body in the crowd; parked, the cart is a
// body of its own that people walk round.
#pragma once

#include <optional>
#include <vector>

#include "model/ward/item.h"
#include "model/ward/ward.h"
#include "sim/crowd/crowd.h"

namespace wardsim {

constexpr float kPushingRadiusM = 0.62f;
constexpr float kPushingPaceMps = 1.0f;

class Cart {
 public:
  explicit Cart(ItemKind kind) : kind_(kind) {}

  bool is_parked() const { return body_.has_value(); }
  /// Where the worker is, given the wide body.
  static Placement pusher_of(const Placement& both);
  /// `walker` is the worker's body, wide or not.
  WardItem item(const Crowd& crowd, WalkerId walker) const;

  /// Each exchanges `walker` for another body.
  void park(Crowd& crowd, WalkerId& walker);
  /// False if someone is in the way. The worker must be at handle().
  bool take(Crowd& crowd, WalkerId& walker);
  /// Where to stand to take it. It must be parked.
  Placement handle() const { return pusher_of(parked_at_); }

 private:
  ItemKind kind_;
  Placement parked_at_;
  std::optional<WalkerId> body_;
};

/// For the wide body: by the corridor's wall near a door, clear of doors and of the places where people
/// stand. It faces along the corridor.
std::optional<Placement> find_parking(const Ward& ward, const Doorway& door);

}  // namespace wardsim
