#include "model/scenario/scenario.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/xml.h"
#include "model/scenario/package.h"

namespace wardsim {
namespace {

constexpr int kDeepestExtension = 8;

std::optional<bool> optional_flag(const XmlElement& element, const char* attribute) {
  return element.has(attribute) ? std::optional(element.flag(attribute)) : std::nullopt;
}

/// XmlElement::number() has too few digits for a seed or a late second.
template <class Number>
Number exact_number(const XmlElement& element, const char* attribute) {
  const std::string text = element.text(attribute);
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
    element.refuse(fmt::format("'{}' is {}, but must be {}", attribute, cited(text),
                               std::is_integral_v<Number> ? "a whole number, 0 or more" : "one number"));
  return value;
}

void read_session_settings(const XmlElement& element, Scenario& scenario) {
  element.allow({"duration", "rules", "pass-mark", "least-opportunities", "start", "seed"});
  if (element.has("start")) scenario.start_s = exact_number<double>(element, "start");
  if (element.has("seed")) scenario.seed = exact_number<std::uint64_t>(element, "seed");
  scenario.duration_s = element.number_in("duration", 1, 4 * 3600, scenario.duration_s);
  scenario.rules = element.choice<Rules>("rules", kRulesNames, scenario.rules);
  // Rounded, so that exactly 9 right of 10 passes a mark of 0.9.
  scenario.pass_mark = std::round(element.number_in("pass-mark", 0, 1, scenario.pass_mark) * 1e4) / 1e4;
  scenario.least_opportunities =
      static_cast<int>(element.number_in("least-opportunities", 1, 1000, scenario.least_opportunities));
}

void read_hygiene_settings(const XmlElement& element, Scenario& scenario) {
  element.allow({"entry", "exit", "hawthorne", "slip-share", "wash-share", "rub-seconds", "wash-seconds"});
  for (auto& by_moment : scenario.compliance)
    for (std::size_t i = 0; i < kWhoMoments; ++i)
      by_moment[i] = element.number_in(i < 2 ? "entry" : "exit", 0, 1, by_moment[i]);
  scenario.hawthorne = element.number_in("hawthorne", 0, 1, scenario.hawthorne);
  scenario.slip_share = element.number_in("slip-share", 0, 1, scenario.slip_share);
  scenario.wash_share = element.number_in("wash-share", 0, 1, scenario.wash_share);
  scenario.rub_s = element.number_in("rub-seconds", 4, 30, scenario.rub_s);
  scenario.wash_s = element.number_in("wash-seconds", 20, 60, scenario.wash_s);
}

void read_care_settings(const XmlElement& element, Scenario& scenario) {
  element.allow({"most-tasks", "isolation-rooms"}, {"activity"});
  scenario.most_tasks = static_cast<int>(element.number_in("most-tasks", 1, 6, scenario.most_tasks));
  scenario.isolation_rooms =
      static_cast<int>(element.number_in("isolation-rooms", 0, 1000, scenario.isolation_rooms));
  if (!element.children().empty()) scenario.care.clear();
  for (const XmlElement& share : element.children()) {
    share.allow({"id", "weight"});
    scenario.care.push_back({reference(share, "id"), share.number_in("weight", 0, 1000, 1)});
  }
}

ScriptedVisit read_scripted_visit(const XmlElement& element) {
  element.allow({"worker", "role", "room", "at", "stay", "cleans-after"}, {"task"});
  ScriptedVisit visit{.worker = element.text("worker"),
                      .role = element.choice<Role>("role", kJobRoleNames, Role::Nurse),
                      .room = reference(element, "room"),
                      .enter_s = element.number_in("at", 0, 86400),
                      .stay_s = element.number_in("stay", 2, 3600),
                      .cleans_after = optional_flag(element, "cleans-after")};
  for (const XmlElement& task : element.children()) {
    task.allow({"activity", "bed", "cleans-before"});
    visit.tasks.push_back({reference(task, "activity"),
                           static_cast<std::size_t>(task.number_in("bed", 1, 26, 1)) - 1,
                           optional_flag(task, "cleans-before")});
  }
  return visit;
}

Scenario plain_scenario() {
  Scenario scenario{.ward = shipped_path("assets/wards/default.xml")};
  for (const char* kind : {"bed", "cabinet", "overbed-table", "iv-pole", "monitor", "computer"})
    scenario.zone_kinds.push_back({kind});
  for (const char* activity : {"pulse", "handshake", "injection", "typing"})
    scenario.care.push_back({{activity}});
  scenario.care.push_back({{"footboard"}, 0});
  return scenario;
}

void read_named_files(const XmlElement& root, Scenario& scenario) {
  if (const auto element = root.child("ward")) {
    element->allow({"file"});
    scenario.ward = find_named_file(*element, "file");
    scenario.rooms.clear();
  }
  for (const XmlElement& element : root.children("content")) {
    element.allow({"folder"});
    const std::filesystem::path& folder = scenario.content.emplace_back(find_named_file(element, "folder"));
    if (files_in(folder / "clips", ".xml").empty() && files_in(folder / "activities", ".xml").empty())
      element.refuse("this folder needs a folder clips or activities, with .xml files in it");
  }
  if (const auto element = root.child("log")) {
    constexpr std::array<std::string_view, 2> kOrders{"dmy", "mdy"};
    element->allow({"file", "date-order", "skip-bad-rows"});
    scenario.log = find_named_file(*element, "file");
    scenario.log_options = {.skip_bad_rows = element->flag("skip-bad-rows")};
    if (element->has("date-order"))
      scenario.log_options.date_order = element->choice<DateOrder>("date-order", kOrders);
    scenario.script.clear();
    scenario.start_s.reset();
  }
}

/// All but what it says of other files.
void read_over(const XmlElement& root, Scenario& scenario) {
  root.allow({"version", "title", "extends"},
             {"description", "ward", "log", "rooms", "script", "session", "hygiene", "compliance",
              "patient-zone", "care", "life", "visitors", "teaching", "director", "content"});
  if (const auto element = root.child("description")) scenario.description = element->content();
  if (const auto element = root.child("rooms")) scenario.rooms = read_room_choices(*element);
  if (const auto element = root.child("script")) {
    element->allow({}, {"visit"});
    scenario.script.clear();
    for (const XmlElement& visit : element->children()) scenario.script.push_back(read_scripted_visit(visit));
    std::ranges::stable_sort(scenario.script, {}, &ScriptedVisit::enter_s);
  }
  if (const auto element = root.child("teaching")) read_teaching(*element, scenario);
  if (const auto element = root.child("session")) read_session_settings(*element, scenario);
  if (const auto element = root.child("hygiene")) read_hygiene_settings(*element, scenario);
  if (const auto element = root.child("compliance")) read_compliance(*element, scenario.compliance);
  if (const auto element = root.child("patient-zone")) {
    element->allow({"includes"});
    scenario.zone_kinds = references(*element, "includes");
  }
  if (const auto element = root.child("care")) read_care_settings(*element, scenario);
  if (const auto element = root.child("life")) read_life(*element, scenario.life);
  if (const auto element = root.child("visitors")) read_visiting(*element, scenario.visiting);
  if (const auto element = root.child("director")) read_direction(*element, scenario.direction);
}

Scenario read_assignment(const std::filesystem::path& path) {
  const UnpackedAssignment files = require(unpack_assignment(path));
  Scenario scenario = plain_scenario();
  for (const std::filesystem::path& base : files.bases)
    read_over(XmlFile(base, "scenario", 1).root(), scenario);
  // Whether these are fixed is for the instructor's choices alone to say.
  scenario.start_s.reset();
  scenario.seed.reset();
  const XmlFile choices(files.choices, "scenario", 1);
  read_over(choices.root(), scenario);
  scenario.file = path;
  scenario.sources = files.bases;
  scenario.title = choices.root().text("title", path.stem().string());
  scenario.ward = files.ward;
  scenario.log = files.log;
  scenario.content = files.content;
  return scenario;
}

Scenario read_extended(const std::filesystem::path& path, int depth) {
  if (is_packed(path)) return read_assignment(path);
  const XmlFile file(path, "scenario", 1);
  const XmlElement root = file.root();
  if (depth == kDeepestExtension) root.refuse("scenarios extend each other in a circle, or more than 8 deep");
  Scenario scenario =
      root.has("extends") ? read_extended(find_named_file(root, "extends"), depth + 1) : plain_scenario();
  scenario.file = path;
  scenario.sources.push_back(path);
  scenario.title = root.text("title", path.stem().string());
  read_named_files(root, scenario);
  read_over(root, scenario);
  return scenario;
}

}  // namespace

Result<Scenario> read_scenario(const std::filesystem::path& path) {
  return attempt([&] { return read_extended(path, 0); });
}

}  // namespace wardsim
