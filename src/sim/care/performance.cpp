#include "sim/care/performance.h"

#include <algorithm>

namespace wardsim {
namespace {

void add_clip(Performance& performance, const ActionState& state, const Clip& clip, float length_s) {
  const Tick start = performance.end;
  performance.end += to_ticks(length_s);
  performance.clips.push_back({{start, performance.end}, *state.clip});
  const auto tick_of = [&](float at_s) {
    return std::min(start + static_cast<Tick>(std::ceil(clip.when(at_s, length_s) * kTicksPerSecond)),
                    performance.end);
  };
  for (const ActivityTouch& touch : state.touches)
    performance.touches.push_back({std::min(tick_of(touch.at_s), performance.end - 1), touch.handling});
  for (const ClipSound& sound : clip.sounds)
    performance.sounds.push_back({{tick_of(sound.at_s), tick_of(sound.at_s + sound.duration_s)}, sound.name});
}

}  // namespace

Utterance utter(const Remark& remark, std::size_t variant, Tick start) {
  constexpr double kSecondsPerLetter = 0.062;
  const std::string& text = remark.lines[variant % remark.lines.size()];
  return {{start, start + to_ticks(0.4 + kSecondsPerLetter * text.size())}, remark.speaker, text};
}

const Performance::Playing* Performance::playing(Tick now) const {
  const auto found = std::ranges::find_if(clips, [&](const Playing& clip) { return clip.span.holds(now); });
  return found == clips.end() ? nullptr : &*found;
}

void Performance::cut_short(Tick last) {
  end = std::min(end, last);
  for (Playing& each : clips) each.span.end = std::min(each.span.end, last);
}

Performance perform(const Activity& activity, const ClipLibrary& clips, Tick start, float duration_s,
                    std::size_t variant) {
  float stretched_s = std::clamp(duration_s, activity.least_s, activity.most_s);
  for (const ActionState& state : activity.states)
    if (state.clip && !state.stretches) stretched_s -= clips[*state.clip].duration_s;

  Performance performance{.end = start};
  Tick state_start = start;
  for (const ActionState& state : activity.states) {
    if (state.trigger == Trigger::Proximity) continue;
    state_start = state.after_s ? state_start + to_ticks(*state.after_s) : performance.end;
    if (state.remark) performance.utterances.push_back(utter(*state.remark, variant, state_start));
    if (state.clip) {
      const Clip& clip = clips[*state.clip];
      add_clip(performance, state, clip, state.stretches ? stretched_s : clip.duration_s);
    }
  }
  return performance;
}

}  // namespace wardsim
