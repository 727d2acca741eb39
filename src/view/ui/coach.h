// What the trainee should do next, in a sentence.
#pragma once

#include <optional>
#include <string>

#include "view/ui/draft.h"
#include "view/ui/screen_text.h"

namespace wardsim {

struct Prompt {
  std::string keys;  ///< As keycaps() takes them; it may be empty.
  std::string sentence;
};

/// Whom the follow key would follow: the worker under the crosshair, or else the one on the nearest visit.
/// Nobody while a visit is being followed, when the key stops the following instead.
std::optional<AgentId> worker_to_follow(const Session& session);

/// Whether the watched worker is on a visit and near enough to be observed.
bool is_observing(const Session& session);

Prompt advise(const ScreenText& text, const Session& session, const Draft& draft);

}  // namespace wardsim
