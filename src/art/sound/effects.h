// The sounds of the ward, made from noise and tones.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "art/sound/samples.h"
#include "model/motion/effect_names.h"

namespace wardsim::sound {

/// In the order of kEffectNames.
enum class Effect {
  Footstep,
  Dispenser,
  Towel,
  Gloves,
  Spray,
  Crockery,
  Pager,
  CallBell,
  Door,
  Done,
  Fault,
  Tap,
  Keys,
  Rub,
  Paper,
  Bulb,
  Alarm,
  FireAlarm,
  Fire,
  Mist,
  Cloth,
  Monitor,
  Hum
};

std::optional<Effect> effect_named(std::string_view name);

/// A loop goes round without a seam, for as long as its cause lasts; any other sound plays once to its end.
constexpr bool loops(Effect effect) { return effect >= Effect::Tap; }

/// How many takes there are to choose from, so that repeats do not sound mechanical.
constexpr std::size_t takes_of(Effect effect) {
  return effect == Effect::Footstep || effect == Effect::Monitor ? 6 : 1;
}

/// The same arguments give the same samples.
Samples make_effect(Effect effect, std::size_t take = 0);

}  // namespace wardsim::sound
