#include "view/debrief_page.h"

#include <algorithm>
#include <utility>

#include "training/curriculum.h"
#include "training/records/store.h"
#include "view/debrief/debrief_screen.h"
#include "view/debrief/survey_screen.h"
#include "view/replay_page.h"

namespace wardsim {
namespace {

/// An Enter that was meant for the phone as time ran out must not press Again.
constexpr float kDebriefSettlesS = 1.5f;

struct Practice {
  std::string line;  ///< Of its button; empty if there is nothing to offer.
  SessionOptions session;
};

Practice practice_for(const Advice& advice, const SessionFacts& played, const SessionOptions& chosen) {
  const bool was_practice = played.mode == name_of(Mode::Practice);
  if (advice.topic == Advice::Topic::Nothing)
    return was_practice ? Practice{"advice.go.exam", in_mode(chosen, Mode::Exam)} : Practice{};
  if (advice.topic == Advice::Topic::Finding) return {"advice.go.tutorial", tutorial_options()};
  if (advice.topic == Advice::Topic::Moment && played.rules == Rules::Who)
    return {"advice.go.lesson", lesson_options(advice.moment)};
  return {"advice.go.practice", in_mode(chosen, Mode::Practice)};
}

/// Without flora carried from bed to bed, the first miss shows most.
ReplayRequest germ_replay_of(const Debrief& debrief) {
  if (!debrief.germ_findings.empty()) return {debrief.germ_findings, 0, true};
  const auto miss = std::ranges::find(debrief.findings, true, &Finding::is_miss);
  return {debrief.findings,
          miss == debrief.findings.end() ? 0 : static_cast<std::size_t>(miss - debrief.findings.begin()),
          true};
}

/// Those that count make one round, and the rest another.
ReplayRequest replay_of(const Debrief& debrief, std::size_t index) {
  const std::span<const Finding> all = debrief.findings;
  const auto counted = static_cast<std::size_t>(std::ranges::count(all, true, &Finding::counts));
  return index < counted ? ReplayRequest{all.first(counted), index}
                         : ReplayRequest{all.subspan(counted), index - counted};
}

class DebriefPage : public Page {
 public:
  DebriefPage(Record record, DebriefOffer offer)
      : waiting_(std::move(record)),
        offer_(std::move(offer)),
        owes_survey_(offer_.just_finished && waiting_.head.facts.mode == name_of(Mode::Exam)) {}

  std::string_view name() const override { return survey_ ? "survey" : "feedback"; }
  PageTraits traits() const override { return {.over_ward = false, .takes_drops = true}; }

  Ogre::Camera* show(const PageFrame& frame) override {
    if (!debrief_) screen_.emplace(debrief_.emplace(frame.ui.text, std::move(waiting_)));
    shown_s_ += frame.ui.dt_s;
    if (survey_)
      show_survey(frame);
    else
      show_debrief(frame);
    return nullptr;
  }

 private:
  using Kind = DebriefChoice::Kind;

  Practice practice(const PageFrame& frame) const {
    return practice_for(screen_->advice(), debrief_->record.head.facts, frame.chosen);
  }

  void show_debrief(const PageFrame& frame) {
    Ui& ui = frame.ui;
    if (!returning_to_.empty()) ui.focus.move_to(std::exchange(returning_to_, ""));
    DebriefButtons buttons{.leave = "feedback.back", .practise = practice(frame).line};
    if (offer_.just_finished) {
      buttons.leave = "feedback.menu";
      buttons.onward = offer_.next ? "feedback.next" : "feedback.again";
    }
    std::optional<DebriefChoice> choice = screen_->draw(ui, buttons);
    if (ui.pressed(Key::Escape)) choice = {Kind::Leave};
    if (!choice || (offer_.just_finished && ui.input.pressed && shown_s_ < kDebriefSettlesS)) return;

    if (choice->kind == Kind::Replay || choice->kind == Kind::Germs) {
      if (!debrief_->recording) return;
      returning_to_ = ui.focus.current();
      frame.go.open(make_replay_page(*debrief_->recording, choice->kind == Kind::Germs
                                                               ? germ_replay_of(*debrief_)
                                                               : replay_of(*debrief_, choice->finding)));
    } else if (std::exchange(owes_survey_, false) || choice->kind == Kind::Survey) {
      survey_.emplace(debrief_->record.survey.value_or(Survey()));
      after_survey_ = choice->kind;
      ui.focus.clear();
    } else {
      leave(frame, choice->kind);
    }
  }

  void show_survey(const PageFrame& frame) {
    const std::optional<SurveyChoice> choice = survey_->draw(frame.ui);
    if (!choice) return;
    Record& record = debrief_->record;
    if (choice == SurveyChoice::Save && survey_->answers() != record.survey.value_or(Survey())) {
      const Status saved = attempt(
          [&] { require(require(RecordStore::open()).save_survey(record.head.id, survey_->answers())); });
      if (!saved) {
        frame.go.complain(saved.error());
        return;
      }
      record.survey = survey_->answers();
    }
    survey_.reset();
    leave(frame, after_survey_);
  }

  void leave(const PageFrame& frame, Kind kind) const {
    if (kind == Kind::Leave) frame.go.close();
    if (kind == Kind::Practise) frame.go.start(practice(frame).session);
    if (kind == Kind::Onward && offer_.next) frame.go.start(*offer_.next);
    if (kind == Kind::Onward && !offer_.next) frame.go.again();
  }

  Record waiting_;  ///< Until the first frame brings the screen text.
  DebriefOffer offer_;
  bool owes_survey_;
  std::optional<Debrief> debrief_;
  std::optional<DebriefScreen> screen_;
  std::optional<SurveyScreen> survey_;
  Kind after_survey_ = Kind::Survey;
  std::string returning_to_;  ///< The control that opened a replay.
  float shown_s_ = 0;
};

}  // namespace

std::unique_ptr<Page> make_debrief_page(Record record, DebriefOffer offer) {
  return std::make_unique<DebriefPage>(std::move(record), std::move(offer));
}

}  // namespace wardsim
