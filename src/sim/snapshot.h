// The world at one tick, as plain values: all that the view needs to draw it and play its sound.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "base/id.h"
#include "model/cast/look.h"
#include "model/motion/motion_input.h"
#include "model/sensorlog/role.h"
#include "model/ward/item.h"

namespace wardsim {

/// The same for one person throughout one world.
using AgentId = Id<struct AgentTag>;

struct Figure {
  AgentId id;
  Role role = Role::Nurse;
  LookId look;
  MotionInput motion;
  bool gloves = false;
  bool gown = false;  ///< An isolation gown.
};

/// A sound that is playing. It is in every snapshot for as long as it lasts, and one person's name and start
/// tell it from any other.
struct Cue {
  AgentId source;
  std::string name;
  Vec3 position{0};
  double start_s = 0;
  float duration_s = 0;
};

/// A line that is being said; it stays in the snapshots likewise.
struct Speech {
  AgentId speaker;
  Role role = Role::Nurse;
  LookId look;
  std::string text;
  Vec3 position{0};
  double start_s = 0;
  float duration_s = 0;
};

struct Snapshot {
  double time_s = 0;            ///< On the log's clock.
  std::vector<Figure> figures;  ///< Everyone on the ward, by ascending id.
  std::vector<WardItem> items;
  std::vector<Cue> cues;
  std::vector<Speech> speech;

  const Figure* find(AgentId id) const {
    for (const Figure& figure : figures)
      if (figure.id == id) return &figure;
    return nullptr;
  }
};

}  // namespace wardsim
