// The iScrub panel: a phone at the edge of the view, on which the trainee records what they see.
#pragma once

#include <optional>
#include <string>

#include "sim/hygiene/rules.h"
#include "view/ui/draft.h"
#include "view/ui/entry_list.h"
#include "view/ui/widgets.h"

namespace wardsim {

constexpr float kPhoneWidth = 268;

class Phone {
 public:
  /// Takes the keys and the clicks, and submits to the session. The phone rises while it is `wanted` or an
  /// entry is begun; otherwise only its top shows. Returns a sentence about anything that it did.
  std::optional<std::string> draw(Ui& ui, Session& session, bool wanted);

  const Draft& draft() const { return draft_; }
  bool is_up() const { return raised_ == 1; }
  bool lists_entries() const { return list_.has_value(); }

 private:
  void take_keys(const Ui& ui, const Session& session);
  std::optional<std::string> draw_form(Ui& ui, Rect screen, Session& session);
  std::optional<std::string> draw_list(Ui& ui, const Rect& screen, Session& session);
  void draw_worker(Ui& ui, Rect& screen, const Session& session);
  void draw_roles(Ui& ui, Rect& screen);
  void draw_moment_rows(Ui& ui, Rect& screen, Rules rules);
  void draw_actions(Ui& ui, Rect& screen);
  std::optional<std::string> draw_submit(Ui& ui, Rect& screen, Session& session);
  std::optional<std::string> draw_undo(Ui& ui, Rect& screen, Session& session);

  Draft draft_;
  std::optional<EntryList> list_;
  float raised_ = 0;  ///< From 0 to 1.
};

}  // namespace wardsim
