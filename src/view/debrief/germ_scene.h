// Where the flora is at any time of a recording: on patients, on hands, and wherever hands have left it.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sim/hygiene/flora.h"
#include "training/replay/playback.h"

namespace wardsim {

struct Speck {
  std::string_view flora;
  Vec3 centre{0};
  float radius_m = 0;
};

class GermScene {
 public:
  /// Someone's palms as they are drawn, if they are.
  using HandsOf = std::function<std::optional<std::array<Vec3, 2>>(AgentId)>;

  /// The recording must outlive it.
  GermScene(const Recording& recording, const Playback& playback, const Stage& stage);

  const FloraTransfer& transfer(std::size_t touch) const { return transfers_[touch]; }
  /// As their last touch left them.
  const FloraTransfer& hands(AgentId person, double time_s) const;
  /// Where a touch's flora lies now; nothing if it was on something carried about, or is not drawn.
  std::optional<Vec3> place_of(std::size_t touch, const HandsOf& hands_of) const;
  /// Those near enough to `eye` to be made out.
  std::vector<Speck> specks(const Snapshot& shown, Vec3 eye, const HandsOf& hands_of) const;

 private:
  struct PatientHand {
    AgentId patient;
    std::size_t side = 0;
  };

  std::optional<PatientHand> hand_touched(std::size_t touch, const Playback& playback,
                                          const Stage& stage) const;
  std::vector<std::size_t>::const_iterator next_touch(AgentId person, double time_s) const;
  void add_carried(const Figure& worker, double time_s, const std::array<Vec3, 2>& palms,
                   std::vector<Speck>& specks) const;

  const Recording* recording_;
  std::vector<FloraTransfer> transfers_;
  std::vector<std::optional<PatientHand>>
      hands_touched_;  ///< For each touch. What is left there moves with it.
  Table<AgentId, std::vector<std::size_t>> touches_of_;
  FloraTransfer clean_;
};

}  // namespace wardsim
