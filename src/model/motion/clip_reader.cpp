#include "model/motion/clip_reader.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "model/motion/choreography.h"
#include "model/motion/clip_places.h"
#include "model/motion/recording_xml.h"

namespace wardsim::motion {
namespace {

constexpr float kLongestClipS = 600;
constexpr float kSameInstantS = 1e-3f;
constexpr int kDeepestPart = 4;
constexpr int kMostClipElements = 20000;
constexpr float kFurthestOffsetM = 2;

/// How the elements of a clip, or of a part played in it, map onto the clip.
struct Passage {
  float duration_s = 0;  ///< By its own times.
  float start_s = 0;
  float pace = 1;
  bool mirrored = false;
  int depth = 0;

  float time(const XmlElement& element, const char* attribute, std::optional<float> fallback = {}) const {
    return start_s + pace * element.number_in(attribute, 0, duration_s, fallback);
  }
  Side side(Side written) const { return mirrored ? opposite(written) : written; }
  /// For sided(): it mirrors what is written, if the passage is mirrored.
  Side mirror() const { return side(Side::Left); }
};

/// What a hand's key takes from the one before, unless it says otherwise.
struct HandHabit {
  std::string on = "body";
  std::string with = "palm";
  Vec3 with_point = kPalmCentre;
  Vec3 at{0};
  Vec3 fingers{0, 0, 1};
  Vec3 back{0, 1, 0};
  HandShape shape;
  float elbow_out = 0;
};

Vec3 read_offset(const XmlElement& element, const char* attribute, Vec3 fallback = Vec3(0)) {
  const Vec3 offset = element.vec3(attribute, fallback);
  if (glm::length(offset) > kFurthestOffsetM)
    element.refuse(
        fmt::format("'{}' is past the limit of {}; lengths are in metres", attribute, kFurthestOffsetM));
  return offset;
}

Quat checked_aim(const XmlElement& element, Vec3 y, Vec3 z, std::string_view names) {
  // Written so that a zero or overflowing length fails too.
  const bool apart = glm::length(glm::cross(glm::normalize(y), glm::normalize(z))) > 0.05f;
  if (!apart) element.refuse(fmt::format("{} must point in two different directions", names));
  return aimed(y, z);
}

void update_habit(const XmlElement& element, const ClipParts& parts, HandHabit& habit) {
  const std::string on = element.text("on", habit.on);
  habit.at = read_offset(element, "at", on == habit.on ? habit.at : Vec3(0));
  habit.on = on;
  habit.fingers = element.vec3("fingers", habit.fingers);
  habit.back = element.vec3("back", habit.back);
  habit.elbow_out = element.number_in("elbow", 0, 2, habit.elbow_out);
  if (element.has("shape")) habit.shape = parts.shape(element);
  habit.with = element.text("with", habit.with);
  if (habit.with == "palm") {
    habit.with_point = kPalmCentre;
  } else if (habit.with == "fingertips") {
    habit.with_point = fingertips_of(habit.shape);
  } else if (element.has("with")) {
    if (habit.with.find_first_of("0123456789") == std::string::npos)
      element.refuse(fmt::format("'with' is \"{}\", but must be palm, fingertips or 3 numbers", habit.with));
    habit.with_point = read_offset(element, "with");
  }
}

/// Adds a key, and holds it to the element's "until". Returns the end of the hold.
template <class Key>
float add_key(std::vector<Key>& keys, Key key, const XmlElement& element, const Passage& passage) {
  key.at_s = passage.time(element, "t");
  if (!keys.empty() && key.at_s < keys.back().at_s + kSameInstantS)
    element.refuse(
        fmt::format("this key comes at {:.2f} s of the clip, but must come after the <{}> at {:.2f} s",
                    key.at_s, element.name(), keys.back().at_s));
  keys.push_back(key);
  if (!element.has("until")) return key.at_s;
  key.at_s = passage.time(element, "until");
  if (key.at_s < keys.back().at_s + kSameInstantS) element.refuse("'until' must be later than 't'");
  keys.push_back(key);
  return key.at_s;
}

class ClipReader {
 public:
  ClipReader(const XmlElement& root, const ClipParts& parts, const FixtureKinds& kinds)
      : parts_(parts), places_(root, kinds) {
    clip_.duration_s = root.number_in("duration", 0.1f, kLongestClipS);
    clip_.loops = root.flag("loops");
    clip_.lying = root.flag("lying");
    read_stretch(root);
    if (const auto element = root.child("recording"))
      keys_.recording = read_recording(*element, parts, clip_.duration_s);
    read_passage(root, {.duration_s = clip_.duration_s});
    for (const Follower& follower : followers_) link(follower);
    if (first_on_both_ && keys_.both.empty())
      first_on_both_->refuse("this key is on \"both\", but the clip has no <both> to say where that is");
  }

  Clip finish() && {
    if (clip_.loops) spread_over_loop();
    std::ranges::sort(clip_.contacts, {},
                      [](const Contact& contact) { return std::pair(contact.start_s, contact.hand); });
    const auto by_time_and_name = [](const auto& cue) { return std::tie(cue.at_s, cue.name); };
    std::ranges::sort(clip_.sounds, {}, by_time_and_name);
    std::ranges::sort(clip_.markers, {}, by_time_and_name);
    keys_.sites = places_.sites();
    keys_.needs_patient = places_.names_patient();
    clip_.choreography = std::make_shared<const Choreography>(std::move(keys_));
    return std::move(clip_);
  }

 private:
  /// The keys, from `first` to before `end`, of an element that is on the other hand.
  struct Follower {
    XmlElement element;
    Side side;
    std::size_t first;
    std::size_t end;
  };

  void read_stretch(const XmlElement& root) {
    const float duration_s = clip_.duration_s;
    if (clip_.loops && (duration_s < 2 || root.has("stretch")))
      root.refuse("a loop must last at least 2 s, and takes no 'stretch'");
    const float ease_s = clip_.loops ? kLoopEaseS : 0;
    const Vec2 stretch = root.vec2("stretch", Vec2(ease_s, duration_s - ease_s));
    if (stretch.x < 0 || stretch.y < stretch.x + 0.05f || stretch.y > duration_s)
      root.refuse("'stretch' must be two times within the clip, the earlier first");
    clip_.stretch_from_s = stretch.x;
    clip_.stretch_to_s = stretch.y;
  }

  void read_passage(const XmlElement& parent, const Passage& passage) {
    std::array<HandHabit, 2> habits;
    for (const XmlElement& element : parent.children()) {
      if (++elements_ > kMostClipElements)
        element.refuse(
            fmt::format("with its parts, the clip is past the limit of {} elements", kMostClipElements));
      const std::string_view name = element.name();
      if (name == "left") read_hand(element, passage, Side::Left, habits[0]);
      if (name == "right") read_hand(element, passage, Side::Right, habits[1]);
      if (name == "both") read_both(element, passage);
      if (name == "body") read_body(element, passage);
      if (name == "look") read_look(element, passage);
      if (name == "play") read_play(element, passage);
      if (name == "prop") read_prop(element, passage);
      if (name == "sound") read_sound(element, passage);
      if (name == "marker") read_marker(element, passage);
      if (name == "gloves") read_gloves(element, passage);
      if (name == "stop") read_stop(element, passage);
    }
  }

  Place place(const std::string& name, const XmlElement& element, const Passage& passage) {
    Place found = places_.find(name, element);
    for (const Side side : kSides)
      if (found.kind == Place::hand(side)) return {Place::hand(passage.side(side))};
    return found;
  }

  /// For sided(): vectors in a hand's axes are written with x towards its thumb, whichever hand it is.
  static Side axes_of(const Place& on, const Passage& passage) {
    if (on.kind == Place::Kind::LeftHand) return Side::Left;
    const bool right_hand = on.kind == Place::Kind::RightHand || on.kind == Place::Kind::PatientHand ||
                            on.kind == Place::Kind::PatientWrist;
    return right_hand ? Side::Right : passage.mirror();
  }

  void read_hand(const XmlElement& element, const Passage& passage, Side written, HandHabit& habit) {
    element.allow({"t", "until", "on", "at", "with", "fingers", "back", "shape", "elbow", "arc", "touch",
                   "stroke", "circle", "rock", "tap", "rate"});
    update_habit(element, parts_, habit);
    const Side side = passage.side(written);
    const Place on = place(habit.on, element, passage);
    if (on.kind == Place::hand(side)) element.refuse("a hand cannot be on itself");
    if (on.kind == Place::Kind::Head) element.refuse(R"(only a prop can be on "head"; use "body")");
    const Side axes = axes_of(on, passage);
    const Frame frame{habit.at, checked_aim(element, habit.fingers, habit.back, "'fingers' and 'back'")};
    const HandKey key{.on = on,
                      .frame = sided(frame, axes),
                      .with = sided(habit.with_point, side),
                      .shape = habit.shape,
                      .elbow_out = habit.elbow_out,
                      .arc = sided(read_offset(element, "arc"), passage.mirror()),
                      .stroke = {.along = sided(read_offset(element, "stroke"), axes),
                                 .across = sided(read_offset(element, "circle"), axes),
                                 .rock_rad = glm::radians(element.number_in("rock", -90, 90, 0)),
                                 .tap_deg = element.number_in("tap", 0, 45, 0),
                                 .per_s = element.number_in("rate", 0, 10, 2)}};

    std::vector<HandKey>& keys = keys_.hands[index_of(side)];
    const std::size_t first = keys.size();
    const float end_s = add_key(keys, key, element, passage);
    if (keys.size() > first + 1) keys.back().arc = Vec3(0);
    if (on.kind == Place::hand(opposite(side))) followers_.push_back({element, side, first, keys.size()});
    if (on.kind == Place::Kind::Both && !first_on_both_) first_on_both_ = element;
    if (element.flag("touch")) add_contact(element, {keys[first].at_s, end_s, side, habit.on}, first, on);
  }

  /// Keys that touch the same thing one after another make one contact.
  void add_contact(const XmlElement& element, const Contact& contact, std::size_t key, const Place& on) {
    if (!on.outside()) element.refuse("only a key on an anchor or on the patient can be a touch");
    const float key_before_s = key > 0 ? keys_.hands[index_of(contact.hand)][key - 1].at_s : -1;
    const auto running = std::ranges::find_if(clip_.contacts, [&](const Contact& earlier) {
      return earlier.hand == contact.hand && earlier.target == contact.target &&
             earlier.end_s == key_before_s;
    });
    if (running == clip_.contacts.end()) {
      clip_.contacts.push_back(contact);
    } else {
      running->end_s = contact.end_s;
    }
  }

  void link(const Follower& follower) {
    const std::vector<HandKey>& others = keys_.hands[index_of(opposite(follower.side))];
    for (std::size_t i = follower.first; i < follower.end; ++i) {
      HandKey& key = keys_.hands[index_of(follower.side)][i];
      const auto next = std::ranges::upper_bound(others, key.at_s + kSameInstantS / 2, {}, &HandKey::at_s);
      if (next == others.begin() || (next - 1)->on.kind == Place::hand(follower.side))
        follower.element.refuse("this key is on the other hand, which by then needs a key on something else");
      key.other_key = next - 1 - others.begin();
    }
  }

  void read_both(const XmlElement& element, const Passage& passage) {
    element.allow({"t", "until", "on", "at"});
    const Place on = place(element.text("on", "body"), element, passage);
    if (on.kind != Place::Kind::Body && !on.outside())
      element.refuse("<both> must be on the body, an anchor or the patient");
    add_key(keys_.both, {.on = on, .offset = sided(read_offset(element, "at"), axes_of(on, passage))},
            element, passage);
  }

  void read_body(const XmlElement& element, const Passage& passage) {
    element.allow({"t", "until", "bend", "twist", "crouch", "smile", "brow"});
    const BodyKey key{
        .bend_rad = glm::radians(element.number_in("bend", -10, 60, 0)),
        .twist_rad = glm::radians(element.number_in("twist", -70, 70, 0)) * sign_of(passage.mirror()),
        .smile = element.number_in("smile", 0, 1, 0),
        .brow = element.number_in("brow", -1, 1, 0),
        .crouch = element.number_in("crouch", 0, 1, 0)};
    if (clip_.lying && key.crouch > 0) element.refuse("someone lying cannot crouch");
    add_key(keys_.body, key, element, passage);
  }

  void read_look(const XmlElement& element, const Passage& passage) {
    element.allow({"t", "on"});
    const Place on = place(element.text("on"), element, passage);
    if (on.kind != Place::Kind::Rest && on.kind < Place::Kind::Both)
      element.refuse(
          R"(nobody can look at their own "body", "head" or "floor"; for the hands, write "both")");
    add_key(keys_.looks, {.on = on}, element, passage);
  }

  static std::pair<float, float> read_span(const XmlElement& element, const Passage& passage) {
    const float from_s = passage.time(element, "t", 0);
    const float to_s = passage.time(element, "until", passage.duration_s);
    if (to_s <= from_s) element.refuse("'until' must be later than 't'");
    return {from_s, to_s};
  }

  void read_play(const XmlElement& element, const Passage& passage) {
    element.allow({"part", "t", "until", "mirror"});
    if (passage.depth == kDeepestPart)
      element.refuse(
          fmt::format("parts are nested past the limit of {}; does one play itself?", kDeepestPart));
    const XmlElement& part = parts_.part(element);
    part.allow({"name", "duration"},
               {"left", "right", "both", "body", "look", "play", "prop", "sound", "marker", "stop"});
    const auto [from_s, to_s] = read_span(element, passage);
    const float duration_s = part.number_in("duration", 0.1f, kLongestClipS);
    read_passage(part, {duration_s, from_s, (to_s - from_s) / duration_s,
                        passage.mirrored != element.flag("mirror"), passage.depth + 1});
  }

  PropKey read_prop_key(const XmlElement& element, const Passage& passage) {
    const Place on = place(element.text("on"), element, passage);
    if (on.kind == Place::Kind::Rest) element.refuse(R"(a prop cannot be on "rest"; name a hand)");
    const bool level = element.flag("level");
    const Quat turn = checked_aim(element, element.vec3("y", Vec3(0, 1, 0)), element.vec3("z", Vec3(0, 0, 1)),
                                  "'y' and 'z'");
    const Side axes = axes_of(on, passage);
    return {.on = on,
            .frame = {sided(read_offset(element, "at"), axes), sided(turn, level ? passage.mirror() : axes)},
            .with = read_offset(element, "with"),
            .level = level};
  }

  void read_prop(const XmlElement& element, const Passage& passage) {
    element.allow({"kind", "t", "until", "on", "at", "with", "y", "z", "level", "amount", "grows"},
                  {"move", "end"});
    const auto [from_s, to_s] = read_span(element, passage);
    PropCue cue{element.choice<PropKind>("kind", kPropNames),
                from_s,
                to_s,
                element.vec2("grows", Vec2(0)) * passage.pace,
                {read_prop_key(element, passage)},
                read_amounts(element, passage)};
    if (std::min(cue.grows_s.x, cue.grows_s.y) < 0) element.refuse("'grows' must be two times, from 0");
    cue.keys.front().at_s = from_s;
    for (const XmlElement& move : element.children("move")) read_move(move, passage, cue.keys);
    const std::optional<XmlElement> end = element.child("end");
    if (end.has_value() != is_cord(cue.kind))
      element.refuse("a hose, line, catheter or gauze needs an <end>, and no other prop takes one");
    if (end) {
      end->allow({"on", "at", "with", "y", "z", "level", "sag"});
      cue.far_end = read_prop_key(*end, passage);
      cue.sag_m = end->number_in("sag", 0, 1, 0);
    }
    keys_.props.push_back(std::move(cue));
  }

  /// The prop stays where it was until the move begins.
  void read_move(const XmlElement& element, const Passage& passage, std::vector<PropKey>& keys) {
    element.allow({"t", "until", "on", "at", "with", "y", "z", "level"});
    const auto [from_s, to_s] = read_span(element, passage);
    if (from_s < keys.back().at_s) element.refuse("a <move> must wait for its prop, and for the move before");
    keys.push_back(keys.back());
    keys.back().at_s = from_s;
    keys.push_back(read_prop_key(element, passage));
    keys.back().at_s = to_s;
  }

  static std::vector<Vec2> read_amounts(const XmlElement& element, const Passage& passage) {
    if (!element.has("amount")) return {Vec2(0, 1)};
    std::vector<float> numbers = element.numbers("amount");
    if (numbers.size() == 1) numbers.insert(numbers.begin(), 0);
    bool sound = !numbers.empty() && numbers.size() % 2 == 0;
    std::vector<Vec2> amounts;
    for (std::size_t i = 0; sound && i < numbers.size(); i += 2) {
      amounts.emplace_back(passage.start_s + passage.pace * numbers[i], numbers[i + 1]);
      sound = numbers[i + 1] >= 0 && numbers[i + 1] <= 1 && (i == 0 || numbers[i] > numbers[i - 2]);
    }
    if (!sound)
      element.refuse("'amount' must be a number from 0 to 1, or pairs of a time and such a number, in order");
    return amounts;
  }

  void read_sound(const XmlElement& element, const Passage& passage) {
    element.allow({"name", "t", "until"});
    const auto [from_s, to_s] = read_span(element, passage);
    clip_.sounds.push_back({from_s, element.text("name"), to_s - from_s});
  }

  void read_marker(const XmlElement& element, const Passage& passage) {
    element.allow({"name", "t"});
    clip_.markers.push_back({passage.time(element, "t"), element.text("name")});
  }

  void read_gloves(const XmlElement& element, const Passage& passage) {
    element.allow({"go", "left", "right"});
    if (keys_.gloves) element.refuse("a clip takes only one <gloves>");
    constexpr std::array<std::string_view, 2> kWays{"off", "on"};
    const GloveChange change{{passage.time(element, "left"), passage.time(element, "right")},
                             element.choice<int>("go", kWays) == 1};
    clip_.markers.push_back({std::ranges::max(change.at_s), change.put_on ? "gloves-on" : "gloves-off"});
    keys_.gloves = change;
  }

  void read_stop(const XmlElement& element, const Passage& passage) {
    element.allow({"t"});
    const float at_s = passage.time(element, "t");
    if (clip_.loops || at_s < clip_.stretch_from_s + 0.05f || at_s >= clip_.stretch_to_s)
      element.refuse("a <stop> must come inside the 'stretch' of a clip that does not loop");
    clip_.stops_s.insert(std::ranges::upper_bound(clip_.stops_s, at_s), at_s);
  }

  void spread_over_loop() {
    for (Contact& contact : clip_.contacts) {
      contact.start_s = clip_.stretch_from_s;
      contact.end_s = clip_.stretch_to_s;
    }
    for (ClipSound& sound : clip_.sounds) {
      sound.at_s = clip_.stretch_from_s;
      sound.duration_s = clip_.stretch_to_s - clip_.stretch_from_s;
    }
  }

  const ClipParts& parts_;
  ClipPlaces places_;
  Clip clip_;
  Choreography keys_;
  std::vector<Follower> followers_;
  std::optional<XmlElement> first_on_both_;
  int elements_ = 0;
};

}  // namespace

Clip read_clip(const XmlElement& root, const ClipParts& parts, const FixtureKinds& kinds) {
  root.allow({"version", "duration", "loops", "stretch", "stance", "lying", "twin"},
             {"left", "right", "both", "body", "look", "play", "prop", "sound", "marker", "gloves", "stop",
              "recording"});
  return ClipReader(root, parts, kinds).finish();
}

}  // namespace wardsim::motion
