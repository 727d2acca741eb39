#include "model/scenario/scenario.h"

#include <sstream>

#include "base/paths.h"
#include "base/xml.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 2> kRuleSetNames{"who", "in-out"};

/// Beside the scenario if it is there; otherwise one that comes with the program.
std::filesystem::path read_file_reference(const XmlElement& element, const std::filesystem::path& scenario) {
  element.allow({"file"});
  const std::string name = element.text("file");
  std::error_code error;
  for (const std::filesystem::path& path : {scenario.parent_path() / name, shipped_path(name)})
    if (std::filesystem::exists(path, error)) return path;
  element.refuse("there is no file \"" + name +
                 "\" beside this scenario, nor among those that come with wardsim");
}

void read_session_settings(const XmlElement& element, Scenario& scenario) {
  element.allow({"duration", "rules", "pass-mark", "least-opportunities"});
  scenario.duration_s = element.number_in("duration", 1, 4 * 3600, scenario.duration_s);
  scenario.rules = element.choice<RuleSet>("rules", kRuleSetNames, scenario.rules);
  // Rounded, so that exactly 9 right of 10 passes a mark of 0.9.
  scenario.pass_mark = std::round(element.number_in("pass-mark", 0, 1, scenario.pass_mark) * 1e4) / 1e4;
  scenario.least_opportunities =
      static_cast<int>(element.number_in("least-opportunities", 1, 1000, scenario.least_opportunities));
}

void read_hygiene_settings(const XmlElement& element, Scenario& scenario) {
  element.allow({"entry", "exit", "wash-share", "rub-seconds", "wash-seconds"});
  scenario.entry_compliance = element.number_in("entry", 0, 1, scenario.entry_compliance);
  scenario.exit_compliance = element.number_in("exit", 0, 1, scenario.exit_compliance);
  scenario.wash_share = element.number_in("wash-share", 0, 1, scenario.wash_share);
  scenario.rub_s = element.number_in("rub-seconds", 4, 30, scenario.rub_s);
  scenario.wash_s = element.number_in("wash-seconds", 20, 60, scenario.wash_s);
}

void read_zone_kinds(const XmlElement& element, Scenario& scenario) {
  element.allow({"includes"});
  scenario.zone_kinds.clear();
  std::istringstream words(element.text("includes"));
  for (std::string word; words >> word;) scenario.zone_kinds.push_back(word);
  scenario.zone_kinds_line = element.diagnostic({}).line;
}

void read_care_shares(const XmlElement& element, Scenario& scenario) {
  element.allow({}, {"activity"});
  scenario.care.clear();
  for (const XmlElement& share : element.children()) {
    share.allow({"id", "weight"});
    scenario.care.push_back(
        {share.text("id"), share.number_in("weight", 0, 1000, 1), share.diagnostic({}).line});
  }
}

}  // namespace

Result<Scenario> read_scenario(const std::filesystem::path& path) {
  return attempt([&] {
    const XmlFile file(path, "scenario", 1);
    const XmlElement root = file.root();
    root.allow({"version", "title"},
               {"description", "ward", "log", "session", "hygiene", "patient-zone", "care"});
    Scenario scenario{.file = path,
                      .title = root.text("title", path.stem().string()),
                      .ward = shipped_path("assets/wards/default.xml"),
                      .zone_kinds = {"bed", "cabinet", "overbed-table", "iv-pole", "monitor", "computer"},
                      .care = {{"pulse"}, {"handshake"}, {"injection"}, {"typing"}, {"footboard", 0}}};
    if (const auto element = root.child("description")) scenario.description = element->content();
    if (const auto element = root.child("ward")) scenario.ward = read_file_reference(*element, path);
    if (const auto element = root.child("log")) scenario.log = read_file_reference(*element, path);
    if (const auto element = root.child("session")) read_session_settings(*element, scenario);
    if (const auto element = root.child("hygiene")) read_hygiene_settings(*element, scenario);
    if (const auto element = root.child("patient-zone")) read_zone_kinds(*element, scenario);
    if (const auto element = root.child("care")) read_care_shares(*element, scenario);
    return scenario;
  });
}

}  // namespace wardsim
