#include "model/scenario/teaching.h"

#include <utility>

#include "base/xml.h"
#include "model/scenario/scenario.h"

namespace wardsim {

void adopt_mode(Scenario& scenario, Mode mode) {
  if (std::exchange(scenario.teaching.mode, mode) == mode) return;
  if (mode == Mode::Exam) {
    scenario.duration_s = 20 * 60;
    scenario.least_opportunities = 20;
    scenario.pass_mark = 0.9;
  }
  if (mode == Mode::Safety) {
    scenario.duration_s = 8 * 60;
    scenario.pass_mark = 0.8;
    // Added staff would stand in the way, and a lowered rail is no hazard on an empty bed.
    scenario.life = {};
    scenario.visiting.walker_share = 0;
  }
}

void read_teaching(const XmlElement& element, Scenario& scenario) {
  element.allow({"mode", "moment", "rooms", "hazards"});
  Teaching& teaching = scenario.teaching;
  adopt_mode(scenario, element.choice<Mode>("mode", kModeNames, teaching.mode));
  if (element.has("moment")) teaching.moment = static_cast<int>(element.number_in("moment", 1, kWhoMoments));
  teaching.rooms = static_cast<int>(element.number_in("rooms", 1, 100, teaching.rooms));
  teaching.hazards = static_cast<int>(element.number_in("hazards", 1, 200, teaching.hazards));
}

}  // namespace wardsim
