#include "view/ui/theme.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/catch.h"

namespace wardsim {
namespace {

/// WCAG 2's relative luminance, of a colour laid over white.
double luminance(Colour colour) {
  const auto channel = [&](int shift) {
    const double value =
        std::lerp(1.0, ((colour.rgb >> shift) & 0xff) / 255.0, static_cast<double>(colour.alpha));
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * channel(16) + 0.7152 * channel(8) + 0.0722 * channel(0);
}

double contrast(Colour a, Colour b) {
  return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

}  // namespace

TEST_CASE("text has the contrast that WCAG AA asks for") {
  CHECK(contrast({0x777777}, kPaper) == Approx(4.48).margin(0.01));
  for (const auto& [ink, ground] : {std::pair{kMuted, kMist},
                                    {kDeepTeal, kHairline},
                                    {kPaper, kTeal},
                                    {kPaper, kGreen},
                                    {kPaper, kAmber},
                                    {kPaper, kRed},
                                    {kInk, kSignal},
                                    {kHairline, kSmoke},
                                    {kSignal, kSmoke},
                                    {kMuted, kPaleTeal}}) {
    CAPTURE(ink.rgb, ground.rgb);
    CHECK(contrast(ink, ground) >= 4.5);
  }
}

}  // namespace wardsim
