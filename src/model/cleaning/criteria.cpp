#include "model/cleaning/criteria.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/split.h"
#include "base/xml.h"
#include "model/cleaning/ahp.h"

namespace wardsim::cleaning {
namespace {

constexpr std::array<std::string_view, kCriterionNames.size()> kCriterionTitles{
    "Sensitive areas", "Whole surfaces",   "Contact time", "Order of surfaces",
    "Order of areas",  "Unbroken strokes", "Spray length", "Angle",
    "Speed",           "Electronics"};

JudgementRow row_of(const XmlElement& item) {
  return {item.diagnostic({}).line, words_of(item.text("row"), " ,")};
}

/// The children of `parent` are the rows of one matrix, and share `share` of the score among them.
void add_level(const XmlElement& parent, const std::string& group, double share, Evaluation& evaluation) {
  const std::vector<XmlElement> items = parent.children();
  if (items.empty()) parent.refuse(fmt::format("<{}> needs at least one <criterion>", parent.name()));
  std::vector<JudgementRow> rows;
  std::ranges::transform(items, std::back_inserter(rows), row_of);
  const Priorities priorities = require(weigh(rows, parent.diagnostic({}).file));
  evaluation.consistency_ratio = std::max(evaluation.consistency_ratio, priorities.consistency_ratio);
  if (priorities.warning) evaluation.warnings.push_back(*priorities.warning);

  for (std::size_t i = 0; i < items.size(); ++i) {
    const XmlElement& item = items[i];
    const double own_share = share * priorities.weights[i];
    if (item.name() == "group") {
      item.allow({"name", "row"}, {"group", "criterion"});
      add_level(item, group.empty() ? item.text("name") : group, own_share, evaluation);
      continue;
    }
    item.allow({"id", "row"});
    const auto criterion = item.choice<Criterion>("id", kCriterionNames);
    if (std::ranges::count(evaluation.weights, criterion, &Weight::criterion) > 0)
      item.refuse(fmt::format("the criterion \"{}\" is here twice", name_of(criterion)));
    evaluation.weights.push_back({criterion, group, own_share});
  }
}

}  // namespace

std::string_view title_of(Criterion criterion) {
  return kCriterionTitles.at(static_cast<std::size_t>(criterion));
}

Evaluation read_evaluation(const XmlElement& element) {
  element.allow({}, {"group", "criterion"});
  Evaluation evaluation;
  add_level(element, "", 1, evaluation);
  return evaluation;
}

}  // namespace wardsim::cleaning
