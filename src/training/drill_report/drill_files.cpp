#include "training/drill_report/drill_files.h"

#include <array>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/files.h"
#include "model/floor/wkt.h"
#include "training/drill_report/findings.h"
#include "training/drill_report/sections.h"

namespace wardsim {
namespace {

std::string csv_time(std::optional<double> time_s) { return time_s ? csv_number(*time_s) : ""; }

std::string people_csv(const DrillRuns& all) {
  const Drill& drill = all.drill();
  std::string csv = "run,agent,aware_s,out_s,exit,seed,role,outcome,moved_s,walked_m,held_s,exposed_s\n";
  for (std::size_t run = 0; run < all.runs.size(); ++run) {
    const DrillResult& result = all.runs[run].result;
    for (const AgentId id : result.people.ids()) {
      const Escape& escape = result.people[id];
      const Participant& person = drill.people[id.index()];
      csv += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}\n", run + 1, csv_text(person.name),
                         csv_time(escape.aware_s), csv_time(escape.out_s),
                         escape.exit ? csv_text(drill.exits[*escape.exit].name) : "", result.seed,
                         name_of(person.role),
                         escape.out_s     ? "out"
                         : escape.trapped ? "trapped"
                                          : "inside",
                         csv_time(escape.moved_s), csv_number(escape.walked_m, 2),
                         csv_number(escape.held_s, 2), csv_number(escape.exposed_s, 2));
    }
  }
  return csv;
}

std::string runs_csv(const DrillRuns& all) {
  std::string csv = "run,seed,alarm_s,last_out_s,evacuation_s,out,trapped,inside,exposed\n";
  for (std::size_t run = 0; run < all.runs.size(); ++run) {
    const DrillResult& result = all.runs[run].result;
    const RunTally tally = tally_of(result);
    csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", run + 1, result.seed, csv_time(result.alarm_s),
                       csv_time(tally.last_out_s), csv_time(tally.evacuation_s), tally.out, tally.trapped,
                       tally.inside, tally.exposed);
  }
  return csv;
}

std::string sensors_csv(const DrillRuns& all) {
  constexpr std::array<std::string_view, 4> kEventNames{"alarm", "clear", "stale", "fresh"};
  std::string csv = "run,time_s,sensor,event,value\n";
  for (std::size_t run = 0; run < all.runs.size(); ++run)
    for (const SensorEvent& event : all.runs[run].result.sensor_events)
      csv += fmt::format("{},{},{},{},{}\n", run + 1, csv_number(event.time_s),
                         csv_text(all.drill().sensors[event.sensor].name),
                         kEventNames[static_cast<std::size_t>(event.kind)], csv_number(event.value));
  return csv;
}

}  // namespace

Status write_drill_floor(const std::filesystem::path& folder, const DrillStage& stage) {
  return write_file(folder / "walkable.wkt", floor_to_wkt(stage.floor));
}

Status write_drill_files(const std::filesystem::path& folder, const DrillRuns& all,
                         std::span<const DrillRuns> alternatives) {
  return attempt([&] {
    const DrillDossier dossier(all, alternatives);
    require(write_drill_floor(folder, *all.trial.stage));
    require(write_file(folder / "people.csv", people_csv(all)));
    require(write_file(folder / "runs.csv", runs_csv(all)));
    require(write_file(folder / "sensors.csv", sensors_csv(all)));
    require(write_file(folder / "tracks.csv", all.tracks.csv()));
    require(write_file(folder / "summary.json", drill_summary_json(dossier)));
    require(write_file(folder / kDrillReportName, drill_report_html(dossier)));
  });
}

}  // namespace wardsim
