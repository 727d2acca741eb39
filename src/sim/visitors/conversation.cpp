#include "sim/visitors/conversation.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace wardsim::visiting {
namespace {

/// A line and its answer.
constexpr float kExchangeS = 6.5f;

}  // namespace

void Conversation::open(const Outing& outing, PointId point, double until_s, bool is_last) {
  point_ = point;
  until_s_ = until_s;
  next_s_ = outing.now_s() + 0.5;
  is_opening_ = true;
  owes_farewell_ = is_last && outing.grounds.host_of(point);
}

void Conversation::carry_on(const Outing& outing, std::span<Guest> members) {
  const double now_s = outing.now_s();
  if (now_s < next_s_) return;
  std::vector<Guest*> present;
  for (Guest& member : members)
    if (member.is_viewing()) present.push_back(&member);
  if (present.empty()) return;

  const std::size_t turn = is_opening_ ? 0 : random_.below(present.size());
  Guest& speaker = *present[turn];
  const bool spoke = outing.grounds.host_of(point_)
                         ? talk_at_bedside(outing, speaker)
                         : talk_elsewhere(outing, speaker, *present[(turn + 1) % present.size()]);
  is_opening_ = false;
  line_ += spoke ? 1 : 0;
  next_s_ = now_s + kExchangeS + random_.between(1, 16);
  if (owes_farewell_) next_s_ = std::min(next_s_, std::max(until_s_ - kExchangeS - 0.5, now_s + kExchangeS));

  const auto quiet_s = static_cast<float>(std::min(next_s_, until_s_) - now_s);
  for (Guest* member : present)
    if (!member->gesture() && !member->is_seated() && quiet_s > 4 && random_.chance(0.5))
      member->begin(outing, outing.manners.browse, quiet_s);
}

bool Conversation::talk_at_bedside(const Outing& outing, Guest& speaker) {
  const double left_s = until_s_ - outing.now_s();
  ActivityId activity = std::exchange(has_greeted_, true) ? outing.manners.chat : outing.manners.greet;
  if (left_s < 2 * kExchangeS && std::exchange(owes_farewell_, false)) activity = outing.manners.farewell;
  if (left_s < kExchangeS && activity != outing.manners.farewell) return false;
  speaker.begin(outing, activity, kExchangeS, line_, agent_of(*outing.grounds.host_of(point_)));
  if (activity == outing.manners.farewell) until_s_ = outing.now_s();
  return true;
}

bool Conversation::talk_elsewhere(const Outing& outing, Guest& speaker, const Guest& listener) {
  const Pastime pastime = outing.stage.ward.points[point_].appeal.pastime;
  if (until_s_ - outing.now_s() < kExchangeS) return false;
  if (is_opening_ && pastime == Pastime::Buy) {
    speaker.begin(outing, outing.manners.buy, 0);
    return true;
  }
  const std::optional<AgentId> worker = outing.claims.worker_near(speaker.berth()->placement.position);
  if (is_opening_ && pastime == Pastime::Ask && worker) {
    speaker.begin(outing, outing.manners.ask, kExchangeS, line_, worker);
    return true;
  }
  if (&listener == &speaker || is_opening_) return false;
  speaker.begin(outing, pastime == Pastime::Sit ? outing.manners.gossip : outing.manners.remark, kExchangeS,
                line_, listener.agent());
  return true;
}

}  // namespace wardsim::visiting
