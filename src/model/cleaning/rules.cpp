#include "model/cleaning/rules.h"

#include <fmt/core.h>

namespace wardsim::cleaning {
namespace {

void read_limits(const XmlElement& element, const char* attribute, Limits& limits) {
  const Vec2 given = element.vec2(attribute, Vec2(limits.least, limits.greatest));
  if (given.x < 0 || given.x >= given.y)
    element.refuse(fmt::format("'{}' must be a least of 0 or more, and then a greatest", attribute));
  limits = {given.x, given.y};
}

void read_tool(const XmlElement& element, ToolRules& tool) {
  tool.reach_m = element.number_in("reach", 0.1f, 5, tool.reach_m);
  tool.radius_m = element.number_in("radius", 0.01f, 0.5f, tool.radius_m);
  read_limits(element, "length", tool.length_m);
  read_limits(element, "angle", tool.angle_deg);
  read_limits(element, "speed", tool.speed_mps);
}

void read_disinfectant(const XmlElement& element, Disinfectant& liquid) {
  element.allow({"contact", "dries", "soak", "wettest"});
  liquid.contact_s = element.number_in("contact", 0, 600, liquid.contact_s);
  liquid.dries_s = element.number_in("dries", 1, 1200, liquid.dries_s);
  liquid.soak = element.number_in("soak", 0, 1000, liquid.soak);
  liquid.wettest_s =
      element.number_in("wettest", liquid.dries_s, 2400, std::max(liquid.wettest_s, 2 * liquid.dries_s));
}

}  // namespace

CleaningRules read_rules(const XmlElement& root) {
  CleaningRules rules;
  if (const auto spray = root.child("spray")) {
    spray->allow({"reach", "radius", "length", "angle", "speed"});
    read_tool(*spray, rules.spray);
  }
  if (const auto wipe = root.child("wipe")) {
    wipe->allow({"reach", "radius", "angle", "speed"});
    read_tool(*wipe, rules.wipe);
    rules.wipe.length_m = {0, rules.wipe.reach_m};
  }
  if (const auto disinfectant = root.child("disinfectant"))
    read_disinfectant(*disinfectant, rules.disinfectant);
  if (const auto leniency = root.child("leniency")) {
    leniency->allow({"pause", "graze-length", "graze-time"});
    rules.pause_s = leniency->number_in("pause", 0.1f, 60, rules.pause_s);
    rules.graze_m = leniency->number_in("graze-length", 0, 1, rules.graze_m);
    rules.graze_s = leniency->number_in("graze-time", 0, 10, rules.graze_s);
  }
  return rules;
}

}  // namespace wardsim::cleaning
