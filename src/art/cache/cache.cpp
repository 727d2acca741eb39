#include "art/cache/cache.h"

#include <algorithm>
#include <bit>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/files.h"

namespace wardsim {
namespace {

constexpr std::string_view kEntryExtension = ".art";

/// Ends every entry, so that one cut short, altered, renamed or in another format is noticed.
std::uint64_t seal_of(std::string_view bytes, std::uint64_t key) {
  std::uint64_t state = stable_hash("wardsim art 1", key);
  // Eight bytes a step: entries run to tens of megabytes.
  for (std::uint64_t word = 0; take_bytes(bytes, &word, sizeof word);)
    state = std::rotl(state ^ word, 29) * 0x9e3779b97f4a7c15;
  return stable_hash(bytes, state);
}

}  // namespace

ArtCache::ArtCache(std::filesystem::path folder, std::uintmax_t limit_bytes)
    : folder_(std::move(folder)), limit_bytes_(limit_bytes) {}

std::filesystem::path ArtCache::path_of(std::string_view kind, std::uint64_t key) const {
  return folder_ / fmt::format("{}-{:016x}{}", kind, key, kEntryExtension);
}

std::optional<std::string> ArtCache::load(std::string_view kind, std::uint64_t key) const {
  const std::filesystem::path path = path_of(kind, key);
  Result<std::string> bytes = read_file(path);
  std::uint64_t seal = 0;
  if (!bytes || bytes->size() < sizeof seal) return std::nullopt;
  const std::size_t length = bytes->size() - sizeof seal;
  std::memcpy(&seal, bytes->data() + length, sizeof seal);
  bytes->resize(length);
  if (seal != seal_of(*bytes, key)) return std::nullopt;
  std::error_code read_only;
  std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), read_only);
  return std::move(*bytes);
}

void ArtCache::store(std::string_view kind, std::uint64_t key, std::string_view bytes) const {
  std::string seal;
  pack(seal_of(bytes, key), seal);
  OutputFile file(path_of(kind, key));
  file.write(bytes);
  file.write(seal);
  if (file.commit()) trim();
}

void ArtCache::trim() const {
  std::error_code error;
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> entries;
  for (std::filesystem::directory_iterator it(folder_, error), end; it != end; it.increment(error))
    if (it->path().extension() == kEntryExtension)
      entries.emplace_back(it->last_write_time(error), it->path());
  std::ranges::sort(entries, std::greater{});
  std::uintmax_t total_bytes = 0;
  for (const auto& [used, path] : entries) {
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error) total_bytes += size;
    if (total_bytes > limit_bytes_) std::filesystem::remove(path, error);
  }
}

}  // namespace wardsim
