#include "training/assignment/assignment.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "base/files.h"
#include "base/markup.h"
#include "base/text.h"
#include "base/zip_writer.h"
#include "training/records/hand_in.h"

namespace wardsim {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kXmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

bool has_own_log(const Stage& stage) { return stage.log_file != stage.scenario.file; }

std::string session_xml(const Scenario& scenario) {
  std::string xml =
      fmt::format(R"(<session duration="{}" rules="{}" pass-mark="{}" least-opportunities="{}")",
                  scenario.duration_s, kRulesNames[static_cast<std::size_t>(scenario.rules)],
                  scenario.pass_mark, scenario.least_opportunities);
  if (scenario.start_s) xml += fmt::format(R"( start="{}")", *scenario.start_s);
  if (scenario.seed) xml += fmt::format(R"( seed="{}")", *scenario.seed);
  return xml + "/>\n";
}

std::string rooms_xml(const Stage& stage) {
  std::string xml = "<rooms>\n";
  for (const LoggedRoomId id : stage.log.rooms.ids())
    xml += fmt::format("  <room logged=\"{}\" as=\"{}\"/>\n", markup_text(stage.log.rooms[id].name),
                       markup_text(stage.ward.rooms[stage.room_of[id]].name));
  return xml + "</rooms>\n";
}

/// The ward's own file first. The others keep their places beside it.
std::vector<ZipEntry> ward_entries(const Stage& stage) {
  const auto full = [](const fs::path& path) {
    std::error_code no_folder;
    return fs::absolute(path, no_folder).lexically_normal();
  };
  const fs::path ward = full(stage.scenario.ward);
  std::vector<ZipEntry> entries{
      {"ward/" + titled_file_name(ward.stem().string(), ".xml"), require(read_file(ward))}};
  for (const fs::path& file : stage.ward.files) {
    const std::string name = ("ward" / full(file).lexically_relative(ward.parent_path())).generic_string();
    if (std::ranges::count(entries, name, &ZipEntry::name) == 0)
      entries.push_back({name, require(read_file(file))});
  }
  return entries;
}

/// A school's own clips and activities, under `name`.
void add_content_entries(const fs::path& folder, const std::string& name, std::vector<ZipEntry>& entries) {
  for (const char* inner : {"clips", "clips/parts", "activities"})
    for (const fs::path& file : files_in(folder / inner, ".xml"))
      entries.push_back(
          {fmt::format("{}/{}/{}", name, inner, file.filename().string()), require(read_file(file))});
}

std::vector<ZipEntry> assignment_entries(const Stage& stage) {
  std::vector<ZipEntry> entries = ward_entries(stage);
  std::string index = fmt::format(R"({}<assignment version="{}" choices="choices.xml" ward="{}")",
                                  kXmlDeclaration, kAssignmentVersion, markup_text(entries.front().name));
  if (has_own_log(stage)) {
    entries.push_back(
        {"log/" + titled_file_name(stage.log_file.stem().string(), ".csv"), sensor_log_csv(stage.log)});
    index += fmt::format(R"( log="{}")", markup_text(entries.back().name));
  }
  index += ">\n";
  for (std::size_t i = 0; i < stage.scenario.sources.size(); ++i) {
    entries.push_back({fmt::format("base/{}.xml", i + 1), require(read_file(stage.scenario.sources[i]))});
    index += fmt::format("  <base file=\"{}\"/>\n", entries.back().name);
  }
  for (std::size_t i = 0; i < stage.scenario.content.size(); ++i) {
    const std::string name = fmt::format("content/{}", i + 1);
    add_content_entries(stage.scenario.content[i], name, entries);
    index += fmt::format("  <content folder=\"{}\"/>\n", name);
  }
  entries.push_back({"choices.xml", choices_xml(stage)});
  entries.insert(entries.begin(), {std::string(kAssignmentIndex), index + "</assignment>\n"});
  return entries;
}

}  // namespace

std::string choices_xml(const Stage& stage) {
  const Scenario& scenario = stage.scenario;
  return fmt::format(
      "{}<scenario version=\"1\" title=\"{}\">\n<description>{}</description>\n<teaching mode=\"{}\"/>\n{}"
      "<life busyness=\"{}\"/>\n{}{}{}</scenario>\n",
      kXmlDeclaration, markup_text(scenario.title), markup_text(scenario.description),
      name_of(scenario.teaching.mode), session_xml(scenario), static_cast<float>(scenario.life.busyness),
      compliance_xml(scenario.compliance), rooms_xml(stage), direction_xml(scenario.direction));
}

Status write_assignment(const Stage& stage, const fs::path& path) {
  return attempt([&] {
    const std::vector<ZipEntry> entries = assignment_entries(stage);
    std::size_t total = 0;
    for (const ZipEntry& entry : entries) total += entry.bytes.size();
    if (total > kLargestFileBytes)
      throw Refusal(
          {path.string(), 0, fmt::format("an assignment holds up to {} MB", kLargestFileBytes >> 20)});
    require(write_file(path, require(zip_of(entries))));
  });
}

std::string assignment_file_name(std::string_view title) {
  return titled_file_name(title, kAssignmentExtension);
}

std::string assignment_summary(const Stage& stage) {
  const Scenario& scenario = stage.scenario;
  std::vector<std::string_view> objectives;
  objectives.reserve(scenario.direction.objectives.size());
  for (const Objective objective : scenario.direction.objectives) objectives.push_back(name_of(objective));
  return fmt::format(
      "title       {}\nmode        {}, by the {} rules\nlog         {}: {} staff, {} rooms, {} visits\n"
      "ward        {}, with {} beds\nstretch     {:g} s, from {}\nseed        {}\nbusyness    {:g}\n"
      "to pass     {:g}%, of at least {} opportunities\nobjectives  {}\n",
      scenario.title, name_of(scenario.teaching.mode), kRulesNames[static_cast<std::size_t>(scenario.rules)],
      stage.log_file.filename().string(), stage.log.workers.size(), stage.log.rooms.size(),
      stage.log.visits.size(), stage.ward.name, stage.ward.zones.size(), scenario.duration_s,
      scenario.start_s ? fmt::format("second {}", *scenario.start_s) : "a busy time that the seed picks",
      scenario.seed ? std::to_string(*scenario.seed) : "a new one each time", scenario.life.busyness,
      100 * scenario.pass_mark, scenario.least_opportunities,
      objectives.empty() ? "none" : fmt::to_string(fmt::join(objectives, ", ")));
}

}  // namespace wardsim
