// The attributes that cleaning changes (Liu et al., section III B 2), and the events that change them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "model/cleaning/exercise.h"

namespace wardsim::cleaning {

/// An actual sequence is 0 until something is begun, then its place in the order from 1, or this.
constexpr int kWrongOrder = -1;

struct AreaProgress {
  int actual_sequence = 0;
  bool miss_trace = false;  ///< The latest try was broken off. Going back to the start begins another.
  bool is_processed = false;
  bool is_tracked = false;  ///< A stroke is following it now.
  float share = 0;          ///< How far the latest try came.
  int deviations = 0;
  int pauses = 0;
};

/// The least and greatest of a measure, and how much of the work was done within its Limits.
struct Spread {
  float least = 0;
  float greatest = 0;
  double total = 0;
  double within = 0;
  bool is_measured = false;

  void add(float value, double weight, const Limits& limits) {
    least = is_measured ? std::min(least, value) : value;
    greatest = is_measured ? std::max(greatest, value) : value;
    is_measured = true;
    total += weight;
    if (limits.holds(value)) within += weight;
  }
};

enum class Cleanness { Untouched, Partly, Thoroughly };

struct ComponentProgress {
  int actual_sequence = 0;
  bool is_processed = false;
  int turn = 0;                  ///< 1 if it was the first to be begun, and so on.
  bool was_returned_to = false;  ///< After the next had been begun.
  bool was_sprayed = false;      ///< Though it is electronic.
  std::vector<AreaProgress> areas;
  Spread length_m;
  Spread angle_deg;
  Spread speed_mps;

  Cleanness state() const {
    return is_processed ? Cleanness::Thoroughly : turn > 0 ? Cleanness::Partly : Cleanness::Untouched;
  }
};

enum class EventKind {
  ComponentBegun,
  ComponentEarly,     ///< Begun before one that is due sooner.
  ComponentReturned,  ///< Gone back to.
  ComponentDone,
  ContactReached,  ///< It has enough disinfectant on it to last the contact time.
  ElectronicsSprayed,
  AreaBegun,
  AreaOutOfOrder,
  AreaDeviated,
  AreaPaused,
  AreaDone,
};
constexpr std::array<std::string_view, 11> kEventKindNames{
    "component_begun", "component_early",     "component_returned", "component_done",
    "contact_reached", "electronics_sprayed", "area_begun",         "area_out_of_order",
    "area_deviated",   "area_paused",         "area_done"};

struct Event {
  double time_s = 0;
  EventKind kind = EventKind::ComponentBegun;
  ComponentId component;
  std::optional<std::size_t> area;
};

}  // namespace wardsim::cleaning
