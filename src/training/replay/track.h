// How one person or thing changed from frame to frame of a recording.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/geometry.h"

namespace wardsim::replay {

/// Counted from the start of a recording.
using Frame = std::int32_t;

/// A whole number that is 0 at first, and keeps each value until the next change.
struct Channel {
  struct Change {
    Frame frame = 0;
    std::int32_t value = 0;
    bool operator==(const Change&) const = default;
  };

  std::vector<Change> changes;  ///< By ascending frame.

  /// `frame` must be later than any before.
  void set(Frame frame, std::int32_t value);
  std::int32_t at(Frame frame) const;
  bool operator==(const Channel&) const = default;
};

/// A field that names something holds its place in Recording::names.
enum class Field {
  Present,
  X,
  Y,
  Heading,
  Pitch,
  Height,
  Speed,
  Kind,  ///< A person's posture, or an item's kind.
  Gloves,
  Gown,
  Speaking,
  Looking,
  LookX,
  LookY,
  LookHeight,
  Clip,
  ClipStart,  ///< In ticks from the start of the recording.
  ClipLength,
  FixtureKind,
  FixtureX,
  FixtureY,
  FixtureHeading,
  PartnerHeight,
  PartnerMale,
  PartnerHeavy,
};

struct FieldFormat {
  std::string_view name;  ///< As stored. Fields may be added and dropped, but a name keeps its meaning.
  float steps = 1;        ///< In one metre, radian or second.
  float least = 0;        ///< What is read is held to these, whatever was stored.
  float most = 1;
};

constexpr std::array kFieldFormats = {
    FieldFormat{"present"},
    FieldFormat{"x", 500, -2000, 2000},
    FieldFormat{"y", 500, -2000, 2000},
    FieldFormat{"heading", 200, -4, 4},
    FieldFormat{"pitch", 200, -1.5f, 1.5f},
    FieldFormat{"height", 500, 0, 3},
    FieldFormat{"speed", 50, 0, 10},
    FieldFormat{"kind", 1, 0, 1e6f},
    FieldFormat{"gloves"},
    FieldFormat{"gown"},
    FieldFormat{"speaking"},
    FieldFormat{"looking"},
    FieldFormat{"look-x", 50, -2000, 2000},
    FieldFormat{"look-y", 50, -2000, 2000},
    FieldFormat{"look-height", 50, 0, 3},
    FieldFormat{"clip", 1, 0, 1e6f},
    FieldFormat{"clip-start", 1, -1e7f, 1e7f},
    FieldFormat{"clip-length", 3000, 0.03f, 1e5f},
    FieldFormat{"fixture-kind", 1, 0, 1e6f},
    FieldFormat{"fixture-x", 500, -2000, 2000},
    FieldFormat{"fixture-y", 500, -2000, 2000},
    FieldFormat{"fixture-heading", 2000, -4, 4},
    FieldFormat{"partner-height", 1000, 1.2f, 2.2f},
    FieldFormat{"partner-male", 100},
    FieldFormat{"partner-heavy", 100},
};

struct Track {
  std::array<Channel, kFieldFormats.size()> channels;  ///< By Field.

  void set(Field field, Frame frame, float value);
  /// Sets X, Y and Heading.
  void place(Frame frame, const Placement& placement);
  float at(Field field, Frame frame) const;
  bool is(Field field, Frame frame) const { return at(field, frame) > 0; }
  Placement placement(Frame frame) const;
  bool operator==(const Track&) const = default;
};

}  // namespace wardsim::replay
