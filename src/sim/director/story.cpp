#include "sim/director/story.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/names.h"

namespace wardsim {
namespace {

/// One pass, so that braces in a name stay as they are.
std::string filled(std::string_view line,
                   std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
  std::string text;
  while (!line.empty()) {
    const auto* value =
        std::ranges::find_if(values, [&](const auto& each) { return line.starts_with(each.first); });
    text += value == values.end() ? line.substr(0, 1) : value->second;
    line.remove_prefix(value == values.end() ? 1 : value->first.size());
  }
  return text;
}

/// What happened first, then what the worker is like. A happening says all that "stressed" or "busy" would.
std::vector<std::string> causes_of(const Playbook& playbook, const Story& story, std::size_t beat) {
  std::vector<std::string> causes;
  if (story.beats[beat].action != BeatAction::KeepClean)
    for (const std::size_t earlier : story.order.ancestors(beat))
      if (Wording words = playbook.wording(name_of(story.beats[earlier].action)); !words.because.empty())
        causes.push_back(std::move(words.because));
  for (const std::string& term : story.order.grounds[beat])
    if (causes.size() < 2 || (term != "stressed" && term != "busy"))
      causes.push_back(playbook.wording(term).because);
  return causes;
}

std::string care_words(const Playbook& playbook, const Shift& shift, const Story& story, const Beat& beat) {
  if (!beat.is_done) return playbook.wording(name_of(beat.lesson)).text;
  std::vector<std::string_view> titles;
  for (const Task& task : shift.rota[*story.prospect.visit].tasks)
    titles.emplace_back(shift.stage.activities[task.activity].title);
  return fmt::to_string(fmt::join(titles, " " + playbook.wording("then").text + " "));
}

/// Whether nothing but adjustments stands between this beat and the next prediction, or the end.
bool is_needed(const Story& story, std::size_t beat) {
  const auto is_prediction = [&](std::size_t other) {
    return kind_of(story.beats[other].action) == BeatKind::Prediction;
  };
  const auto is_awaited = [&](std::size_t other) {
    return is_prediction(other) && !story.beats[other].is_done;
  };
  if (std::ranges::any_of(story.order.ancestors(beat), is_awaited)) return false;
  const std::vector<planning::Link>& links = story.order.links;
  return is_prediction(beat) || std::ranges::count(links, beat, &planning::Link::from) == 0 ||
         std::ranges::any_of(links, [&](const planning::Link& link) {
           return link.from == beat && is_needed(story, link.to);
         });
}

}  // namespace

bool Story::is_told() const { return std::ranges::all_of(beats, &Beat::is_done); }

bool Story::is_due(std::size_t beat) const {
  const auto is_done = [&](std::size_t other) { return beats[other].is_done; };
  return !is_done(beat) && std::ranges::all_of(order.ancestors(beat), is_done) && is_needed(*this, beat);
}

std::optional<Story> make_story(const planning::Task& task, const planning::Plan& plan, Aim aim,
                                std::span<const Prospect> prospects) {
  const planning::ObjectId visit = task.operators[plan.back().action].arguments.front();
  Story story{.aim = aim,
              .prospect = prospects[visit.index() - task.domain->constants.size()],
              .order = planning::partial_order_of(task, plan),
              .cost = planning::cost_of(task, plan)};
  for (const planning::PlanStep& step : plan) {
    const planning::Operator& action = task.operators[step.action];
    const auto beat = value_named<BeatAction>(kBeatActionNames, task.domain->actions[action.schema].name);
    if (!beat || action.arguments.front() != visit) return std::nullopt;
    const bool is_idle =
        std::ranges::count(story.order.links, story.beats.size(), &planning::Link::from) == 0;
    if (is_idle && !step.scene) return std::nullopt;
    // The domain's constants are the objectives, in order.
    story.beats.push_back({*beat, action.arguments.size() > 1
                                      ? static_cast<Objective>(action.arguments[1].index())
                                      : aim.lesson});
    if (step.scene) story.title = task.repertoire->scripts[task.scenes[*step.scene].script].title;
  }
  return story;
}

void put_into_words(const Playbook& playbook, const Shift& shift, Story& story) {
  for (std::size_t i = 0; i < story.beats.size(); ++i) {
    Beat& beat = story.beats[i];
    beat.text = filled(
        playbook.wording(name_of(beat.action)).text,
        {{"{who}", shift.people[story.prospect.worker].name},
         {"{room}", shift.stage.ward.rooms[story.prospect.room].label},
         {"{care}", beat.action == BeatAction::NeedsCare ? care_words(playbook, shift, story, beat) : ""}});
    if (kind_of(beat.action) != BeatKind::Constraint) continue;
    if (const std::vector<std::string> causes = causes_of(playbook, story, i); !causes.empty())
      beat.text += fmt::format(": {}", fmt::join(causes, " " + playbook.wording("and").text + " "));
  }
}

}  // namespace wardsim
