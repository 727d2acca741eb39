// Whose germs a worker's hands carry, from the touches that the rules judge. It illustrates why the moments
// fall where they do: every touch transfers, every rub clears, and nothing grows, dies or infects.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/hygiene/touch.h"

namespace wardsim {

/// A patient's flora is named by their zone. This is that of everything outside the zones.
constexpr std::string_view kWardFlora;

struct CarriedFlora {
  std::string flora;
  bool is_trace = false;  ///< It got from skin to glove, or back, as gloves went on or came off.

  bool operator==(const CarriedFlora&) const = default;
};

/// What one touch did.
struct FloraTransfer {
  std::vector<CarriedFlora> carried;  ///< On the hands or gloves afterwards, in the order picked up.
  bool gloved = false;
  std::vector<std::string> left;  ///< On what was touched, other than its own.
};

/// One for each of `touches`, which may mix workers and must be in order of time.
std::vector<FloraTransfer> trace_flora(std::span<const Touch> touches);

/// Whether the touch brought one patient's flora into another's zone.
bool crosses_beds(const Touch& touch, const FloraTransfer& transfer);

}  // namespace wardsim
