// The five-state machine of Jun, Sung and Choi, run once for a whole family: its members share each choice,
// walk together, and each takes a view point of their own. A lone visitor is a family of one.
#pragma once

#include <optional>
#include <vector>

#include "base/random.h"
#include "sim/visitors/arrivals.h"
#include "sim/visitors/conversation.h"
#include "sim/visitors/guest.h"

namespace wardsim::visiting {

enum class VisitState { SelectExhibit, MoveToExhibit, SettleDown, Appreciate, Exit };

class Family {
 public:
  /// Its members have the ids from `first` on.
  Family(const Outing& outing, FamilyPlan plan, AgentId first);

  void think(const Outing& outing);
  bool has_gone() const { return has_gone_; }
  const std::vector<Guest>& members() const { return members_; }

 private:
  /// Whether all are in, and have had their hand rub.
  bool come_in(const Outing& outing);

  // One for each state. Each returns the next.
  VisitState select(const Outing& outing);
  VisitState move(const Outing& outing);
  VisitState settle(const Outing& outing);
  VisitState appreciate(const Outing& outing);
  VisitState leave(const Outing& outing);

  std::optional<Liking> next_liking(const Outing& outing) const;
  VisitState come_back_later();
  VisitState head_home(const Outing& outing);
  void keep_together(const Outing& outing) const;
  bool has_room_for_all(const Outing& outing) const;
  void find_places(const Outing& outing);
  /// Whether the point must be left to staff within this long, or has no patient.
  bool is_closed(const Outing& outing, double within_s) const;

  FamilyPlan plan_;
  Random random_;
  std::vector<Guest> members_;
  std::vector<bool> wants_rub_;
  bool is_in_ = false;
  bool has_gone_ = false;

  VisitState state_ = VisitState::SelectExhibit;
  std::vector<Liking> unseen_;
  std::optional<PointId> passed_over_;  ///< Just seen, or just found full: not to be chosen next.
  Liking target_;
  bool is_placing_ = false;  ///< In SettleDown: there was room, and they are on their way to it.
  double deadline_s_ = 0;    ///< Of the wait or the stay.
  Conversation conversation_;
};

}  // namespace wardsim::visiting
