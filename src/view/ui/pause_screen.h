// The session, stopped: the controls again, and the ways on.
#pragma once

#include <optional>

#include "training/session.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class PauseChoice { Resume, Introduction, Settings, Finish, Leave };

class PauseScreen {
 public:
  std::optional<PauseChoice> draw(Ui& ui, const Session& session, bool timed);

 private:
  std::optional<PauseChoice> draw_question(Ui& ui);

  std::optional<PauseChoice> doubted_;  ///< An exam ends early only once the trainee has said so twice.
};

}  // namespace wardsim
