#include "sim/director/director.h"

#include <algorithm>

#include "model/planning/search.h"
#include "sim/director/adjustments.h"
#include "sim/director/predictions.h"

namespace wardsim {
namespace {

constexpr Tick kTicksBetweenPlans = kTicksPerSecond;
/// After this many the ward has moved on, and a new look at it is worth more.
constexpr std::size_t kMostNodesOfAPlan = 900;

}  // namespace

struct Director::Planning {
  Planning(const Playbook& playbook, Aim wanted, int difficulty, Situation situation)
      : aim(wanted),
        prospects(std::move(situation.prospects)),
        task(require(planning::ground(
            playbook.domain, require(planning::parse_problem(playbook.domain, situation.problem, "the ward")),
            playbook.repertoire))),
        search(task, {.skills = {std::string(name_of(aim.lesson))},
                      .difficulty = difficulty,
                      .alpha = 2.5f,
                      .beta = 1,
                      .solutions = kDirectorPlans}) {}

  Aim aim;
  std::vector<Prospect> prospects;
  planning::Task task;
  planning::Search search;
  std::size_t nodes = 0;
};

Director::Director(const Direction& direction, std::uint64_t seed, const Period& period)
    : playbook_(require(load_playbook(direction))),
      period_(period),
      objectives_(direction.objectives),
      difficulty_(direction.difficulty),
      random_(seed, "director"),
      agenda_(period, seed) {
  agenda_.set(direction.objectives, difficulty_);
}

Director::~Director() = default;

std::optional<Tick> Director::wakes(Tick now) const {
  if (now >= to_ticks(period_.end_s)) return std::nullopt;
  return std::max(now, to_ticks(period_.start_s)) + 1;
}

void Director::direct(const Shift& shift, std::optional<Vec2> goal) {
  if (shift.now <= to_ticks(period_.start_s) || shift.now > to_ticks(period_.end_s)) return;
  const Attention attention = attention_of(shift, goal);
  if (planning_)
    plan_on(shift);
  else if (offers_.empty() && shift.now % kTicksBetweenPlans == kTicksBetweenPlans / 2)
    begin_planning(shift, attention);
  if (!asks_ && !offers_.empty()) draw_offer();

  for (auto story = stories_.begin(); story != stories_.end();) {
    const bool goes_on = tell(shift, attention, *story);
    if (!goes_on) ++replannings_;
    if (goes_on && story->is_told()) agenda_.count(story->aim, shift.now_s());
    story = goes_on && !story->is_told() ? story + 1 : stories_.erase(story);
  }
  // The spare stories are let go, and their workers do as they would have.
  std::erase_if(stories_, [&](const Story& story) {
    return !story.aim.is_contrast && agenda_.rests(story.aim.lesson, shift.now_s());
  });
}

void Director::begin_planning(const Shift& shift, const Attention& attention) {
  const std::optional<Aim> aim = agenda_.next(shift.now_s(), stories_);
  if (!aim || shift.stage.ward.zones.empty()) return;
  std::vector<RoomId> taken(stories_.size());
  std::ranges::transform(stories_, taken.begin(), [](const Story& story) { return story.prospect.room; });
  Situation situation = survey_ward(shift, attention, *aim, taken, random_);
  if (!situation.prospects.empty())
    planning_ = std::make_unique<Planning>(playbook_, *aim, difficulty_, std::move(situation));
}

void Director::plan_on(const Shift& shift) {
  planning_->nodes += kDirectorNodesPerTick;
  if (planning_->search.advance(kDirectorNodesPerTick) == planning::SearchStatus::Going &&
      planning_->nodes < kMostNodesOfAPlan)
    return;
  for (const planning::Plan& plan : planning_->search.plans())
    if (std::optional<Story> story =
            make_story(planning_->task, plan, planning_->aim, planning_->prospects)) {
      put_into_words(playbook_, shift, *story);
      offers_.push_back(std::move(*story));
    }
  planning_.reset();
}

void Director::draw_offer() {
  // The search finds the best first. Any that is nearly as cheap will do, for variety.
  constexpr float kNearlyAsCheap = 1.5f;
  const float most = offers_.front().cost + kNearlyAsCheap;
  choose(random_.below(std::ranges::find_if(offers_, [&](const Story& offer) { return offer.cost > most; }) -
                       offers_.begin()));
}

void Director::ask_before_choosing(bool asks) {
  asks_ = asks;
  if (!asks_ && !offers_.empty()) draw_offer();
}

void Director::choose(std::size_t offer) {
  stories_.push_back(std::move(offers_.at(offer)));
  offers_.clear();
}

void Director::set_objectives(std::span<const Objective> objectives, int difficulty) {
  if (difficulty == difficulty_ && std::ranges::equal(objectives, objectives_)) return;
  objectives_.assign(objectives.begin(), objectives.end());
  difficulty_ = difficulty;
  agenda_.set(objectives, difficulty);
  planning_.reset();
  offers_.clear();
  std::erase_if(stories_,
                [&](const Story& story) { return std::ranges::count(objectives, story.aim.lesson) == 0; });
}

bool Director::tell(const Shift& shift, const Attention& attention, Story& story) {
  // A prediction that comes true may make an adjustment due that is earlier in the list.
  for (std::size_t next = 0; next < story.beats.size();) {
    const std::size_t place = next++;
    if (!story.is_due(place)) continue;
    Beat& beat = story.beats[place];
    if (kind_of(beat.action) == BeatKind::Prediction) {
      const Outlook outlook = outlook_of(shift, attention, beat, story);
      if (outlook == Outlook::Failed) return false;
      beat.is_done = outlook == Outlook::Observed;
      if (beat.is_done) next = 0;
      continue;
    }
    if (!adjust(shift, attention, beat, story, random_)) return false;
    beat.is_done = true;
    put_into_words(playbook_, shift, story);
    const WorkerId worker = story.prospect.worker;
    adjustments_.push_back({shift.now_s(), worker, shift.people[worker].name, story.prospect.room,
                            beat.action, story.aim, beat.text + "."});
  }
  return true;
}

}  // namespace wardsim
