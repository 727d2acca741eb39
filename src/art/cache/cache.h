// Art that is slow to make, kept on disk under a key made from everything that shaped it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "art/cache/packing.h"
#include "base/hash.h"
#include "base/paths.h"

namespace wardsim {

/// A key from anything that pack() takes. Pass the maker's kSourceHash (see CMakeLists.txt) with its inputs.
/// A struct with padding must list its fields, or the padding is hashed too.
template <class... Inputs>
std::uint64_t content_key(const Inputs&... inputs) {
  std::string bytes;
  (pack(inputs, bytes), ...);
  return stable_hash(bytes);
}

/// Never fails: a missing, damaged or read-only cache only costs time. Any number of threads and programs
/// may share one folder.
class ArtCache {
 public:
  static constexpr std::uintmax_t kUsualLimitBytes = std::uintmax_t{1} << 30;

  /// The user's own, and behind it what the build baked, which is only read.
  ArtCache();
  /// Past `limit_bytes`, the entries used longest ago are removed.
  explicit ArtCache(std::filesystem::path folder, std::uintmax_t limit_bytes = kUsualLimitBytes,
                    std::optional<std::filesystem::path> baked = std::nullopt);

  /// Removes the entries that have been neither made nor used since `time`.
  void forget_before(std::filesystem::file_time_type time) const;

  /// What `make` returned when last called with this kind (a word fit for a file name) and key.
  template <class Make>
  std::invoke_result_t<Make> fetch(std::string_view kind, std::uint64_t key, const Make& make) const {
    std::invoke_result_t<Make> art{};
    if (const std::optional<std::string> stored = load(kind, key)) {
      std::string_view rest = *stored;
      if (unpack(rest, art) && rest.empty()) return art;
    }
    art = make();
    std::string bytes;
    pack(art, bytes);
    store(kind, key, bytes);
    return art;
  }

 private:
  std::optional<std::string> load(std::string_view kind, std::uint64_t key) const;
  void store(std::string_view kind, std::uint64_t key, std::string_view bytes) const;
  void trim() const;

  std::filesystem::path folder_;
  std::uintmax_t limit_bytes_;
  std::optional<std::filesystem::path> baked_;
};

}  // namespace wardsim
