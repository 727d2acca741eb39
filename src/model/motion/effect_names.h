// The sounds that clips and scripts can name.
#pragma once

#include <array>
#include <string_view>

namespace wardsim::sound {

/// In the order of art/sound's Effect.
constexpr std::array<std::string_view, 23> kEffectNames = {
    "footstep", "dispenser",  "towel", "gloves", "spray", "crockery", "pager", "call-bell",
    "door",     "done",       "fault", "tap",    "keys",  "rub",      "paper", "bulb",
    "alarm",    "fire-alarm", "fire",  "mist",   "cloth", "monitor",  "hum"};

}  // namespace wardsim::sound
