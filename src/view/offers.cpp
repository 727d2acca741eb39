#include "view/offers.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "training/setup.h"

namespace wardsim {
namespace {

std::filesystem::path full_path(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::absolute(path, ignored).lexically_normal();
}

/// `chosen` comes first if it is not among `shipped`.
std::vector<std::filesystem::path> with_chosen(std::vector<std::filesystem::path> shipped,
                                               const std::filesystem::path& chosen) {
  if (std::ranges::find(shipped, chosen) == shipped.end()) shipped.insert(shipped.begin(), chosen);
  return shipped;
}

}  // namespace

std::string log_title(const std::filesystem::path& log) {
  const std::vector<std::filesystem::path> shipped = shipped_logs();
  if (std::ranges::find(shipped, full_path(log)) == shipped.end()) return log.filename();
  std::string title = log.stem();
  if (const std::size_t zero = title.find("-0"); zero != std::string::npos) title.erase(zero + 1, 1);
  std::ranges::replace(title, '-', ' ');
  title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
  return title;
}

Selection selection_of(const Stage& stage) {
  return {full_path(stage.scenario.file), full_path(stage.log_file)};
}

ChooseScreen make_choose_screen(const Stage& stage) {
  const Selection selection = selection_of(stage);
  std::vector<Offer> scenarios;
  for (const std::filesystem::path& path : with_chosen(shipped_scenarios(), selection.scenario)) {
    const Result<Scenario> scenario = read_scenario(path);
    scenarios.push_back(scenario ? Offer{path, scenario->title, scenario->description}
                                 : Offer{path, path.filename(), scenario.error().message});
  }
  std::vector<Offer> logs;
  for (const std::filesystem::path& path : with_chosen(shipped_logs(), selection.log))
    logs.push_back({path, log_title(path)});
  return {std::move(scenarios), std::move(logs), selection};
}

}  // namespace wardsim
