// What the trainee is on the ward to do. Each kind of session adds its own to the play screen.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "view/render/floor_marks.h"
#include "view/render/viewpoint.h"
#include "view/ui/coach.h"
#include "view/ui/hud.h"

namespace wardsim {

struct DutyFrame {
  Ui& ui;
  Session& session;
  const Viewpoint& viewpoint;
  Rect column;                          ///< Free for cards, at the left of the window.
  Rect middle;                          ///< Likewise, under the line of advice.
  std::optional<InputAction> shortcut;  ///< One that was pressed or clicked.
  bool pointer_shows = false;
  bool map_open = false;
};

struct DutyState {
  bool timed = true;
  bool aims_at_people = true;
  /// A list has the keys that would otherwise walk or pause.
  bool has_keys = false;
  bool is_over = false;
  float speed = 1;                   ///< Of the ward.
  std::optional<Vec3> draws_eye_to;  ///< The view turns towards it.
  /// What the trace says of it, by subject.
  std::vector<std::pair<std::string_view, std::string>> traced;
};

class Duty {
 public:
  virtual ~Duty() = default;

  virtual DutyState state(const Session& session) const = 0;
  /// Besides those of every session.
  virtual std::vector<Shortcut> shortcuts(const Session& session) const = 0;
  virtual Prompt advice(const ScreenText& text, const Session& session) const = 0;
  virtual std::vector<FloorMark> floor_marks(const Session& /*session*/) const { return {}; }

  /// Returns a sentence about anything that it did.
  virtual std::optional<std::string> draw(DutyFrame& frame) = 0;
  /// The scene was clicked. Returns whether there was anything there for it.
  virtual bool click() { return false; }
};

/// Observing, with whatever help the mode gives; a safety round; or, with no staff to observe, a stroll.
std::unique_ptr<Duty> make_duty(Session& session);

}  // namespace wardsim
