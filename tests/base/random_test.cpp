#include "base/random.h"

#include "base/hash.h"
#include "support/catch.h"

namespace wardsim {

TEST_CASE("the stable hash gives the published FNV-1a values") {
  CHECK(stable_hash("a") == 0xaf63dc4c8601ec8c);
  CHECK(stable_hash("bar", stable_hash("foo")) == 0x85944171f73967e8);
}

TEST_CASE("streams with neighbouring indices are independent and even") {
  constexpr int kStreams = 20000;
  int heads = 0;
  int agreements = 0;
  for (int i = 0; i < kStreams; ++i) {
    const bool head = Random(1, "coin", i).chance(0.5);
    heads += head ? 1 : 0;
    agreements += head == Random(1, "coin", i + 1).chance(0.5) ? 1 : 0;
  }
  // Four standard deviations.
  CHECK(heads == Approx(kStreams / 2).margin(283));
  CHECK(agreements == Approx(kStreams / 2).margin(283));
}

}  // namespace wardsim
