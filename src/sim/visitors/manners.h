// The activities of assets/activities/visitors.xml.
#pragma once

#include "model/scenario/activity.h"

namespace wardsim::visiting {

struct Manners {
  ActivityId greet;
  ActivityId chat;
  ActivityId farewell;
  ActivityId browse;
  ActivityId remark;
  ActivityId gossip;
  ActivityId ask;
  ActivityId buy;
  ActivityId stroll;
};

/// Throws a Refusal if one is missing.
Manners find_manners(const Activities& activities);

}  // namespace wardsim::visiting
