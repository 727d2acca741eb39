// A point at which hands had to be cleaned, and what the worker did about it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/sensorlog/role.h"
#include "sim/hygiene/touch.h"

namespace wardsim {

/// WHO's five, in order, then the two of the in-out rules.
enum class Moment { BeforePatient, BeforeAseptic, AfterFluid, AfterPatient, AfterSurroundings, In, Out };

constexpr std::array<std::string_view, 7> kMomentNames = {"1", "2", "3", "4", "5", "in", "out"};

constexpr std::string_view name_of(Moment moment) { return kMomentNames[static_cast<std::size_t>(moment)]; }

/// A set of moments.
class Moments {
 public:
  constexpr Moments() = default;
  constexpr Moments(std::initializer_list<Moment> moments) {
    for (const Moment moment : moments) add(moment);
  }

  constexpr void add(Moment moment) { bits_ |= bit(moment); }
  constexpr void toggle(Moment moment) { bits_ ^= bit(moment); }
  constexpr bool has(Moment moment) const { return (bits_ & bit(moment)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr Moments without(Moments others) const {
    others.bits_ = bits_ & ~others.bits_;
    return others;
  }
  /// Ascending.
  std::vector<Moment> list() const;
  /// As the files write it: "1+4".
  std::string text() const;

  constexpr auto operator<=>(const Moments&) const = default;

 private:
  static constexpr std::uint8_t bit(Moment moment) { return 1U << static_cast<unsigned>(moment); }

  std::uint8_t bits_ = 0;
};

enum class HygieneAction { Rub, Wash, Missed };

constexpr std::array<std::string_view, 3> kHygieneActionNames = {"rub", "wash", "missed"};

constexpr std::string_view name_of(HygieneAction action) {
  return kHygieneActionNames[static_cast<std::size_t>(action)];
}

/// The touch that made one moment fall due: the coming one for moments 1 and 2 and at a door, an earlier one
/// for moments 3 to 5.
struct MomentCause {
  Moment moment = Moment::BeforePatient;
  TouchKind kind = TouchKind::Patient;
  double time_s = 0;
  std::string zone;
};

/// Why an opportunity counts as missed.
enum class MissReason {
  NoAction,
  GlovesInstead,      ///< Gloves were put on or kept on, in place of cleaning.
  CleanedOverGloves,  ///< There was a rub or a wash, but with gloves on.
  TouchedSince,       ///< The hands were cleaned shortly before, but then touched something else.
};

struct Opportunity {
  double time_s = 0;  ///< Of the touch, or the crossing, that the action was due before.
  std::string agent;
  Moments moments;
  HygieneAction action = HygieneAction::Missed;
  bool gloves = false;       ///< Missed with gloves on.
  bool seen = true;          ///< Whether the observer could see it. The session decides.
  std::optional<Role> role;  ///< The worker's, where the caller knows it.

  // The rest is known only to find_opportunities(): the files leave it out.
  std::size_t touch = 0;                      ///< Index of the touch at `time_s`.
  std::optional<std::size_t> previous_touch;  ///< The worker's contact before that one.
  std::string zone;                           ///< The one being entered, or else the one being left.
  std::optional<double> action_s;             ///< The rub or wash, even one that did not count.
  std::vector<MomentCause> causes;            ///< One for each moment, ascending.
  std::optional<MissReason> miss;
  std::optional<TouchKind> spoilt_by;  ///< What was touched, for MissReason::TouchedSince.
};

}  // namespace wardsim
