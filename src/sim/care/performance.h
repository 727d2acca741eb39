// One playing of an activity: its action states laid out on the clock.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/tick.h"
#include "model/scenario/activity.h"

namespace wardsim {

/// From its first tick up to, but not including, its last.
struct Span {
  Tick start = 0;
  Tick end = 0;

  bool holds(Tick tick) const { return tick >= start && tick < end; }
  float duration_s() const { return static_cast<float>(to_seconds(end - start)); }
};

struct Utterance {
  Span span;
  Speaker speaker = Speaker::Worker;
  std::string_view text;
};

/// `variant` picks among the remark's lines.
Utterance utter(const Remark& remark, std::size_t variant, Tick start);

/// It refers to the activity and the clips that it was made from.
struct Performance {
  struct Playing {
    Span span;
    ClipId clip;
  };
  struct Touching {
    Tick tick = 0;
    Handling handling = Handling::Object;
  };
  struct Sounding {
    Span span;
    std::string_view name;
  };

  Tick end = 0;
  std::vector<Playing> clips;
  std::vector<Touching> touches;
  std::vector<Sounding> sounds;
  std::vector<Utterance> utterances;

  const Playing* playing(Tick now) const;
  /// For one whose clips stretch.
  void cut_short(Tick last);
};

/// Lays out the states from the location trigger on. `duration_s` is held to what the activity allows.
Performance perform(const Activity& activity, const ClipLibrary& clips, Tick start, float duration_s,
                    std::size_t variant);

}  // namespace wardsim
