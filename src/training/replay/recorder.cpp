#include "training/replay/recorder.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/files.h"
#include "model/motion/animator.h"
#include "model/motion/choreography.h"

namespace wardsim {

using replay::Field;

namespace {

/// Of the hand whose contact begins nearest to this instant of its clip, or else between the hands.
Vec3 place_of_touch(const Stage& stage, const Figure& figure) {
  const auto hands = hands_at(stage.clips, stage.cast.looks[figure.look].physique, figure.motion);
  const std::optional<Action>& action = figure.motion.action;
  if (!action || stage.clips[action->clip].contacts.empty()) return (hands[0] + hands[1]) / 2.f;
  const Clip& clip = stage.clips[action->clip];
  const auto nearest = std::ranges::min_element(clip.contacts, {}, [&](const Contact& contact) {
    return std::abs(clip.when(contact.start_s, action->duration_s) - action->time_s);
  });
  return hands[index_of(nearest->hand)];
}

/// Empty for a clip that can be played anywhere.
std::string_view fixture_name(const Stage& stage, const std::optional<Action>& action) {
  if (!action || stage.clips[action->clip].choreography->sites.empty()) return {};
  return stage.ward.kinds[action->fixture_kind].name;
}

}  // namespace

Recorder::Recorder(const Stage& stage)
    : stage_(&stage),
      recording_{.ward = read_file(stage.scenario.ward).value_or(""), .is_night = stage.is_night} {
  for (const Reference& kind : stage.scenario.zone_kinds) recording_.zone_kinds.push_back(kind.name);
}

void Recorder::add(const World& world, const Snapshot& snapshot, const Gaze& gaze) {
  if (recording_.frames == 0) recording_.start = world.now();
  add_people(world.agents());
  add_touches(world, snapshot);
  add_lines(snapshot);
  while (recording_.start + recording_.frames * Recording::kTicksPerFrame <= world.now())
    add_frame(snapshot, gaze);
}

void Recorder::add_people(const Roster& agents) {
  while (recording_.people.size() < agents.size()) {
    const Agent& agent = agents[AgentId(recording_.people.size())];
    recording_.people.add({agent.name, agent.role, replay::likeness_of(stage_->cast, agent.look)});
  }
}

void Recorder::add_touches(const World& world, const Snapshot& snapshot) {
  const Journal& journal = world.journal();
  for (std::size_t i = recording_.touches.size(); i < journal.touches.size(); ++i) {
    const Touch& touch = recording_.touches.emplace_back(journal.touches[i]);
    TouchSite& site = recording_.sites.emplace_back();
    if (journal.scenes[i].activity) site.activity = stage_->activities[*journal.scenes[i].activity].title;
    const std::optional<AgentId> agent = world.find_agent(touch.agent);
    const Figure* figure = agent ? snapshot.find(*agent) : nullptr;
    if (!figure || to_ticks(touch.time_s) < world.now() - 1) continue;
    site.place = place_of_touch(*stage_, *figure);
    site.object = fixture_name(*stage_, figure->motion.action);
  }
}

void Recorder::add_lines(const Snapshot& snapshot) {
  for (const Speech& speech : snapshot.speech) {
    const auto latest_first = recording_.lines | std::views::reverse;
    const auto last = std::ranges::find(latest_first, speech.speaker, &RecordedLine::speaker);
    if (last == latest_first.end() || last->start_s != speech.start_s)
      recording_.lines.push_back({speech.speaker, speech.text, speech.start_s, speech.duration_s});
  }
}

void Recorder::add_frame(const Snapshot& snapshot, const Gaze& gaze) {
  const replay::Frame frame = recording_.frames++;
  for (const AgentId id : recording_.people.ids())
    recording_.people[id].track.set(Field::Present, frame, snapshot.find(id) ? 1 : 0);
  for (const Figure& figure : snapshot.figures) add_figure(figure, frame);

  recording_.items.resize(std::max(recording_.items.size(), snapshot.items.size()));
  for (std::size_t i = 0; i < recording_.items.size(); ++i) {
    replay::Track& track = recording_.items[i];
    track.set(Field::Present, frame, i < snapshot.items.size() ? 1 : 0);
    if (i >= snapshot.items.size()) continue;
    const WardItem& item = snapshot.items[i];
    track.set(Field::Kind, frame, name_number(kItemKindNames[static_cast<std::size_t>(item.kind)]));
    track.place(frame, item.placement);
    track.set(Field::Height, frame, item.height_m);
  }

  recording_.observer.place(frame, {to_plan(gaze.eye), gaze.heading_rad});
  recording_.observer.set(Field::Height, frame, gaze.eye.y);
  recording_.observer.set(Field::Pitch, frame, gaze.pitch_rad);
}

void Recorder::add_figure(const Figure& figure, replay::Frame frame) {
  replay::Track& track = recording_.people[figure.id].track;
  const MotionInput& motion = figure.motion;
  track.place(frame, motion.placement);
  track.set(Field::Speed, frame, motion.speed_mps);
  track.set(Field::Kind, frame, name_number(kPostureNames[static_cast<std::size_t>(motion.posture)]));
  track.set(Field::Gloves, frame, figure.gloves ? 1 : 0);
  track.set(Field::Gown, frame, figure.gown ? 1 : 0);
  track.set(Field::Speaking, frame, motion.speaking ? 1 : 0);
  track.set(Field::Looking, frame, motion.look_at ? 1 : 0);
  if (motion.look_at) {
    track.set(Field::LookX, frame, to_plan(*motion.look_at).x);
    track.set(Field::LookY, frame, to_plan(*motion.look_at).y);
    track.set(Field::LookHeight, frame, motion.look_at->y);
  }
  track.set(Field::Clip, frame, motion.action ? name_number(stage_->clips[motion.action->clip].name) : 0);
  if (motion.action) add_action(*motion.action, track, frame);
}

void Recorder::add_action(const Action& action, replay::Track& track, replay::Frame frame) {
  track.set(Field::ClipStart, frame, frame * Recording::kTicksPerFrame - to_ticks(action.time_s));
  track.set(Field::ClipLength, frame, action.duration_s);
  track.set(Field::PartnerHeight, frame, action.partner.height_m);
  track.set(Field::PartnerMale, frame, action.partner.male);
  track.set(Field::PartnerHeavy, frame, action.partner.heavy);
  const std::string_view fixture = fixture_name(*stage_, action);
  track.set(Field::FixtureKind, frame, name_number(fixture));
  if (fixture.empty()) return;
  track.set(Field::FixtureX, frame, action.fixture.position.x);
  track.set(Field::FixtureY, frame, action.fixture.position.y);
  track.set(Field::FixtureHeading, frame, wrap_angle(action.fixture.heading_rad));
}

float Recorder::name_number(std::string_view name) {
  std::vector<std::string>& names = recording_.names;
  const auto number = std::ranges::find(names, name) - names.begin();
  if (number == std::ssize(names)) names.emplace_back(name);
  return number;
}

}  // namespace wardsim
