// The shape and colour by which each flora is known, in the ward and in the key.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "base/geometry.h"

namespace wardsim {

struct FloraSign {
  Polygon outline;  ///< Within about 1 of the origin, from which every corner can be seen; y is up.
  std::uint32_t rgb = 0;
};

class FloraSigns {
 public:
  /// The ward's flora is a small dot. The first five patients asked about differ in shape, as well as colour.
  const FloraSign& of(std::string_view flora);

 private:
  std::map<std::string, FloraSign, std::less<>> signs_;
  std::size_t patients_ = 0;
};

}  // namespace wardsim
