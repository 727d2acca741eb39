#include "sim/hygiene/hygiene_files.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <fmt/format.h>

#include "base/csv.h"
#include "base/names.h"
#include "base/split.h"
#include "base/text.h"

namespace wardsim {
namespace {

constexpr std::array<Column, 4> kTouchColumns = {kTimeColumn, kAgentColumn, Column{"event", true, "touch"},
                                                 Column{"zone"}};
constexpr std::array<Column, 7> kOpportunityColumns = {kTimeColumn,   kAgentColumn,  kMomentsColumn,
                                                       kActionColumn, kGlovesColumn, Column{"seen", false},
                                                       kRoleColumn};

/// Gives every spelling of one name the first that was met.
class FirstSpellings {
 public:
  const std::string& operator()(std::string_view name) {
    name = bare_id(name);
    return spellings_.try_emplace(folded(name), name).first->second;
  }

 private:
  std::unordered_map<std::string, std::string> spellings_;
};

TouchKind touch_kind_in(const TableRow& row) {
  const std::string word = keyword(row.text("event"));
  const auto* found = std::ranges::find(kTouchKindNames, word, keyword);
  if (found == kTouchKindNames.end())
    row.refuse(fmt::format("unknown event {}; expected one of {}", cited(row.cell("event")),
                           fmt::join(kTouchKindNames, ", ")));
  return static_cast<TouchKind>(found - kTouchKindNames.begin());
}

std::optional<Moments> parse_moments(std::string_view cell) {
  Moments moments;
  for (const std::string& word : words_of(folded(bare_id(cell)), " +,;&/|.")) {
    if (word == "and") continue;
    const std::optional<Moment> moment =
        value_named<Moment>(kMomentNames, word.starts_with('m') ? word.substr(1) : word);
    if (!moment) return std::nullopt;
    moments.add(*moment);
  }
  return moments.empty() ? std::nullopt : std::optional(moments);
}

}  // namespace

double time_in(const TableRow& row) { return row.number_in("time_s", -1e10, 1e10); }

Moments moments_in(const TableRow& row) {
  const std::optional<Moments> moments = parse_moments(row.text("moments"));
  if (!moments)
    row.refuse(fmt::format("unknown moments {}; expected 1 to 5, joined as in 1+4, or in or out",
                           cited(row.cell("moments"))));
  return *moments;
}

HygieneAction action_in(const TableRow& row) {
  const std::string word = keyword(row.text("action"));
  if (is_listed(word, "rub handrub hr")) return HygieneAction::Rub;
  if (is_listed(word, "wash handwash hw")) return HygieneAction::Wash;
  if (is_listed(word, "missed miss no none")) return HygieneAction::Missed;
  row.refuse(fmt::format("unknown action {}; expected rub, wash or missed", cited(row.cell("action"))));
}

std::optional<Role> role_in(const TableRow& row) {
  return row.has("role") ? std::optional(job_role(row.cell("role"))) : std::nullopt;
}

Result<std::vector<Touch>> read_touches(const std::filesystem::path& path) {
  return attempt([&] {
    std::vector<Touch> touches;
    FirstSpellings agents;
    FirstSpellings zones;
    read_table(path, kTouchColumns, [&](const TableRow& row) {
      const Touch& touch = touches.emplace_back(
          Touch{time_in(row), agents(row.text("agent")), touch_kind_in(row), zones(row.cell("zone"))});
      if (is_in_zone(touch.kind) && touch.zone.empty())
        row.refuse(
            fmt::format("\"zone\" is empty; the event {} must name the patient's zone", name_of(touch.kind)));
    });
    return touches;
  });
}

std::string touches_csv(std::span<const Touch> touches) {
  std::string text = "time_s,agent,event,zone\n";
  for (const Touch& touch : touches)
    text += fmt::format("{},{},{},{}\n", csv_number(touch.time_s), csv_text(touch.agent), name_of(touch.kind),
                        csv_text(touch.zone));
  return text;
}

Result<std::vector<Opportunity>> read_opportunities(const std::filesystem::path& path) {
  return attempt([&] {
    std::vector<Opportunity> opportunities;
    read_table(path, kOpportunityColumns, [&](const TableRow& row) {
      opportunities.push_back({time_in(row), std::string(bare_id(row.text("agent"))), moments_in(row),
                               action_in(row), row.flag("gloves", false), row.flag("seen", true),
                               role_in(row)});
    });
    return opportunities;
  });
}

std::string opportunities_csv(std::span<const Opportunity> opportunities) {
  const bool extended =
      std::ranges::any_of(opportunities, [](const Opportunity& one) { return !one.seen || one.role; });
  std::string text = fmt::format("time_s,agent,moments,action,gloves{}\n", extended ? ",seen,role" : "");
  for (const Opportunity& one : opportunities) {
    text += fmt::format("{},{},{},{},{:d}", csv_number(one.time_s), csv_text(one.agent), one.moments.text(),
                        name_of(one.action), one.gloves);
    if (extended) text += fmt::format(",{:d},{}", one.seen, one.role ? name_of(*one.role) : "");
    text += '\n';
  }
  return text;
}

}  // namespace wardsim
