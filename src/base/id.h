// Typed indices, so that a room's id cannot be passed for an agent's.
#pragma once

#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace wardsim {

/// An index into the Table of one ward, log or world. Absence is std::optional<Id>.
template <class Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint32_t>(index)) {}

  constexpr std::uint32_t index() const { return index_; }
  constexpr auto operator<=>(const Id&) const = default;

 private:
  std::uint32_t index_ = 0;
};

/// A vector that only its own kind of id can index.
template <class Key, class Value>
class Table {
 public:
  Table() = default;
  explicit Table(std::size_t count, const Value& value = {}) : rows_(count, value) {}

  Key add(Value value) {
    rows_.push_back(std::move(value));
    return Key(rows_.size() - 1);
  }

  Value& operator[](Key id) {
    assert(id.index() < rows_.size());
    return rows_[id.index()];
  }
  const Value& operator[](Key id) const {
    assert(id.index() < rows_.size());
    return rows_[id.index()];
  }

  /// Every id, ascending.
  std::vector<Key> ids() const {
    std::vector<Key> all;
    all.reserve(rows_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i) all.emplace_back(i);
    return all;
  }

  std::size_t size() const { return rows_.size(); }
  bool empty() const { return rows_.empty(); }
  auto begin() { return rows_.begin(); }
  auto end() { return rows_.end(); }
  auto begin() const { return rows_.begin(); }
  auto end() const { return rows_.end(); }

 private:
  std::vector<Value> rows_;
};

}  // namespace wardsim
