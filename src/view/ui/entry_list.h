// The phone's list of the session's entries, from which one is changed or deleted.
#pragma once

#include <cstddef>
#include <optional>

#include "training/session.h"
#include "view/ui/scroller.h"

namespace wardsim {

struct EntryChoice {
  enum class Kind { Close, Change, Delete } kind = Kind::Close;
  std::size_t index = 0;
};

class EntryList {
 public:
  /// The newest is first, and selected.
  std::optional<EntryChoice> draw(Ui& ui, Rect screen, const Session& session);

 private:
  void draw_rows(Ui& ui, const Rect& view, const Session& session);

  Scroller scroller_;
  std::size_t selected_ = 0;  ///< From the newest.
};

}  // namespace wardsim
