// What one user has chosen, on one machine. docs/settings.md describes each.
#pragma once

#include <optional>
#include <string>

#include "view/settings/bindings.h"
#include "view/window/quality.h"
#include "view/window/stereo.h"

namespace wardsim {

/// The values that a number may take.
struct Scale {
  float least = 0;
  float most = 1;
  float step = 0.05f;
};

constexpr Scale kSensitivityScale{0.2f, 3, 0.1f};
constexpr Scale kFieldOfViewScale{60, 110, 5};
constexpr Scale kTextSizeScale{1, 1.3f, 0.1f};
constexpr Scale kVolumeScale{0, 1, 0.05f};
constexpr float kUsualFieldOfViewDeg = 85;

struct Settings {
  std::string trainee;
  std::string student_id;
  std::string language = "en";  ///< A folder of assets/text.

  Bindings bindings;
  float sensitivity = 1;  ///< Of the mouse and the right stick.
  bool invert_look = false;

  float field_of_view_deg = kUsualFieldOfViewDeg;  ///< Across a 16:9 window.
  float text_size = 1;
  std::optional<QualityLevel> quality;  ///< Otherwise what suits the machine.
  bool fullscreen = false;
  StereoMode stereo = StereoMode::Off;

  float volume = 1;
  bool subtitles = true;

  bool operator==(const Settings&) const = default;
};

}  // namespace wardsim
