// Heads. Faces and hair are sculpted once each, then put together for every look.
#pragma once

#include <array>

#include "art/people/body_form.h"
#include "art/people/hair_form.h"

namespace wardsim::people {

/// In head space.
struct SculptedFace {
  NearAndMid skin;  ///< Down to the lowest neckline.
  NearAndMid features;
  std::array<NearAndMid, 4> whiskers;  ///< By Whiskers.
};

SculptedFace sculpt_face(const FaceShape& face);
/// In head space.
NearAndMid sculpt_hair(const HairForm& hair);

/// In bind space, without the skin that hair and clothes hide.
Mesh assemble_head(const Look& look, const SculptedFace& face, const NearAndMid& hair, Detail detail);

}  // namespace wardsim::people
