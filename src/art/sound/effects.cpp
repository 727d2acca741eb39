#include "art/sound/effects.h"

#include <algorithm>
#include <cmath>

#include "art/sound/track.h"
#include "base/names.h"

namespace wardsim::sound {
namespace {

/// Tiny snaps at random times and pitches, as of paper or thin rubber.
void crackle(Track& track, float from_s, float to_s, int count, float low_hz, float high_hz, float level) {
  for (int i = 0; i < count; ++i) {
    const float at_s = track.between(from_s, to_s);
    track.add(at_s, Hiss{track.between(low_hz, high_hz), 1.5f, 0.0005f, track.between(0.004f, 0.016f),
                         level * std::pow(track.between(0.2f, 1), 3.f)});
  }
}

/// A soft sole on vinyl: the heel, then the ball of the foot.
Samples footstep(Random random) {
  Track track(0.3f, random);
  const float pitch = track.between(0.88f, 1.14f);
  const float ball_s = track.between(0.07f, 0.1f);
  track.add(0, Ring{115 * pitch, 0.018f, 0.8f, 0.9f});
  track.add(0, Hiss{420 * pitch, 0.9f, 0.003f, 0.07f, 0.6f});
  track.add(0, Hiss{1700 * pitch, 0.8f, 0.001f, 0.03f, 0.22f});
  track.add(ball_s, Ring{160 * pitch, 0.012f, 0.3f});
  track.add(ball_s, Hiss{750 * pitch, 0.9f, 0.008f, 0.06f, 0.22f});
  track.add(ball_s, Hiss{3000 * pitch, 1, 0.02f, 0.09f, 0.04f});
  return in_room(track.finish(0.24f), 0.5f);
}

/// A click, the pump's motor, a squirt of foam, and the pump's return.
Samples dispenser(Random random) {
  Track track(0.7f, random);
  for (const auto& [at_s, level] : {std::pair(0.f, 1.f), std::pair(0.52f, 0.6f)}) {
    track.add(at_s, Ring{1250, 0.006f, level});
    track.add(at_s, Ring{430, 0.012f, 0.6f * level});
    track.add(at_s, Hiss{3200, 1, 0.0005f, 0.015f, 0.5f * level});
  }
  for (int harmonic = 1; harmonic <= 8; ++harmonic)
    track.add(0.03f,
              Tone{215.f * harmonic, 0.47f, 0.05f, track.between(0.08f, 0.2f) / std::sqrt(1.f * harmonic)});
  track.add(0.12f, Hiss{2600, 1.6f, 0.08f, 0.3f, 0.32f, 1.9f});
  crackle(track, 0.15f, 0.45f, 40, 3000, 7000, 0.3f);
  return in_room(track.finish(0.5f), 0.3f);
}

/// A sheet drawn from its holder, and torn off.
Samples towel(Random random) {
  Track track(0.9f, random);
  track.add(0, Hiss{1100, 0.9f, 0.3f, 0.25f, 0.35f, 2.2f});
  crackle(track, 0.05f, 0.4f, 30, 1500, 4000, 0.4f);
  crackle(track, 0.42f, 0.56f, 90, 1200, 6000, 0.9f);
  track.add(0.56f, Ring{190, 0.025f, 0.6f});
  track.add(0.56f, Ring{520, 0.012f, 0.3f});
  return in_room(track.finish(0.42f), 0.3f);
}

/// Nitrile is stretched, squeaks, and snaps at the wrist.
Samples gloves(Random random) {
  Track track(0.8f, random);
  crackle(track, 0, 0.45f, 60, 1500, 5000, 0.22f);
  track.add(0.08f, Hiss{800, 9, 0.12f, 0.12f, 0.1f, 1.7f});
  track.add(0.3f, Hiss{1050, 9, 0.16f, 0.08f, 0.12f, 1.8f});
  track.add(0.6f, Hiss{2400, 0.7f, 0.0005f, 0.035f, 0.9f});
  track.add(0.6f, Ring{310, 0.014f, 0.9f, 0.75f});
  return in_room(track.finish(0.55f), 0.4f);
}

/// A trigger's click, and a puff of mist.
Samples spray(Random random) {
  Track track(0.45f, random);
  track.add(0, Ring{900, 0.006f, 0.6f});
  track.add(0.02f, Hiss{5200, 1.2f, 0.03f, 0.28f, 0.7f, 0.8f});
  return in_room(track.finish(0.35f), 0.3f);
}

/// A tray is set down, and what is on it rattles.
Samples crockery(Random random) {
  Track track(0.8f, random);
  track.add(0, Ring{210, 0.02f, 0.9f});
  for (const float at_s : {0.01f, 0.07f, 0.16f})
    for (const float hz : {2300.f, 3700.f, 5400.f})
      track.add(at_s, Ring{hz * track.between(0.9f, 1.1f), 0.05f, 0.3f - at_s});
  return in_room(track.finish(0.4f), 0.4f);
}

Samples pager(Random random) {
  Track track(0.5f, random);
  for (const float at_s : {0.f, 0.22f}) track.add(at_s, Tone{2700, 0.13f, 0.008f, 1});
  return in_room(track.finish(0.25f), 0.3f);
}

/// A chime that falls by a major third.
Samples call_bell(Random random) {
  Track track(2.2f, random);
  for (const auto& [at_s, hz] : {std::pair(0.f, 784.f), std::pair(0.45f, 622.f)}) {
    track.add(at_s, Ring{hz, 0.24f, 1});
    track.add(at_s, Ring{2.76f * hz, 0.08f, 0.25f});
  }
  return in_room(track.finish(0.35f), 0.4f);
}

/// The leaf meets its frame, and the latch drops.
Samples door_slam(Random random) {
  Track track(0.7f, random);
  track.add(0, Ring{72, 0.06f, 1, 0.9f});
  track.add(0, Ring{165, 0.035f, 0.6f});
  track.add(0, Hiss{600, 0.7f, 0.001f, 0.12f, 0.6f});
  track.add(0.05f, Ring{1900, 0.008f, 0.35f});
  return in_room(track.finish(0.6f), 0.5f);
}

/// Two soft notes that rise by a fifth.
Samples done_chime(Random random) {
  Track track(0.8f, random);
  track.add(0, Ring{880, 0.05f, 0.7f});
  track.add(0.08f, Ring{1320, 0.08f, 1});
  return track.finish(0.16f);
}

/// Two dull notes that fall.
Samples fault_knock(Random random) {
  Track track(0.7f, random);
  track.add(0, Ring{294, 0.05f, 1});
  track.add(0.12f, Ring{233, 0.06f, 1});
  return track.finish(0.22f);
}

/// Running water is mostly bubbles, each a tone that rises as it nears the surface.
Samples tap(Random random) {
  Track track(3, random);
  track.fill({.hz = 4200, .sharpness = 0.6f, .level = 0.2f});
  track.fill({.hz = 1100, .sharpness = 0.8f, .level = 0.12f});
  track.fill({.hz = 330, .sharpness = 3, .level = 0.06f});
  for (int i = 0; i < 900; ++i) {
    const float hz = 550 * std::pow(9.f, track.between(0, 1));
    const float at_s = track.between(0, track.duration_s());
    track.add(at_s, Ring{hz, 7 / hz, std::pow(track.between(0.3f, 0.9f), 3.f), track.between(1.03f, 1.15f)});
  }
  return track.finish(0.4f);
}

/// Words of a few letters, each closed by the space bar.
Samples keys(Random random) {
  Track track(5, random);
  const auto press = [&](float at_s, float pitch, float level) {
    track.add(at_s, Hiss{2900 * pitch, 1.4f, 0.0005f, 0.012f, 0.5f * level});
    track.add(at_s + 0.004f, Ring{520 * pitch, 0.007f, level});
    track.add(at_s + 0.004f, Ring{1480 * pitch, 0.004f, 0.5f * level});
    track.add(at_s + 0.07f, Hiss{3800 * pitch, 1.6f, 0.0005f, 0.01f, 0.22f * level});
  };
  float at_s = 0.02f;
  while (at_s < track.duration_s() - 0.4f) {
    for (int letters = static_cast<int>(track.between(3, 8)); letters > 0 && at_s < track.duration_s() - 0.3f;
         --letters) {
      const float pitch = track.between(0.85f, 1.2f);
      press(at_s, pitch, track.between(0.5f, 0.9f));
      at_s += track.between(0.09f, 0.2f);
    }
    press(at_s, 0.55f, 1);
    at_s += track.between(0.2f, 0.5f);
  }
  return track.finish(0.28f);
}

/// Wet palms, to and fro.
Samples rub(Random random) {
  constexpr int kStrokes = 12;
  Track track(3, random);
  for (int i = 0; i < kStrokes; ++i) {
    const float at_s = track.duration_s() * i / kStrokes + track.between(0, 0.025f);
    const float level = track.between(0.7f, 1);
    const bool forth = i % 2 == 0;
    track.add(at_s, Hiss{forth ? 2000.f : 3000.f, 0.9f, 0.08f, 0.19f, level, forth ? 1.4f : 0.7f});
    track.add(at_s, Hiss{650, 1, 0.07f, 0.15f, 0.3f * level});
    crackle(track, at_s + 0.04f, at_s + 0.17f, 7, 1500, 5000, 1.1f);
  }
  return track.finish(0.26f);
}

Samples paper(Random random) {
  constexpr int kHandfuls = 7;
  Track track(2.4f, random);
  for (int i = 0; i < kHandfuls; ++i) {
    const float at_s = track.duration_s() * i / kHandfuls + track.between(0, 0.08f);
    track.add(at_s, Hiss{track.between(2200, 3800), 0.7f, 0.08f, 0.28f, 0.16f});
    crackle(track, at_s, at_s + 0.24f, 34, 1200, 7500, 0.8f);
  }
  return track.finish(0.3f);
}

/// The bulb of a blood-pressure cuff: air forced out, then drawn back through the valve.
Samples bulb(Random random) {
  constexpr int kSqueezes = 4;
  Track track(2, random);
  for (int i = 0; i < kSqueezes; ++i) {
    const float at_s = track.duration_s() * i / kSqueezes;
    track.add(at_s, Hiss{900, 1.5f, 0.05f, 0.14f, track.between(0.8f, 1), 1.5f});
    track.add(at_s + 0.22f, Hiss{2600, 2.5f, 0.06f, 0.16f, 0.45f, 0.8f});
  }
  return track.finish(0.3f);
}

/// Three urgent beeps and a pause.
Samples pump_alarm(Random random) {
  Track track(1.2f, random);
  for (const float at_s : {0.f, 0.22f, 0.44f}) {
    track.add(at_s, Tone{660, 0.15f, 0.015f, 1});
    track.add(at_s, Tone{1320, 0.15f, 0.015f, 0.5f});
    track.add(at_s, Tone{1980, 0.15f, 0.015f, 0.3f});
  }
  return track.finish(0.3f);
}

/// A sounder that changes between two tones, twice a second.
Samples fire_alarm(Random random) {
  Track track(1, random);
  for (const auto& [at_s, hz] : {std::pair(0.f, 970.f), std::pair(0.5f, 800.f)}) {
    track.add(at_s, Tone{hz, 0.5f, 0.01f, 1});
    track.add(at_s, Tone{3 * hz, 0.5f, 0.01f, 0.25f});
  }
  return track.finish(0.14f);
}

Samples fire(Random random) {
  Track track(4, random);
  track.fill({.hz = 140, .sharpness = 0.6f, .level = 0.3f});
  track.fill({.hz = 900, .sharpness = 0.5f, .level = 0.06f});
  crackle(track, 0, track.duration_s(), 260, 900, 6000, 1.4f);
  return track.finish(0.45f);
}

/// A trigger that is pumped three times a second, so that the mist never quite stops.
Samples mist(Random random) {
  constexpr int kPulls = 6;
  Track track(2, random);
  track.fill({.hz = 6000, .sharpness = 0.9f, .level = 0.15f});
  for (int i = 0; i < kPulls; ++i) {
    const float at_s = track.duration_s() * i / kPulls;
    track.add(at_s, Ring{900, 0.005f, 0.35f});
    track.add(at_s + 0.01f, Hiss{track.between(4800, 5600), 1.2f, 0.03f, 0.3f, 0.7f, 0.8f});
  }
  return track.finish(0.22f);
}

/// A damp cloth, drawn over a smooth surface.
Samples cloth(Random random) {
  Track track(3, random);
  track.fill({.hz = 1500, .sharpness = 0.7f, .level = 0.3f});
  track.fill({.hz = 420, .sharpness = 1, .level = 0.2f});
  crackle(track, 0, track.duration_s(), 120, 1500, 4500, 0.5f);
  return track.finish(0.13f);
}

/// One heartbeat of a pulse oximeter. Each patient has a rate and a pitch of their own.
Samples monitor(Random random) {
  const float beat_s = 60 / random.between(58, 84);
  Track track(beat_s, random);
  const float hz = track.between(760, 940);
  track.add(0, Tone{hz, 0.1f, 0.015f, 1});
  track.add(0, Tone{2 * hz, 0.1f, 0.015f, 0.12f});
  track.add(0, Tone{3 * hz, 0.1f, 0.015f, 0.06f});
  track.add(0.07f, Ring{hz, 0.04f, 0.15f});
  return track.finish(0.035f);
}

/// Air in the ducts, and the mains. The tones fit the loop a whole number of times.
Samples hum(Random random) {
  Track track(6, random);
  track.fill({.hz = 110, .sharpness = 0.6f, .level = 1});
  track.fill({.hz = 380, .sharpness = 0.5f, .level = 0.5f});
  track.fill({.hz = 1500, .sharpness = 0.5f, .level = 0.12f});
  track.add(0, Tone{120, track.duration_s(), 0, 0.3f});
  track.add(0, Tone{240, track.duration_s(), 0, 0.1f});
  return track.finish(0.02f);
}

}  // namespace

std::optional<Effect> effect_named(std::string_view name) { return value_named<Effect>(kEffectNames, name); }

Samples make_effect(Effect effect, std::size_t take) {
  constexpr std::array kMakers = {footstep, dispenser, towel,     gloves,     spray,       crockery,
                                  pager,    call_bell, door_slam, done_chime, fault_knock, tap,
                                  keys,     rub,       paper,     bulb,       pump_alarm,  fire_alarm,
                                  fire,     mist,      cloth,     monitor,    hum};
  static_assert(kMakers.size() == kEffectNames.size());
  const auto index = static_cast<std::size_t>(effect);
  return kMakers[index](Random(0, kEffectNames[index], take));
}

}  // namespace wardsim::sound
