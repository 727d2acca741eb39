// A drill's figures, as JSON and for a terminal.
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/csv.h"
#include "base/text.h"
#include "training/class_report/figures.h"
#include "training/drill_report/drill_files.h"
#include "training/drill_report/sections.h"
#include "training/drill_report/words.h"

namespace wardsim {
namespace {

using DrillJson = nlohmann::ordered_json;

DrillJson rounded_json(std::optional<double> value) {
  return value ? DrillJson(std::round(*value * 1e4) / 1e4) : DrillJson();
}

DrillJson spread_json(const std::optional<RunSpread>& spread) {
  if (!spread) return {};
  return {{"min", rounded_json(spread->least)},     {"p05", rounded_json(spread->p05)},
          {"median", rounded_json(spread->median)}, {"p95", rounded_json(spread->p95)},
          {"max", rounded_json(spread->most)},      {"mean", rounded_json(spread->mean)},
          {"sd", rounded_json(spread->deviation)}};
}

DrillJson outcome_json(const DrillRuns& all, const DrillFindings& findings) {
  DrillJson exits = DrillJson::object();
  for (const ExitId exit : findings.exits.ids())
    exits[all.drill().exits[exit].name] = rounded_json(findings.exits[exit].people);
  return {{"crowding", all.trial.costs.crowding},
          {"hazards", all.trial.costs.hazards},
          {"out", rounded_json(findings.mean(&RunTally::out))},
          {"trapped", rounded_json(findings.mean(&RunTally::trapped))},
          {"inside", rounded_json(findings.mean(&RunTally::inside))},
          {"exposed", rounded_json(findings.mean(&RunTally::exposed))},
          {"alarm_s", spread_json(findings.alarm_s)},
          {"last_out_s", spread_json(findings.last_out_s)},
          {"evacuation_s", spread_json(findings.evacuation_s)},
          {"exits", exits}};
}

template <class Rows, class Convert>
DrillJson json_list(const Rows& rows, const Convert& convert) {
  DrillJson list = DrillJson::array();
  for (const auto& row : rows) list.push_back(convert(row));
  return list;
}

void add_places_json(DrillJson& json, const DrillDossier& dossier) {
  const Drill& drill = dossier.drill;
  json["left_behind"] = json_list(dossier.findings.left_behind, [&](const LeftBehind& left) -> DrillJson {
    return {{"agent", drill.people[left.first.person.index()].name},
            {"place", place_text(drill, left.first.place)},
            {"trapped_runs", left.trapped_runs},
            {"inside_runs", left.inside_runs}};
  });
  json["bottlenecks"] = json_list(dossier.bottlenecks, [&](const Bottleneck& bottleneck) -> DrillJson {
    return {{"place", passage_text(drill, bottleneck.place)},
            {"x_m", rounded_json(bottleneck.place.x)},
            {"y_m", rounded_json(bottleneck.place.y)},
            {"held_s", rounded_json(bottleneck.held_s)}};
  });
  json["covered_share"] = rounded_json(dossier.cover.share);
  json["uncovered"] = json_list(dossier.cover.blind, [&](const BlindRoom& blind) -> DrillJson {
    return {{"room", drill.ward().rooms[blind.room].name},
            {"uncovered_m2", rounded_json(blind.uncovered_m2)},
            {"area_m2", rounded_json(blind.area_m2)}};
  });
  json["stale"] = json_list(dossier.findings.stale, [&](const StaleSpell& spell) -> DrillJson {
    return {{"sensor", drill.sensors[spell.sensor].name},
            {"from_s", rounded_json(spell.from_s)},
            {"until_s", rounded_json(spell.until_s)}};
  });
}

std::string outcome_lines(const DrillRuns& all) {
  const DrillFindings findings(all);
  const auto mean = [&](int RunTally::* count) { return csv_number(findings.mean(count), 2); };
  std::string text =
      fmt::format("With {}: {} out, {} trapped, {} still inside\n", costs_text(all.trial.costs),
                  mean(&RunTally::out), mean(&RunTally::trapped), mean(&RunTally::inside));
  text += findings.alarm_s ? fmt::format("  First alarm at {:.1f} s\n", findings.alarm_s->median)
                           : "  No alarm sounded\n";
  if (const std::optional<RunSpread>& time = findings.evacuation_s) {
    text += fmt::format("  Last out at {:.1f} s, {:.1f} s after the first warning",
                        findings.last_out_s->median, time->median);
    text +=
        all.runs.size() > 1 ? fmt::format(" (medians; {:.1f} to {:.1f} s)\n", time->least, time->most) : "\n";
  }
  std::vector<std::string> exits;
  for (const ExitId exit : findings.exits.ids())
    exits.push_back(fmt::format("{} {}", one_line(all.drill().exits[exit].name),
                                csv_number(findings.exits[exit].people, 1)));
  if (!findings.stale.empty())
    text += fmt::format("  {} of stale readings\n", count_text(findings.stale.size(), "spell"));
  return text + fmt::format("  Exits: {}\n", fmt::join(exits, ", "));
}

}  // namespace

std::string drill_summary_json(const DrillDossier& dossier) {
  DrillJson json{{"version", 1},
                 {"title", dossier.drill.title},
                 {"note", kDrillCaveat},
                 {"seed", dossier.all.trial.seed},
                 {"runs", dossier.all.runs.size()},
                 {"people", dossier.drill.people.size()},
                 {"sensors", dossier.drill.sensors.size()}};
  json.update(outcome_json(dossier.all, dossier.findings));
  add_places_json(json, dossier);
  json["alternatives"] = json_list(
      dossier.alternatives, [](const DrillRuns& other) { return outcome_json(other, DrillFindings(other)); });
  return json.dump(2, ' ', false, DrillJson::error_handler_t::replace) + '\n';
}

std::string drill_summary_text(const DrillRuns& all, std::span<const DrillRuns> alternatives) {
  const std::size_t people = all.drill().people.size();
  std::string text =
      fmt::format("{}: {} {}, {} from seed {}\n", one_line(all.drill().title), people,
                  people == 1 ? "person" : "people", count_text(all.runs.size(), "run"), all.trial.seed);
  text += outcome_lines(all);
  for (const DrillRuns& other : alternatives) text += outcome_lines(other);
  return text;
}

}  // namespace wardsim
