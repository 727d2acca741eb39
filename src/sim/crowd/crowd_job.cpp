#include "sim/crowd/crowd_job.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "base/csv.h"
#include "base/files.h"
#include "base/text.h"
#include "model/floor/wkt.h"
#include "sim/crowd/people_file.h"
#include "sim/crowd/trails.h"

namespace wardsim {
namespace {

/// Rows fall on exact multiples of the period, between two ticks if need be.
class TrackWriter {
 public:
  TrackWriter(const std::filesystem::path& path, double hz, const MappedFloor& map, const CrowdRun& run)
      : file_(path), hz_(hz), map_(&map), run_(&run), before_(run.people().size()) {
    file_.write("time_s,agent,role,x_m,y_m,heading_deg,speed_mps,state\n");
    for (const CrowdMember& person : run.people()) names_.push_back(csv_text(person.name));
    remember();
  }

  /// Call it before the first tick and after each.
  void catch_up() {
    for (; ticks_to_next_frame() < 1e-6; ++frame_) write_frame(static_cast<float>(1 + ticks_to_next_frame()));
    if (ticks_to_next_frame() < 1.5) remember();
  }

  Status commit() { return file_.commit(); }

 private:
  double ticks_to_next_frame() const {
    return frame_ * kTicksPerSecond / hz_ - static_cast<double>(run_->tick());
  }

  void remember() {
    for (const std::size_t person : run_->present())
      before_[person] = run_->crowd().placement(run_->walker(person));
  }

  void write_frame(float share) {
    const Crowd& crowd = run_->crowd();
    const std::string time = csv_number(frame_ / hz_, 4);
    rows_.clear();
    for (const std::size_t person : run_->present()) {
      const WalkerId walker = run_->walker(person);
      const Placement& before = before_[person];
      const Placement now = crowd.placement(walker);
      const glm::dvec2 position = map_->to_file(before.position + (now.position - before.position) * share);
      const float heading_rad = wrap_angle(mix_angles(before.heading_rad, now.heading_rad, share));
      fmt::format_to(std::back_inserter(rows_), "{},{},person,{:.4f},{:.4f},{:.2f},{:.3f},{}\n", time,
                     names_[person], position.x, position.y, glm::degrees(heading_rad),
                     glm::length(crowd.velocity(walker)), name_of(crowd.state(walker)));
    }
    file_.write(rows_);
  }

  OutputFile file_;
  double hz_;
  const MappedFloor* map_;
  const CrowdRun* run_;
  std::vector<Placement> before_;
  std::vector<std::string> names_;
  std::string rows_;
  double frame_ = 0;
};

std::string arrivals_csv(const CrowdRun& run) {
  std::string text = "agent,arrived_s\n";
  for (std::size_t person = 0; person < run.people().size(); ++person) {
    const std::optional<double> arrived_s = run.arrived_s(person);
    text += csv_text(run.people()[person].name) + "," + (arrived_s ? csv_number(*arrived_s) : "") + "\n";
  }
  return text;
}

CrowdReport report_on(const CrowdRun& run, const MappedFloor& map, const CrowdJob& job) {
  CrowdReport report;
  std::size_t arrived = 0;
  std::size_t without_route = 0;
  double last_s = 0;
  for (std::size_t person = 0; person < run.people().size(); ++person) {
    const CrowdMember& who = run.people()[person];
    const auto warn = [&](const std::string& what) {
      report.warnings.push_back(
          {job.people.string(), who.line, fmt::format("agent {} {}", cited(who.name), what)});
    };
    if (run.arrived_s(person)) {
      ++arrived;
      last_s = std::max(last_s, *run.arrived_s(person));
    } else if (!run.has_route(person)) {
      ++without_route;
      warn(
          fmt::format("has an unreachable goal, and stays at the start: it is off the floor, or no way there "
                      "is {:.2f} m wide",
                      2 * who.radius_m + 0.01f));
    } else if (run.is_blocked()) {
      const glm::dvec2 at = map.to_file(run.crowd().position(run.walker(person)));
      warn(fmt::format("is blocked by other people at ({:.2f} {:.2f})", at.x, at.y));
    }
  }
  report.summary = fmt::format("{} of {} people arrived", arrived, run.people().size());
  if (arrived > 0) report.summary += fmt::format(", the last at {:.1f} s", last_s);
  if (without_route > 0) report.summary += fmt::format("; {} had no route", without_route);
  if (const std::size_t left = run.people().size() - arrived - without_route; left > 0)
    report.summary += fmt::format("; {} had not arrived by {:.1f} s", left, to_seconds(run.tick()));
  report.summary += fmt::format(".\nThe results are in {}\n", job.folder.string());
  return report;
}

bool goes_on(const CrowdRun& run, const CrowdJob& job) {
  return !run.is_over() && (job.duration_s ? run.tick() < to_ticks(*job.duration_s) : !run.is_blocked());
}

float share_done(const CrowdRun& run, const CrowdJob& job) {
  const double by_time = job.duration_s ? to_seconds(run.tick()) / *job.duration_s : 0;
  return static_cast<float>(
      std::max(by_time, 1 - static_cast<double>(run.present().size()) / run.people().size()));
}

}  // namespace

Result<CrowdReport> run_crowd_job(const CrowdJob& job, const Progress& progress) {
  return attempt([&] {
    const MappedFloor map = require(read_floor(job.area));
    CrowdRun run(map.floor, require(read_pedestrians(job.people, map)), {.threads = job.threads});
    require(write_file(job.folder / "walkable.wkt", floor_to_wkt(map.floor, map.origin)));
    std::optional<TrackWriter> tracks;
    if (job.tracks_hz) tracks.emplace(job.folder / "tracks.csv", *job.tracks_hz, map, run).catch_up();
    Trails trails;
    trails.follow(run);
    while (goes_on(run, job)) {
      run.step();
      if (tracks) tracks->catch_up();
      if (run.tick() % 3 == 0) trails.follow(run);
      if (run.tick() % kTicksPerSecond == 0) progress("Walking", share_done(run, job));
    }
    trails.follow(run);
    progress("Walking", 1);
    if (tracks) require(tracks->commit());
    require(write_file(job.folder / "arrivals.csv", arrivals_csv(run)));
    require(write_file(job.folder / "trajectories.svg", trails.svg(map, run)));
    return report_on(run, map, job);
  });
}

}  // namespace wardsim
