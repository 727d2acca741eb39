#include <cmath>
#include <numeric>

#include "base/files.h"
#include "base/paths.h"
#include "campaign.h"
#include "model/cleaning/equipment.h"
#include "model/cleaning/matrix_file.h"
#include "model/cleaning/strokes_file.h"
#include "sim/cleaning/film.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("equipment") {
  const auto read = [](const std::filesystem::path& file) {
    for (const cleaning::Component& component : require(cleaning::read_equipment(file)).components)
      REQUIRE(cleaning::Film(component).coverage() == 0);
  };
  run_campaign(Scratch().path("equipment.xml"),
               {{require(read_file(shipped_path("docs/examples/commode.xml")))}, read});
}

TEST_CASE("pairwise matrices") {
  const auto read = [](const std::filesystem::path& file) {
    const cleaning::Priorities found = require(cleaning::weigh_file(file)).priorities;
    REQUIRE(std::accumulate(found.weights.begin(), found.weights.end(), 0.0) == Approx(1));
    REQUIRE(std::isfinite(found.consistency_ratio));
  };
  run_campaign(Scratch().path("matrix.csv"),
               {{"1,3,5\n1/3,1,2\n0.2,1/2,1\n", ";a;b\na;1;4\nb;0,25;1\n"}, read});
}

TEST_CASE("strokes") {
  const auto read = [](const std::filesystem::path& file) {
    for (const cleaning::ToolPose& pose : require(cleaning::read_strokes(Sheet(file))))
      REQUIRE(glm::length(pose.ray.direction) == Approx(1).margin(1e-3));
  };
  run_campaign(
      Scratch().path("strokes.csv"),
      {{"time_s,tool,x_m,y_m,z_m,dx,dy,dz\n0,spray,1,1.2,-2,0,0,-1\n0.5,spray,1.1,1.2,-2,0.1,0,-1\n1,none\n"},
       read});
}

}  // namespace wardsim
