// Speech, through Flite, in a voice that suits the speaker.
#pragma once

#include <string_view>

#include "art/sound/samples.h"
#include "model/cast/cast.h"

namespace wardsim::sound {

/// Flite's recorded speakers: an American woman, an American man and a Scottish man.
enum class VoiceBank { Slt, Rms, Awb };

struct Voice {
  VoiceBank bank = VoiceBank::Slt;
  float pitch_hz = 180;
  float brightness = 1;  ///< Scales the formants: over 1 for a smaller throat.
  float pace = 1;
};

/// By sex, height and age, with a little that is the look's own.
Voice voice_of(const Cast& cast, LookId look);

/// English text, hurried if it would last longer than `within_s`, though never past understanding. It takes
/// too long for a frame: see SpeechQueue. Empty if there is nothing to say.
Samples speak(std::string_view text, const Voice& voice, float within_s);

}  // namespace wardsim::sound
