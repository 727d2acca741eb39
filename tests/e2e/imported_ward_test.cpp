#include <memory>

#include <stb_image.h>

#include "base/files.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

/// One slanting room, off a short corridor.
constexpr std::string_view kSlantingPlan = R"plan(wkt,layer,label
"POLYGON ((0 0, 4.8 3.6, 6 2, 1.2 -1.6))",rooms,Corridor
"POLYGON ((0 0, 3.2 2.4, 0.8 5.6, -2.8 3.6))",rooms,R1
"LINESTRING (0.24 0.18, 1.36 1.02)",doors,
"POINT (5.4 2.8)",exits,
)plan";

constexpr std::string_view kMagentaPyramid =
    "v 0 0 0 1 0 1\nv 0 0 0.5 1 0 1\nv 0.5 0 0.5 1 0 1\nv 0.5 0 0 1 0 1\nv 0.25 1 0.25 1 0 1\n"
    "f 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n";

struct PixelCounts {
  int magenta = 0;
  int oak = 0;
};

PixelCounts count_colours(const TinyInstall& install, const std::string& view) {
  const std::filesystem::path file = install.path("shot.png");
  const Outcome outcome = run_command(
      {install.program(), "shot", "--view", view, "--at", "108", "--size", "320x200", "--out", file});
  INFO(outcome.err);
  REQUIRE(outcome.exit_code == 0);
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(stbi_load(file.c_str(), &width, &height, nullptr, 3),
                                                        stbi_image_free);
  REQUIRE(bytes);
  PixelCounts counts;
  for (const stbi_uc* rgb = bytes.get(); rgb < bytes.get() + 3 * width * height; rgb += 3) {
    counts.magenta += rgb[0] > rgb[1] + 90 && rgb[2] > rgb[1] + 90 ? 1 : 0;
    counts.oak += rgb[0] > rgb[1] + 10 && rgb[1] > rgb[2] + 15 ? 1 : 0;
  }
  return counts;
}

}  // namespace

TEST_CASE("an imported plan is drawn, and so is a model that is put in it") {
  const TinyInstall install;
  require(write_file(install.path("plan.csv"), kSlantingPlan));
  require(write_file(install.path("pyramid.obj"), kMagentaPyramid));
  REQUIRE(run_wardsim({"ward", "import", install.path("plan.csv"), "--out", install.path("ward.xml")})
              .exit_code == 0);
  // The bed's headwall is oak.
  CHECK(count_colours(install, "room:R1").oak > 1500);
  CHECK(count_colours(install, "top").magenta == 0);

  std::string ward = require(read_file(install.path("ward.xml")));
  ward.insert(ward.find("</area>"), "<prop file='pyramid.obj' at='1.2 -0.9' turn='37'/>");
  require(write_file(install.path("ward.xml"), ward));
  CHECK(count_colours(install, "top").magenta > 40);
}

}  // namespace wardsim
