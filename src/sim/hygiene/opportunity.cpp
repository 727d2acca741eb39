#include "sim/hygiene/opportunity.h"

namespace wardsim {

std::vector<Moment> Moments::list() const {
  std::vector<Moment> moments;
  for (std::size_t i = 0; i < kMomentNames.size(); ++i)
    if (has(static_cast<Moment>(i))) moments.push_back(static_cast<Moment>(i));
  return moments;
}

std::string Moments::text() const {
  std::string text;
  for (const Moment moment : list()) text.append(text.empty() ? "" : "+").append(name_of(moment));
  return text;
}

}  // namespace wardsim
