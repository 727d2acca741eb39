#include "base/random.h"

#include <cassert>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <random>

#include "base/hash.h"

namespace wardsim {

Random::Random(std::uint64_t seed, std::string_view stream, std::uint64_t index) : state_(seed) {
  state_ = bits() ^ stable_hash(stream);
  state_ = bits() ^ index;
  state_ = bits();
}

std::uint64_t Random::bits() {
  std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

double Random::uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

float Random::between(float low, float high) { return low + (high - low) * static_cast<float>(uniform()); }

std::size_t Random::below(std::size_t count) {
  assert(count > 0);
  return bits() % count;
}

bool Random::chance(double probability) { return uniform() < probability; }

double Random::normal(double mean, double deviation) {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return mean + deviation * radius * std::cos(2 * std::numbers::pi * uniform());
}

std::uint64_t fresh_seed() {
  const char* fixed = std::getenv("WARDSIM_SEED");
  return fixed != nullptr ? std::strtoull(fixed, nullptr, 10) : std::random_device()() % 1'000'000;
}

}  // namespace wardsim
