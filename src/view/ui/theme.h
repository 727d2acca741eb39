// The interface's colours and type. Every pair used for text has a contrast of 4.5 to 1 or more.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wardsim {

struct Colour {
  std::uint32_t rgb = 0;  ///< As in CSS: 0xRRGGBB.
  float alpha = 1;

  constexpr Colour faded(float share) const { return {rgb, alpha * share}; }
};

constexpr Colour kInk{0x14303a};
constexpr Colour kMuted{0x51666d};
constexpr Colour kHairline{0xd3dfe1};
constexpr Colour kMist{0xeff5f5};
constexpr Colour kPaper{0xffffff};
constexpr Colour kTeal{0x0b7078};
constexpr Colour kDeepTeal{0x08565d};
constexpr Colour kPaleTeal{0xdcf0f0};
constexpr Colour kGreen{0x17713c};
constexpr Colour kAmber{0x9a4a06};
constexpr Colour kPaleAmber{0xfdf0da};
constexpr Colour kRed{0xb3261e};
/// What to look at next, over the scene and on the map.
constexpr Colour kSignal{0xffc53d};
/// The ground of anything written over the scene.
constexpr Colour kSmoke = kInk.faded(0.88f);

enum class Type { Display, Title, Heading, Strong, Body, SmallStrong, Small, Tiny };

constexpr std::size_t kTypeCount = static_cast<std::size_t>(Type::Tiny) + 1;

struct TextStyle {
  Type type = Type::Body;
  Colour colour = kInk;
};

}  // namespace wardsim
