#include <algorithm>
#include <memory>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "base/platform.h"
#include "sim/crowd/crowd_job.h"

namespace wardsim {

void add_crowd_command(CLI::App& app) {
  constexpr double kLongestRunS = 7 * 86'400;
  const auto job = std::make_shared<CrowdJob>();
  job->threads = std::min(usable_cores(), 16U);
  CLI::App* command = app.add_subcommand("crowd", "Runs the walking model alone, on any floor");
  command->footer(
      "The people file has the columns agent,x_m,y_m,goal_x_m,goal_y_m,speed_mps,start_s and perhaps "
      "radius_m.\n"
      "Each person stands there from time 0, sets off at start_s, and leaves within 0.5 m of the goal.\n"
      "The folder gets arrivals.csv, walkable.wkt and trajectories.svg.\n\n"
      "Example:\n  wardsim crowd --area docs/examples/clinic.wkt --people docs/examples/clinic.csv --out "
      "clinic --tracks 10");
  command->add_option("--area", job->area, "The floor, as WKT in metres")->required()->type_name("FILE");
  command->add_option("--people", job->people, "Who walks where, as CSV")->required()->type_name("FILE");
  command->add_option("--out", job->folder, "The folder to write to")->required()->type_name("FOLDER");
  command
      ->add_option("--duration", job->duration_s,
                   "Stop after this many seconds, even if some are still walking")
      ->check(number_from(0, kLongestRunS));
  command->add_option("--tracks", job->tracks_hz, "Also write tracks.csv, this many times a second")
      ->check(number_from(0.001, 120));
  command->add_option("--threads", job->threads, "For large crowds; the results do not depend on it")
      ->check(CLI::Range(1, 64));

  command->callback([job] {
    const CrowdReport report = require(run_crowd_job(*job, console_progress()));
    print_warnings(report.warnings);
    print_result(report.summary);
  });
}

}  // namespace wardsim
