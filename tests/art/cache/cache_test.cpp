#include "art/cache/cache.h"

#include <chrono>
#include <vector>

#include "base/files.h"
#include "base/random.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

struct Sketch {
  std::string title;
  std::vector<std::vector<float>> strokes;

  bool operator==(const Sketch&) const = default;
  static auto fields(auto& self) { return std::tie(self.title, self.strokes); }
};

/// Counts how often it has to draw.
struct Sketcher {
  int drawn = 0;

  void fetch(const ArtCache& cache, std::uint64_t key) {
    const Sketch wanted{"bed", {{1, 2, 3}, {}, {static_cast<float>(key)}}};
    CHECK(cache.fetch("sketch", key, [&] {
      ++drawn;
      return Sketch(wanted);
    }) == wanted);
  }
};

std::filesystem::path only_entry(const Scratch& scratch) {
  return std::filesystem::directory_iterator(scratch.path())->path();
}

TEST_CASE("art is made once for each key") {
  const Scratch scratch;
  Sketcher sketcher;
  for (const std::uint64_t key : {1, 2, 1, 2}) sketcher.fetch(ArtCache(scratch.path()), key);
  CHECK(sketcher.drawn == 2);
}

TEST_CASE("baked art is read where it lies, and made again in the user's cache if it is damaged") {
  const Scratch baked;
  const Scratch own;
  Sketcher sketcher;
  sketcher.fetch(ArtCache(baked.path()), 1);
  const ArtCache cache(own.path(), ArtCache::kUsualLimitBytes, baked.path());
  sketcher.fetch(cache, 1);
  CHECK(sketcher.drawn == 1);
  CHECK(std::filesystem::is_empty(own.path()));

  REQUIRE(write_file(only_entry(baked), "damaged"));
  sketcher.fetch(cache, 1);
  sketcher.fetch(cache, 1);
  CHECK(sketcher.drawn == 2);
  CHECK(read_file(only_entry(baked)) == "damaged");
}

TEST_CASE("only the entries that went unused are forgotten") {
  const Scratch scratch;
  const ArtCache cache(scratch.path());
  Sketcher sketcher;
  for (const std::uint64_t key : {1, 2}) sketcher.fetch(cache, key);
  scratch.write("notes.txt", "kept");
  const auto now = std::filesystem::file_time_type::clock::now();
  for (const auto& entry : std::filesystem::directory_iterator(scratch.path()))
    std::filesystem::last_write_time(entry, now - std::chrono::hours(2));
  sketcher.fetch(cache, 1);
  cache.forget_before(now - std::chrono::hours(1));

  sketcher.fetch(cache, 1);
  CHECK(sketcher.drawn == 2);
  sketcher.fetch(cache, 2);
  CHECK(sketcher.drawn == 3);
  CHECK(std::filesystem::exists(scratch.path("notes.txt")));
}

TEST_CASE("an entry that is altered or cut short anywhere is made again") {
  const Scratch scratch;
  const ArtCache cache(scratch.path());
  Sketcher sketcher;
  sketcher.fetch(cache, 1);
  Random random(1);
  for (int damages = 1; damages <= 40; ++damages) {
    std::string bytes = *read_file(only_entry(scratch));
    const std::size_t at = random.below(bytes.size());
    if (damages % 2 == 0) {
      bytes.resize(at);
    } else {
      bytes[at] = static_cast<char>(bytes[at] + 1);
    }
    REQUIRE(write_file(only_entry(scratch), bytes));
    sketcher.fetch(cache, 1);
    REQUIRE(sketcher.drawn == damages + 1);
  }
}

TEST_CASE("a cache that cannot be written only costs time") {
  const Scratch scratch;
  const ArtCache cache(scratch.write("a file", "") / "cache");
  Sketcher sketcher;
  sketcher.fetch(cache, 1);
  sketcher.fetch(cache, 1);
  CHECK(sketcher.drawn == 2);
}

TEST_CASE("a full cache drops the entry used longest ago") {
  const Scratch scratch;
  Sketcher sketcher;
  sketcher.fetch(ArtCache(scratch.path()), 1);
  const std::filesystem::path old = only_entry(scratch);
  std::filesystem::last_write_time(old, std::filesystem::last_write_time(old) - std::chrono::hours(1));
  const ArtCache cache(scratch.path(), std::filesystem::file_size(old));
  sketcher.fetch(cache, 2);
  sketcher.fetch(cache, 2);
  CHECK(sketcher.drawn == 2);
  CHECK_FALSE(std::filesystem::exists(old));
}

TEST_CASE("keys tell apart inputs that only differ in where they split") {
  CHECK(content_key(std::string("ab"), std::string("c")) != content_key(std::string("a"), std::string("bc")));
}

}  // namespace
}  // namespace wardsim
