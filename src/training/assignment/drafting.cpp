#include "training/assignment/drafting.h"

#include <memory>
#include <utility>

#include <fmt/core.h>

#include "base/files.h"
#include "base/hash.h"
#include "base/paths.h"
#include "model/layout/generator.h"

namespace wardsim {
namespace {

/// Stands in for the new one that each student would get.
constexpr std::uint64_t kPreviewSeed = 1;

Result<Stage> restaged(Scenario scenario, SensorLog log, const std::filesystem::path& log_file) {
  scenario.rooms.clear();
  return make_stage(std::move(scenario), std::move(log), log_file).map([](const auto& stage) {
    return *stage;
  });
}

}  // namespace

Result<Stage> open_draft(const SessionOptions& options) {
  return attempt([&] {
    // Not load_stage(), which would settle the objective "weakest" by the instructor's own records.
    Stage draft = *require(stage_for(require(scenario_for(options)), options));
    if (draft.log_file == draft.scenario.file)
      throw Refusal(
          {draft.scenario.file.string(), 0, "this scenario plays no log, so it cannot be set up here"});
    return draft;
  });
}

Result<Stage> with_log(const Stage& draft, const std::filesystem::path& log, const LogOptions& options) {
  return read_sensor_log(log, options).and_then([&](SensorLog&& read) {
    Scenario scenario = draft.scenario;
    scenario.log = log;
    scenario.log_options = options;
    if (scenario.start_s)
      scenario.start_s = busy_start_s(read, scenario.duration_s, scenario.seed.value_or(kPreviewSeed));
    return restaged(std::move(scenario), std::move(read), log);
  });
}

Result<Stage> with_ward(const Stage& draft, const std::filesystem::path& ward) {
  Scenario scenario = draft.scenario;
  scenario.ward = ward;
  return restaged(std::move(scenario), draft.log, draft.log_file);
}

Result<Stage> with_fitted_ward(const Stage& draft) {
  return attempt([&] {
    const std::string xml = require(generate_ward(draft.log));
    const std::string name = fmt::format("wards/{:016x}/fitted.xml", stable_hash(xml));
    const std::filesystem::path file =
        write_file(cache_folder() / name, xml) ? cache_folder() / name : data_folder() / name;
    if (file != cache_folder() / name) require(write_file(file, xml));
    return require(with_ward(draft, file));
  });
}

void change_mode(Scenario& scenario, const Scenario& opened, Mode mode) {
  if (scenario.teaching.mode == Mode::Safety) scenario.life = opened.life;
  scenario.teaching = opened.teaching;
  scenario.duration_s = opened.duration_s;
  scenario.pass_mark = opened.pass_mark;
  scenario.least_opportunities = opened.least_opportunities;
  scenario.visiting = opened.visiting;
  adopt_mode(scenario, mode);
}

Period period_of(const Stage& draft) {
  const Scenario& scenario = draft.scenario;
  const double start_s =
      scenario.start_s ? *scenario.start_s
                       : busy_start_s(draft.log, scenario.duration_s, scenario.seed.value_or(kPreviewSeed));
  return {start_s, start_s + scenario.duration_s};
}

SessionSetup setup_of(const Stage& draft) {
  return {std::make_shared<const Stage>(draft), draft.scenario.seed.value_or(kPreviewSeed), period_of(draft)};
}

std::vector<ShippedWard> shipped_wards() {
  std::vector<ShippedWard> wards;
  for (const std::filesystem::path& file : files_in(shipped_path("assets/wards"), ".xml"))
    if (const Result<Ward> ward = read_ward(file); ward && !ward->zones.empty())
      wards.push_back({file, ward->name});
  return wards;
}

}  // namespace wardsim
