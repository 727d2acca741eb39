// The draft's session played from above, at any speed, with no trainee.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "training/setup.h"
#include "view/page.h"
#include "view/render/viewpoint.h"
#include "view/ui/ward_plan.h"

namespace wardsim {

class Preview {
 public:
  /// Plays `draft` from its start, unless `signature` is that of what is playing. Asks for its ward, if the
  /// scene shows another.
  void play(const PageFrame& frame, const Stage& draft, const std::string& signature);

  /// Shows the ward in `area`, with the controls along the bottom. The rest of the window is the caller's to
  /// cover.
  Ogre::Camera* show(const PageFrame& frame, Rect area);
  /// Runs the ticks that show() has made due, or as many as a frame has time for. Touches no Ui.
  void simulate();

  /// Null before play(). It is replaced whenever the user goes back in time.
  World* world() { return world_ ? &*world_ : nullptr; }
  /// Since the session's start.
  double elapsed_s() const { return after_.time_s - setup_.period.start_s; }

 private:
  struct Count {
    std::size_t opportunities = 0;
    std::size_t met = 0;
  };

  void rewind();
  void count_opportunities();
  void draw_controls(Ui& ui, Rect bar);
  void draw_count(Ui& ui, const Rect& row) const;
  /// Follows the wheel and any drag.
  PlanFrame steer_view(Ui& ui, const Rect& area);

  std::string signature_;
  SessionSetup setup_;
  std::optional<WardPlan> plan_;
  std::optional<World> world_;
  Snapshot before_;
  Snapshot after_;
  double wanted_s_ = 0;  ///< The world catches up with it.
  double drawn_s_ = 0;
  double counted_s_ = 0;
  Count count_;
  bool playing_ = true;
  bool seeking_ = false;
  std::size_t speed_ = 2;
  float zoom_ = 1;
  Vec2 pan_m_{0};
};

}  // namespace wardsim
