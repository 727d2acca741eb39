// Who takes part in a drill.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/text.h"
#include "model/drill/drill_draft.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostParticipants = 500;
/// By Mobility. The bed's is from Geoerg, de Schot and Lovreglio (2025); the others are our guesses.
constexpr std::array<float, 3> kUsualPreparationS{30, 60, 331};

std::size_t count_in(const XmlElement& element, const char* attribute, std::size_t least, std::size_t most) {
  const float count = element.number_in(attribute, least, most);
  if (count != std::floor(count)) element.refuse(fmt::format("'{}' must be a whole number", attribute));
  return static_cast<std::size_t>(count);
}

class Enrolment {
 public:
  Enrolment(const DrillPlaces& places, Drill& drill) : places_(&places), drill_(&drill) {}

  void add_person(const XmlElement& element) {
    element.allow(
        {"name", "role", "at", "turn", "rooms", "task", "speed", "delay", "exit", "leads", "fetches"});
    Participant person = on_foot(element);
    person.name = element.has("name") ? name_in(element, "name") : numbered(name_of(person.role));
    person.leads = element.flag("leads");
    if (element.has("at")) {
      person.start = {places_->on_floor(element), glm::radians(element.number_in("turn", -360, 360, 0))};
      refuse_if_taken(element, person.start->position);
    }
    enrol(element, std::move(person));
  }

  void add_group(const XmlElement& element) {
    element.allow({"count", "name", "role", "rooms", "task", "speed", "delay", "exit", "leaders", "fetches"});
    const std::size_t count = count_in(element, "count", 1, kMostParticipants);
    const std::size_t leaders = element.has("leaders") ? count_in(element, "leaders", 0, count) : 0;
    Participant person = on_foot(element);
    const std::string stem =
        element.has("name") ? name_in(element, "name") : std::string(name_of(person.role));
    for (std::size_t i = 0; i < count; ++i) {
      person.name = numbered(stem);
      person.leads = i < leaders;
      enrol(element, person);
    }
  }

  void add_patient(const XmlElement& element) {
    element.allow({"name", "bed", "moves", "prepare"});
    Dependence needs{bed_in(element), element.choice<Mobility>("moves", kMobilityNames, Mobility::Bed)};
    needs.prepare_s = element.number_in("prepare", 0, kLongestDrillS,
                                        kUsualPreparationS[static_cast<std::size_t>(needs.mobility)]);
    const std::string& bed = drill_->ward().zones[needs.zone].name;
    if (!beds_.insert(needs.zone).second) element.refuse(fmt::format("another patient is in bed {}", bed));
    enrol(element, {.name = element.has("name") ? name_in(element, "name") : bed,
                    .role = Role::Patient,
                    .dependence = needs});
  }

 private:
  Participant on_foot(const XmlElement& element) const {
    Participant person{.role = element.choice<Role>("role", kRoleNames, Role::Visitor),
                       .rooms = places_->rooms(element, "rooms"),
                       .occupation = element.choice<Occupation>("task", kOccupationNames, Occupation::Wander),
                       .fetches = element.flag("fetches")};
    if (element.has("speed")) person.speed_mps = element.number_in("speed", 0.2f, 2);
    if (element.has("delay")) person.delay_s = element.number_in("delay", 0, kLongestDrillS);
    if (element.has("exit")) person.exit = places_->exit(element, "exit");
    if (person.fetches && !is_staff(person.role))
      element.refuse("only staff fetch patients; give a role such as \"nurse\"");
    return person;
  }

  /// By the zone's name, or by the room's for its first bed.
  ZoneId bed_in(const XmlElement& element) const {
    const Ward& ward = drill_->ward();
    const std::string name = element.text("bed");
    for (const ZoneId zone : ward.zones.ids())
      if (folded(ward.zones[zone].name) == folded(name)) return zone;
    const Room& room = ward.rooms[places_->room(element, name)];
    if (room.zones.empty()) element.refuse(fmt::format("{} has no bed", cited(name)));
    return room.zones.front();
  }

  std::string numbered(std::string_view stem) {
    return fmt::format("{}-{}", stem, ++counts_[std::string(stem)]);
  }

  void refuse_if_taken(const XmlElement& element, Vec2 place) const {
    for (const Participant& other : drill_->people)
      if (other.start && glm::distance(other.start->position, place) < 2 * kBodyRadiusM)
        element.refuse(
            fmt::format("{} stands here; keep people {} m apart", cited(other.name), 2 * kBodyRadiusM));
  }

  void enrol(const XmlElement& element, Participant person) {
    if (drill_->people.size() == kMostParticipants)
      element.refuse(fmt::format("a drill holds at most {} people", kMostParticipants));
    if (!names_.insert(folded(person.name)).second)
      element.refuse(fmt::format("someone else is already called {}", cited(person.name)));
    person.line = element.diagnostic({}).line;
    drill_->people.push_back(std::move(person));
  }

  const DrillPlaces* places_;
  Drill* drill_;
  std::map<std::string, int> counts_;
  std::set<std::string> names_;
  std::set<ZoneId> beds_;
};

}  // namespace

void read_participants(const XmlElement& root, const DrillPlaces& places, Drill& drill) {
  Enrolment enrolment(places, drill);
  for (const XmlElement& element : root.children()) {
    if (element.name() == "person") enrolment.add_person(element);
    if (element.name() == "people") enrolment.add_group(element);
    if (element.name() == "patient") enrolment.add_patient(element);
  }
  if (drill.people.empty()) root.refuse("nobody takes part; add a <person> or some <people>");
  const std::vector<XmlElement> patients = root.children("patient");
  if (!patients.empty() && std::ranges::none_of(drill.people, &Participant::fetches))
    patients.front().refuse("nobody would come for this patient; give some staff fetches=\"true\"");
}

}  // namespace wardsim
