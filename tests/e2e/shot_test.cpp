#include <cstdlib>
#include <memory>
#include <set>

#include <stb_image.h>

#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

struct Png {
  int width = 0;
  int height = 0;
  std::vector<int> colours;
};

Png read_png(const std::filesystem::path& path) {
  Png png;
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
      stbi_load(path.c_str(), &png.width, &png.height, nullptr, 3), stbi_image_free);
  REQUIRE(bytes);
  for (const stbi_uc* pixel = bytes.get(); std::ssize(png.colours) < png.width * png.height; pixel += 3)
    png.colours.push_back(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
  return png;
}

/// With no display, so that it has to make its own.
Outcome shoot(const TinyInstall& install, std::vector<std::string> flags) {
  flags.insert(flags.begin(),
               {"env", "-u", "DISPLAY", install.program(), "shot", "--out", install.path("shot.png")});
  return run_command(flags);
}

double share_changed(const Png& a, const Png& b) {
  int changed = 0;
  for (std::size_t i = 0; i < a.colours.size(); ++i) changed += a.colours[i] != b.colours[i] ? 1 : 0;
  return static_cast<double>(changed) / a.colours.size();
}

}  // namespace

TEST_CASE("each view gives a picture of its own") {
  const TinyInstall install;
  std::vector<Png> earlier;
  for (const std::string view : {"first-person", "top", "room:r1", "follow:N1", "free:0.5,1.5,1.6,7,2,1.2"}) {
    const Outcome outcome = shoot(install, {"--view", view, "--at", "108", "--size", "321x200"});
    CAPTURE(view, outcome.err);
    REQUIRE(outcome.exit_code == 0);
    const Png png = read_png(install.path("shot.png"));
    REQUIRE(png.width == 321);
    REQUIRE(png.height == 200);
    CHECK(std::set(png.colours.begin(), png.colours.end()).size() > 200);
    for (const Png& other : earlier) CHECK(share_changed(png, other) > 0.5);
    earlier.push_back(png);
  }
}

TEST_CASE("a strip lays its frames side by side, and they move") {
  const TinyInstall install;
  REQUIRE(shoot(install, {"--view", "room:R1", "--at", "104", "--frames", "2", "--every", "3", "--size",
                          "200x200", "--quality", "gpu"})
              .exit_code == 0);
  const Png strip = read_png(install.path("shot.png"));
  REQUIRE(strip.width == 404);
  Png first;
  Png second;
  for (int pixel = 0; pixel < 200 * 200; ++pixel) {
    first.colours.push_back(strip.colours[pixel / 200 * 404 + pixel % 200]);
    second.colours.push_back(strip.colours[pixel / 200 * 404 + pixel % 200 + 204]);
  }
  CHECK(share_changed(first, second) > 0.01);
  CHECK(share_changed(first, second) < 0.6);
}

TEST_CASE("a shot of what is not there says why, and writes nothing") {
  const TinyInstall install;
  const auto refusal = [&](const std::vector<std::string>& flags, int exit_code) {
    const Outcome outcome = shoot(install, flags);
    CHECK(outcome.exit_code == exit_code);
    return outcome.err;
  };
  CHECK_THAT(refusal({"--view", "room:R9"}, 1), Catch::Contains("R9"));
  CHECK_THAT(refusal({"--view", "follow:N9", "--at", "108"}, 1),
             Catch::Contains("N9") && Catch::Contains("N1"));
  CHECK_THAT(refusal({"--log", "nowhere.csv"}, 1), Catch::Contains("nowhere.csv"));
  CHECK_THAT(refusal({"--at", "1e9"}, 1), Catch::Contains("outside this log"));
  CHECK_THAT(refusal({"--view", "side"}, 2), Catch::Contains("room:ID"));
  CHECK_FALSE(std::filesystem::exists(install.path("shot.png")));
}

}  // namespace wardsim
