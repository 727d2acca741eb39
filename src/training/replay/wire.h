// Values to compact bytes and back, the same on every machine. The two classes mirror each other, so that one
// function can describe a format for both.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/id.h"
#include "base/names.h"
#include "training/replay/track.h"

namespace wardsim::replay {

[[noreturn]] void refuse_damaged(std::string_view cause);

class WireWriter {
 public:
  void whole(std::int64_t value);
  void real(double value);
  void text(std::string_view value);
  void track(const Track& value);
  void id(auto value) { whole(value.index()); }

  template <class Enum>
  void choice(Enum value, std::span<const std::string_view> names, Enum /*if_gone*/) {
    text(names[static_cast<std::size_t>(value)]);
  }
  void maybe(const auto& value, const auto& transfer) {
    whole(value ? 1 : 0);
    if (value) transfer(*value);
  }
  void list(const auto& values, const auto& transfer) {
    whole(std::ssize(values));
    for (const auto& value : values) transfer(value);
  }

  /// All that was written, as a zlib stream, which carries a checksum.
  std::string deflated() const;

 private:
  std::string bytes_;
};

/// Throws a Refusal at the first thing that cannot be right.
class WireReader {
 public:
  explicit WireReader(std::string_view deflated);

  template <class Integer>
  void whole(Integer& value) {
    value = static_cast<Integer>(next());
  }
  template <class Real>
  void real(Real& value) {
    value = static_cast<Real>(next_real());
  }
  void text(std::string& value);
  /// Passes over fields that this release does not know.
  void track(Track& value);
  template <class Tag>
  void id(Id<Tag>& value) {
    value = Id<Tag>(next());
  }

  template <class Enum>
  void choice(Enum& value, std::span<const std::string_view> names, Enum if_gone) {
    std::string name;
    text(name);
    value = value_named<Enum>(names, name).value_or(if_gone);
  }
  void maybe(auto& value, const auto& transfer) {
    if (next() != 0) transfer(value.emplace());
  }
  template <class Value>
  void list(std::vector<Value>& values, const auto& transfer) {
    values.assign(next_count(sizeof(Value)), {});
    for (Value& value : values) transfer(value);
  }
  template <class Key, class Value>
  void list(Table<Key, Value>& values, const auto& transfer) {
    values = Table<Key, Value>(next_count(sizeof(Value)));
    for (Value& value : values) transfer(value);
  }

  bool at_end() const { return read_ == bytes_.size(); }

 private:
  std::int64_t next();
  double next_real();
  /// Of things that each take a byte or more here, and `size` in memory.
  std::size_t next_count(std::size_t size);
  Channel next_channel();

  std::string bytes_;
  std::size_t read_ = 0;
  std::size_t allotted_ = 0;
};

}  // namespace wardsim::replay
