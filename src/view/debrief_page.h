// The debrief of a session in any mode, made from its record alone.
#pragma once

#include <memory>
#include <optional>

#include "training/records/record.h"
#include "view/page.h"

namespace wardsim {

struct DebriefOffer {
  bool just_finished = false;          ///< It offers another session, and after an exam, the survey.
  std::optional<SessionOptions> next;  ///< In place of "Again".
};

std::unique_ptr<Page> make_debrief_page(Record record, DebriefOffer offer = {});

}  // namespace wardsim
