#include "training/reports/replay.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/files.h"
#include "model/floor/wkt.h"
#include "sim/director/adjustment_log.h"
#include "sim/hygiene/hygiene_files.h"
#include "training/reports/shift_record.h"

namespace wardsim {
namespace {

/// Time enough to come on to the ward and reach the first door.
constexpr double kApproachS = 120;
/// With no log, the run lasts until the last visitor has left, or this much longer than the scenario.
constexpr double kLongestAudienceS = 12 * 3600;

Period whole_period(const Stage& stage) {
  if (stage.log.visits.empty()) return {0, stage.scenario.duration_s};
  return {stage.log.start_s(), stage.log.end_s()};
}

Period period_asked_for(const Stage& stage, const ReplayOptions& options) {
  const Period whole = whole_period(stage);
  const double first_s = options.start_s.value_or(whole.start_s);
  const bool leads_in = !options.start_s && !stage.log.visits.empty();
  return {first_s - (leads_in ? kApproachS : 0),
          options.duration_s ? first_s + *options.duration_s : whole.end_s};
}

void write_tracks(const World& world, OutputFile& file) {
  for (const Walking& person : world.walking()) {
    const Agent& agent = world.agents()[person.agent];
    file.write(fmt::format(
        "{},{},{},{:.4f},{:.4f},{:.2f},{:.3f},{}\n", csv_number(to_seconds(world.now()), 4),
        csv_text(agent.name), name_of(agent.role), person.placement.position.x, person.placement.position.y,
        glm::degrees(wrap_angle(person.placement.heading_rad)), person.speed_mps, name_of(person.state)));
  }
}

/// Calls `look` at each multiple of `interval_s` in the period at which anyone may be on foot.
template <class Look>
void run_through(World& world, const Period& period, double interval_s, const Look& look) {
  for (double count = std::ceil(period.start_s / interval_s); count * interval_s <= period.end_s; ++count) {
    world.run_until(to_ticks(count * interval_s));
    look();
    if (world.finished()) return;
    count = std::max(count, std::floor(to_seconds(world.next_activity() - 1) / interval_s) - 1);
  }
}

}  // namespace

Result<std::string> replay_to_folder(const std::shared_ptr<const Stage>& stage, const ReplayOptions& options,
                                     const std::filesystem::path& folder, const Progress& progress) {
  return attempt([&] {
    // The small files go first, so that a folder that cannot be written is refused at once.
    require(write_file(folder / "walkable.wkt", floor_to_wkt(stage->ward.floor)));
    require(write_file(folder / "rooms.csv", rooms_csv(*stage)));
    std::optional<OutputFile> tracks;
    if (options.tracks_hz)
      tracks.emplace(folder / "tracks.csv").write("time_s,agent,role,x_m,y_m,heading_deg,speed_mps,state\n");

    const Period whole = whole_period(*stage);
    Period period = period_asked_for(*stage, options);
    const double length_s = std::min(period.end_s, whole.end_s) - period.start_s;

    World world(stage, options.seed, period);
    const double run_on_s = stage->log.visits.empty() ? kLongestAudienceS : 10 * kApproachS;
    const Period watched{period.start_s, period.end_s + (options.duration_s ? 0 : run_on_s)};
    run_through(world, watched, tracks ? 1 / *options.tracks_hz : 10, [&] {
      if (tracks) write_tracks(world, *tracks);
      progress("Simulating",
               static_cast<float>((to_seconds(world.now()) - period.start_s) / std::max(length_s, 1.0)));
    });
    if (!options.duration_s) period.end_s = std::max(to_seconds(world.now()), stage->log.end_s());
    world.run_until(to_ticks(period.end_s + kSettlingS));
    progress("Simulating", 1);

    ShiftRecord record = record_shift(*stage, world, period);
    require(write_file(folder / "summary.json", summary_json(*stage, record, options.seed)));
    // Without roles the file is exactly what `moments` makes of the touches.
    for (Opportunity& opportunity : record.opportunities) opportunity.role.reset();
    require(write_file(folder / "opportunities.csv", opportunities_csv(record.opportunities)));
    require(write_file(folder / "touches.csv", touches_csv(record.touches)));
    require(write_file(folder / "crossings.csv", crossings_csv(*stage, record)));
    require(write_file(folder / "visits.csv", visits_csv(*stage, world.agents(), record)));
    require(write_file(folder / "director.csv", adjustments_csv(stage->ward, world.adjustments())));
    require(write_file(folder / "visitors.csv", visitors_csv(*stage, world.agents(), record)));
    if (tracks) require(tracks->commit());
    return summary_text(*stage, record);
  });
}

}  // namespace wardsim
