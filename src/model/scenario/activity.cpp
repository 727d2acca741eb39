#include "model/scenario/activity.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "base/files.h"
#include "base/xml.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 12> kHandlingNames{
    "object", "area", "patient",   "aseptic",    "fluid",   "aseptic+fluid",
    "rub",    "wash", "gloves_on", "gloves_off", "gown_on", "gown_off"};
constexpr std::array<std::string_view, 3> kTriggerNames{"proximity", "location", "time"};
constexpr std::array<std::string_view, 2> kSpeakerNames{"worker", "patient"};
constexpr float kLongestActivityS = 3600;

ActivityTouch read_activity_touch(const XmlElement& element, const Clip& clip) {
  element.allow({"event", "at"});
  ActivityTouch touch{element.choice<Handling>("event", kHandlingNames)};
  if (!element.has("at")) {
    if (!clip.contacts.empty()) touch.at_s = std::ranges::min(clip.contacts, {}, &Contact::start_s).start_s;
    return touch;
  }
  const std::string at = element.text("at");
  const auto marker = std::ranges::find(clip.markers, at, &Marker::name);
  const auto contact = std::ranges::find(clip.contacts, at, &Contact::target);
  if (marker == clip.markers.end() && contact == clip.contacts.end())
    element.refuse(fmt::format(R"(the clip "{}" has no marker or contact "{}")", clip.name, at));
  touch.at_s = marker != clip.markers.end() ? marker->at_s : contact->start_s;
  return touch;
}

void read_play(const XmlElement& play, const ClipLibrary& clips, ActionState& state, Activity& activity) {
  play.allow({"clip", "least", "most"}, {"touch"});
  state.clip = clips.find(play.text("clip"));
  if (!state.clip)
    play.refuse(
        fmt::format("assets/clips has no clip \"{}\", nor has the scenario's <content>", play.text("clip")));
  if (state.trigger == Trigger::Proximity || state.after_s)
    play.refuse("a clip starts on the spot, or when the clip before it ends; this state can only <say>");
  const Clip& clip = clips[*state.clip];
  for (const XmlElement& touch : play.children()) state.touches.push_back(read_activity_touch(touch, clip));

  state.stretches = play.has("least") || play.has("most");
  if (state.stretches && activity.most_s > activity.least_s)
    play.refuse("only one clip of an activity can stretch");
  const float least_s = play.number_in("least", 0.5f, kLongestActivityS, clip.duration_s);
  activity.least_s += least_s;
  activity.most_s += play.number_in("most", least_s, kLongestActivityS, least_s);
}

Remark read_remark(const XmlElement& say) {
  say.allow({"who"}, {"line"});
  Remark remark{say.choice<Speaker>("who", kSpeakerNames, Speaker::Worker)};
  for (const XmlElement& line : say.children()) remark.lines.push_back(line.content());
  if (remark.lines.empty()) remark.lines.push_back(say.content());
  if (std::ranges::any_of(remark.lines, &std::string::empty)) say.refuse("this has no words");
  return remark;
}

std::vector<Role> read_activity_roles(const XmlElement& element) {
  std::vector<Role> roles;
  std::istringstream words(element.text("roles", ""));
  for (std::string word; words >> word;) {
    const auto* const role = std::ranges::find(kJobRoles, word, [](Role job) { return name_of(job); });
    if (role == kJobRoles.end()) element.refuse("'roles' may list nurse, auxiliary, doctor and other");
    roles.push_back(*role);
  }
  return roles;
}

Activity read_activity(const XmlElement& element, const ClipLibrary& clips) {
  element.allow({"id", "title", "stance", "gloves", "roles", "helper"}, {"state"});
  Activity activity{element.text("id"),     element.text("title"),        element.text("stance", ""),
                    element.flag("gloves"), read_activity_roles(element), element.text("helper", "")};
  bool located = false;
  for (const XmlElement& given : element.children()) {
    given.allow({"trigger", "within", "after"}, {"play", "say"});
    ActionState state{given.choice<Trigger>("trigger", kTriggerNames)};
    if (located != (state.trigger == Trigger::Time))
      given.refuse("proximity states come first, then one location state, then time states");
    located = state.trigger != Trigger::Proximity;
    if (state.trigger == Trigger::Proximity) state.within_m = given.number_in("within", 0.1f, 10);
    if (given.has("after")) state.after_s = given.number_in("after", 0, kLongestActivityS);
    if (const auto play = given.child("play")) read_play(*play, clips, state, activity);
    if (const auto say = given.child("say")) state.remark = read_remark(*say);
    activity.states.push_back(std::move(state));
  }
  if (activity.least_s == 0) element.refuse("an activity must <play> at least one clip");
  return activity;
}

void check_helper(const Activity& activity, const Activities& activities, const Diagnostic& where) {
  const auto refusal = [&](std::string message) {
    return Refusal({where.file, where.line, std::move(message)});
  };
  const std::optional<ActivityId> id = find_activity(activities, activity.helper);
  if (!id) throw refusal(fmt::format(R"(there is no activity "{}" to be its helper)", activity.helper));
  const Activity& helper = activities[*id];
  if (!helper.helper.empty()) throw refusal("its helper cannot have a helper of its own");
  if (helper.stance.empty() || helper.stance == activity.stance)
    throw refusal("its helper needs another stance");
  if (helper.least_s != activity.least_s || helper.most_s != activity.most_s)
    throw refusal("its helper must last as long as it does");
}

}  // namespace

bool Activity::involves(Handling handling) const {
  return std::ranges::any_of(states, [&](const ActionState& state) {
    return std::ranges::find(state.touches, handling, &ActivityTouch::handling) != state.touches.end();
  });
}

bool Activity::touches_patient() const {
  return involves(Handling::Patient) || involves(Handling::Aseptic) || involves(Handling::Fluid) ||
         involves(Handling::AsepticFluid);
}

Result<Activities> read_activities(const std::filesystem::path& folder, const ClipLibrary& clips,
                                   std::span<const std::filesystem::path> own) {
  return attempt([&] {
    Activities activities;
    Table<ActivityId, Diagnostic> places;
    std::vector<std::filesystem::path> paths = files_in(folder, ".xml");
    for (const std::filesystem::path& content : own)
      std::ranges::copy(files_in(content / "activities", ".xml"), std::back_inserter(paths));
    for (const std::filesystem::path& path : paths) {
      const XmlFile file(path, "activities", 1);
      file.root().allow({"version"}, {"activity"});
      for (const XmlElement& element : file.root().children()) {
        if (find_activity(activities, element.text("id")))
          element.refuse(fmt::format("the activity \"{}\" is declared twice", element.text("id")));
        activities.add(read_activity(element, clips));
        places.add(element.diagnostic({}));
      }
    }
    for (const ActivityId id : activities.ids())
      if (!activities[id].helper.empty()) check_helper(activities[id], activities, places[id]);
    return activities;
  });
}

std::optional<ActivityId> find_activity(const Activities& activities, std::string_view name) {
  for (const ActivityId id : activities.ids())
    if (activities[id].name == name) return id;
  return std::nullopt;
}

}  // namespace wardsim
