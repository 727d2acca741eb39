#include "training/replay/track.h"

#include <algorithm>
#include <cmath>

namespace wardsim::replay {

static_assert(kFieldFormats.size() == static_cast<std::size_t>(Field::PartnerHeavy) + 1);

void Channel::set(Frame frame, std::int32_t value) {
  if (value != (changes.empty() ? 0 : changes.back().value)) changes.push_back({frame, value});
}

std::int32_t Channel::at(Frame frame) const {
  const auto next = std::ranges::upper_bound(changes, frame, {}, &Change::frame);
  return next == changes.begin() ? 0 : (next - 1)->value;
}

void Track::set(Field field, Frame frame, float value) {
  const auto index = static_cast<std::size_t>(field);
  channels[index].set(frame, static_cast<std::int32_t>(std::lround(value * kFieldFormats[index].steps)));
}

void Track::place(Frame frame, const Placement& placement) {
  set(Field::X, frame, placement.position.x);
  set(Field::Y, frame, placement.position.y);
  set(Field::Heading, frame, wrap_angle(placement.heading_rad));
}

float Track::at(Field field, Frame frame) const {
  const auto index = static_cast<std::size_t>(field);
  const FieldFormat& format = kFieldFormats[index];
  return std::clamp(channels[index].at(frame) / format.steps, format.least, format.most);
}

Placement Track::placement(Frame frame) const {
  return {{at(Field::X, frame), at(Field::Y, frame)}, at(Field::Heading, frame)};
}

}  // namespace wardsim::replay
