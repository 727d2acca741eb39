// What `score` prints: the totals, then the verdict on each opportunity and each false entry.
#pragma once

#include <span>
#include <string>

#include "training/scoring/score.h"

namespace wardsim {

std::string score_report_text(std::span<const Opportunity> truth, std::span<const Observation> entries,
                              const PassMark& mark);
/// For a score that was worked out before, perhaps by another release.
std::string stored_score_text(std::span<const Opportunity> truth, std::span<const Observation> entries,
                              const Score& result, const PassMark& mark);
std::string score_report_json(std::span<const Opportunity> truth, std::span<const Observation> entries,
                              const PassMark& mark);

}  // namespace wardsim
