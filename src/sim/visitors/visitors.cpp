#include "sim/visitors/visitors.h"

#include <limits>

namespace wardsim {

struct Visitors::Parts {
  std::vector<Viewing> viewings;
};

Visitors::Visitors(const Stage&, Crowd&, const Schedule&, std::uint64_t, const Period&, Roster&)
    : parts_(std::make_unique<Parts>()) {}
Visitors::Visitors(Visitors&& other) noexcept = default;
Visitors& Visitors::operator=(Visitors&& other) noexcept = default;
Visitors::~Visitors() = default;

void Visitors::expect(RoomId, const Period&) {}
bool Visitors::is_up(ZoneId) const { return false; }
void Visitors::decide(Tick, std::span<const Pedestrian>) {}
Tick Visitors::wakes() const { return std::numeric_limits<Tick>::max(); }
void Visitors::portray(Snapshot&) const {}
std::vector<Pedestrian> Visitors::pedestrians() const { return {}; }
const std::vector<Viewing>& Visitors::viewings() const { return parts_->viewings; }

}  // namespace wardsim
