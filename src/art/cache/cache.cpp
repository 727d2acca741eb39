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

std::string entry_name(std::string_view kind, std::uint64_t key) {
  return fmt::format("{}-{:016x}{}", kind, key, kEntryExtension);
}

std::optional<std::string> read_entry(const std::filesystem::path& path, std::uint64_t key) {
  Result<std::string> bytes = read_file(path);
  std::uint64_t seal = 0;
  if (!bytes || bytes->size() < sizeof seal) return std::nullopt;
  const std::size_t length = bytes->size() - sizeof seal;
  std::memcpy(&seal, bytes->data() + length, sizeof seal);
  bytes->resize(length);
  if (seal != seal_of(*bytes, key)) return std::nullopt;
  return std::move(*bytes);
}

}  // namespace

ArtCache::ArtCache() : ArtCache(cache_folder(), kUsualLimitBytes, baked_art_folder()) {}

ArtCache::ArtCache(std::filesystem::path folder, std::uintmax_t limit_bytes,
                   std::optional<std::filesystem::path> baked)
    : folder_(std::move(folder)), limit_bytes_(limit_bytes), baked_(std::move(baked)) {}

std::optional<std::string> ArtCache::load(std::string_view kind, std::uint64_t key) const {
  const std::string name = entry_name(kind, key);
  std::optional<std::string> bytes = read_entry(folder_ / name, key);
  if (!bytes) return baked_ ? read_entry(*baked_ / name, key) : std::nullopt;
  std::error_code read_only;
  std::filesystem::last_write_time(folder_ / name, std::filesystem::file_time_type::clock::now(), read_only);
  return bytes;
}

void ArtCache::forget_before(std::filesystem::file_time_type time) const {
  std::error_code error;
  for (const std::filesystem::path& entry : files_in(folder_, kEntryExtension))
    if (std::filesystem::last_write_time(entry, error) < time) std::filesystem::remove(entry, error);
}

void ArtCache::store(std::string_view kind, std::uint64_t key, std::string_view bytes) const {
  std::string seal;
  pack(seal_of(bytes, key), seal);
  OutputFile file(folder_ / entry_name(kind, key));
  file.write(bytes);
  file.write(seal);
  if (file.commit()) trim();
}

void ArtCache::trim() const {
  std::error_code error;
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> entries;
  for (const std::filesystem::path& entry : files_in(folder_, kEntryExtension))
    entries.emplace_back(std::filesystem::last_write_time(entry, error), entry);
  std::ranges::sort(entries, std::greater{});
  std::uintmax_t total_bytes = 0;
  for (const auto& [used, path] : entries) {
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error) total_bytes += size;
    if (total_bytes > limit_bytes_) std::filesystem::remove(path, error);
  }
}

}  // namespace wardsim
