#include "model/ward/appeal.h"

#include "base/xml.h"

namespace wardsim {

Appeal read_appeal(const XmlElement& element, Vec2 position) {
  constexpr float kDeepestM = 5;
  Appeal appeal{.placement = {position, glm::radians(element.number("turn", 0))}};
  appeal.height_m = element.number_in("height", 0, 2.7f, appeal.height_m);
  appeal.pastime = element.choice<Pastime>("for", kPastimeNames, appeal.pastime);
  appeal.popularity = read_popularity(element, appeal.popularity);
  appeal.angle_rad = glm::radians(element.number_in("angle", 0, 360, glm::degrees(appeal.angle_rad)));
  appeal.near_m = element.number_in("near", 0.3f, 10, appeal.near_m);
  appeal.far_m = element.number_in("far", appeal.near_m, appeal.near_m + kDeepestM, appeal.near_m + 1);
  return appeal;
}

float read_popularity(const XmlElement& element, float fallback) {
  return element.number_in("popularity", 0, 1000, fallback);
}

}  // namespace wardsim
