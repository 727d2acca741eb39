// The shipped clips, each played at its fixture by people of every build.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "anatomy.h"
#include "model/motion/animator.h"

namespace wardsim {

/// The corners of the range that clips are made for, and two people from its middle.
constexpr std::array<Physique, 6> kBuilds{
    {{1.68f, 0, 0.2f}, {1.78f, 1, 0.4f}, {1.52f, 0, 0}, {1.52f, 0, 1}, {1.93f, 1, 0}, {1.93f, 1, 1}}};

const FixtureKinds& shipped_kinds();
const ClipLibrary& shipped_clips();

/// Where a clip is played. With no fixture, anywhere.
struct Venue {
  std::string_view clip;
  std::string_view fixture;
  std::string_view stance;
};

/// Tests pick some by index, so a new one goes at the end.
inline constexpr auto kVenues = std::to_array<Venue>({{"pulse", "bed", "bedside"},
                                                      {"handshake", "bed", "bedside"},
                                                      {"injection", "bed", "bedside"},
                                                      {"talk", "bed", "bedside"},
                                                      {"footboard", "bed", "bed-foot"},
                                                      {"typing", "computer", "computer"},
                                                      {"typing", "counter", "desk"},
                                                      {"dispense", "dispenser", "dispenser"},
                                                      {"chart", "chart", "chart"},
                                                      {"wash", "sink", "sink"},
                                                      {"curtain", "curtain", "curtain"},
                                                      {"gown-on"},
                                                      {"gown-off"},
                                                      {"rub"},
                                                      {"notes"},
                                                      {"gloves-on"},
                                                      {"gloves-off"},
                                                      {"phone"},
                                                      {"push-cart"},
                                                      {"wipe-surfaces", "bed", "bedside"},
                                                      {"auscultation", "bed", "bedside"},
                                                      {"blood-pressure", "bed", "bedside"},
                                                      {"venepuncture", "bed", "bedside"},
                                                      {"finger-prick", "bed", "bedside"},
                                                      {"iv-flush", "bed", "bedside"},
                                                      {"dressing", "bed", "bedside"},
                                                      {"sit-up", "bed", "bedside"},
                                                      {"reposition", "bed", "bedside"},
                                                      {"meal-tray", "bed", "bedside"},
                                                      {"reposition-helper", "bed", "bedside-left"},
                                                      {"urine-bag", "bed", "drain"},
                                                      {"linen", "bed", "bed-foot"},
                                                      {"alarm", "iv-pole", "pump"},
                                                      {"browse"},
                                                      {"buy"},
                                                      {"drip-stand"}});

/// Runs `check` in a section for each venue. To try one alone: -c "typing at desk", or -c rub.
void at_each_venue(const std::function<void(const Venue&)>& check);

struct Moment {
  float time_s = 0;
  Anatomy worker;
  Anatomy patient;
};

struct Rehearsal {
  Venue venue;
  Physique worker = kBuilds[0];
  Physique patient = kBuilds[1];
  Placement off_stance;
  float length = 1;  ///< Of the playing, as a share of the clip's own.
  Placement fixture{{12, -7}, 0.8f};

  const Clip& clip() const;
  const FixtureKind& kind() const;
  MotionInput worker_input(float time_s) const;
  MotionInput patient_input(float time_s) const;
  /// Animates both people through the clip, a step at a time.
  void play(float step_s, const std::function<void(const Moment&)>& watch) const;
  std::string name() const;
};

/// The greatest of many measurements, and where it was taken.
struct Worst {
  float value = -1e9f;
  std::string where;

  /// A measurement that is not a number is the worst of all.
  void note(float measured, const Rehearsal& rehearsal, float time_s);
};

}  // namespace wardsim
