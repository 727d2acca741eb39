// What one person looks like. art/people turns it into meshes.
#pragma once

#include <cstdint>
#include <string>

#include "base/id.h"
#include "model/motion/physique.h"

namespace wardsim {

using LookId = Id<struct LookTag>;
using FaceId = Id<struct FaceTag>;

enum class Outfit { Scrubs, Coat, Tunic, Polo, PatientGown, Jumper };
enum class HairStyle { Bun, Ponytail, Bob, Plait, Pixie, Curls, SidePart, Crop, Balding, Headscarf };
enum class Whiskers { None, Moustache, Goatee, Beard };

/// The features of a face, which several people may share. A size is 1 for an average one.
struct FaceShape {
  std::string name;
  bool male = false;
  float age = 0;       ///< From 0, about 25 years, to 1, about 80.
  float fullness = 0;  ///< From 0, lean, to 1, plump.
  float jaw = 1;
  float chin = 1;
  float cheekbones = 1;
  float nose_width = 1;
  float nose_length = 1;
  float nose_bridge = 1;
  float lips = 1;
  float mouth_width = 1;
  float eye_opening = 1;
  float eye_tilt = 0;  ///< From -1, outer corners down, to 1, up.
  float brow_weight = 1;
  float brow_arch = 1;
};

/// How one person's head departs from the face it is made from. Each runs from -1 to 1.
struct Skull {
  float width = 0;
  float crown = 0;
  float face_length = 0;
  float jaw_width = 0;
  float nose = 0;
};

/// sRGB, as 0xRRGGBB.
using Srgb = std::uint32_t;

struct Colours {
  Srgb skin = 0;
  Srgb hair = 0;
  Srgb iris = 0;
  Srgb top = 0;
  Srgb trim = 0;  ///< Bands and collars; the shirt under a coat.
  Srgb trousers = 0;
  Srgb shoes = 0;
  Srgb accent = 0;  ///< A tie, a hair band, a headscarf, the frames of glasses.
};

struct Look {
  Physique physique;
  FaceId face;
  Skull skull;
  HairStyle hair = HairStyle::Bun;
  Whiskers whiskers = Whiskers::None;
  bool glasses = false;
  Outfit outfit = Outfit::Scrubs;
  Colours colours;
};

}  // namespace wardsim
