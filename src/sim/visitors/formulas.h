// The three models of Jun, Sung and Choi: in what order, from where, and for how long.
#pragma once

#include <numbers>
#include <vector>

#include "model/ward/appeal.h"

namespace wardsim::visiting {

/// Anything nearer counts as this far, so that the order stays finite.
constexpr double kLeastDistanceM = 0.5;
/// The fatigue of someone who has just come. Any less counts as this, so the divisor is never below 1.
constexpr double kRestedFatigue = std::numbers::e;

/// Equation 1. The highest is seen next.
double order_value(double preference, double popularity, double distance_m);
/// Equation 2, in seconds.
double stay_s(double preference, double popularity, double quality, double fatigue);
double fatigue_after(double time_inside_s);

/// Where a visitor can be.
struct Berth {
  Placement placement;
  int rank = 0;  ///< Among a point's view points, from 1; 0 for a place to wait.
  float quality = 0;
  bool is_seat = false;
  bool is_aside = false;  ///< Out of the way, even while care is given in the room.
};

/// Section 2.2, on an empty floor: the front centre, then outwards along its arc, then the arcs behind it.
std::vector<Berth> ideal_view_points(const Appeal& appeal);

}  // namespace wardsim::visiting
