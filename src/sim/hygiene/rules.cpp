#include "sim/hygiene/rules.h"

#include <algorithm>
#include <map>

namespace wardsim {
namespace {

/// A hair over, for rounding.
constexpr double kWidestGraceS = kDoorGraceS + 1e-6;
/// A rub longer ago than this was not meant for the coming touch.
constexpr double kRecentActionS = 60;

/// A place in one worker's touches; kNever comes before them all.
using Step = std::ptrdiff_t;
constexpr Step kNever = -1;

bool is_patient_contact(TouchKind kind) {
  return kind == TouchKind::Patient || kind == TouchKind::Aseptic || kind == TouchKind::AsepticFluid;
}
bool is_aseptic(TouchKind kind) { return kind == TouchKind::Aseptic || kind == TouchKind::AsepticFluid; }
bool risks_fluid(TouchKind kind) { return kind == TouchKind::Fluid || kind == TouchKind::AsepticFluid; }

/// One worker's touches in order, and the state of the hands after each.
class HandHistory {
 public:
  HandHistory(std::span<const Touch> touches, std::span<const std::size_t> own)
      : touches_(touches), own_(own) {
    State state;
    for (Step step = 0; step < size(); ++step) {
      const TouchKind kind = (*this)[step].kind;
      if (kind == TouchKind::GlovesOn || kind == TouchKind::GlovesOff)
        state.gloved = kind == TouchKind::GlovesOn;
      if (kind == TouchKind::Rub || kind == TouchKind::Wash)
        (state.gloved ? state.over_gloves : state.cleaned) = step;
      if (is_contact(kind)) state.contact = step;
      if (is_patient_contact(kind)) state.patient = step;
      states_.push_back(state);
    }
  }

  Step size() const { return std::ssize(own_); }
  const Touch& operator[](Step step) const { return touches_[own_[step]]; }
  Step contact_before(Step step) const { return before(step).contact; }
  Step first_after(double time_s) const {
    return std::ranges::upper_bound(own_, time_s, {}, [&](std::size_t i) { return touches_[i].time_s; }) -
           own_.begin();
  }
  MomentCause cause(Moment moment, Step step) const {
    return {moment, (*this)[step].kind, (*this)[step].time_s, (*this)[step].zone};
  }

  /// The opportunity at `due`, which an action strictly between `from` and `to` meets.
  Opportunity judge(Step due, std::vector<MomentCause> causes, Step from, Step to) const {
    const Touch& touch = (*this)[due];
    Opportunity result{.time_s = touch.time_s, .agent = touch.agent, .touch = own_[due]};
    if (contact_before(due) != kNever) result.previous_touch = own_[contact_before(due)];
    for (const MomentCause& cause : causes) result.moments.add(cause.moment);
    result.zone = causes.front().zone;
    result.causes = std::move(causes);

    const State last = before(to);
    if (last.cleaned > from) {
      result.action = (*this)[last.cleaned].kind == TouchKind::Rub ? HygieneAction::Rub : HygieneAction::Wash;
      result.action_s = (*this)[last.cleaned].time_s;
    } else {
      result.gloves = before(due).gloved;
      explain_miss(result, last, from);
    }
    return result;
  }

 private:
  /// The latest step of each kind.
  struct State {
    Step cleaned = kNever;
    Step over_gloves = kNever;
    Step contact = kNever;
    Step patient = kNever;
    bool gloved = false;
  };

  State before(Step step) const { return step > 0 ? states_[step - 1] : State{}; }

  void explain_miss(Opportunity& missed, const State& last, Step from) const {
    const bool protects_patient = missed.causes.front().moment <= Moment::BeforeAseptic;
    if (last.over_gloves > from) {
      missed.miss = MissReason::CleanedOverGloves;
      missed.action_s = (*this)[last.over_gloves].time_s;
    } else if (protects_patient && last.cleaned > last.patient &&
               missed.time_s - (*this)[last.cleaned].time_s <= kRecentActionS) {
      missed.miss = MissReason::TouchedSince;
      missed.action_s = (*this)[last.cleaned].time_s;
      missed.spoilt_by = (*this)[from].kind;
    } else {
      missed.miss = missed.gloves ? MissReason::GlovesInstead : MissReason::NoAction;
    }
  }

  std::span<const Touch> touches_;
  std::span<const std::size_t> own_;
  std::vector<State> states_;
};

bool in_same_zone(const Touch& a, const Touch& b) {
  return is_in_zone(a.kind) && is_in_zone(b.kind) && a.zone == b.zone;
}

/// `patient` is the last touch of the patient during the stay that the previous contact was part of.
std::vector<MomentCause> moments_due(const HandHistory& hands, Step step, Step patient) {
  const Step previous = hands.contact_before(step);
  const bool stays = previous != kNever && in_same_zone(hands[previous], hands[step]);
  const bool leaves = previous != kNever && !stays && is_in_zone(hands[previous].kind);
  std::vector<MomentCause> due;
  if (is_patient_contact(hands[step].kind) && (!stays || patient == kNever))
    due.push_back(hands.cause(Moment::BeforePatient, step));
  if (is_aseptic(hands[step].kind)) due.push_back(hands.cause(Moment::BeforeAseptic, step));
  if (previous != kNever && risks_fluid(hands[previous].kind))
    due.push_back(hands.cause(Moment::AfterFluid, previous));
  if (leaves)
    due.push_back(patient != kNever ? hands.cause(Moment::AfterPatient, patient)
                                    : hands.cause(Moment::AfterSurroundings, previous));
  return due;
}

void apply_who_rules(const HandHistory& hands, std::vector<Opportunity>& found) {
  Step patient = kNever;
  Step outside = kNever;  // The last contact before the present stay in a zone.
  for (Step step = 0; step < hands.size(); ++step) {
    if (!is_contact(hands[step].kind)) continue;
    const Step previous = hands.contact_before(step);
    std::vector<MomentCause> due = moments_due(hands, step, patient);
    if (previous == kNever || !in_same_zone(hands[previous], hands[step])) {
      outside = previous;
      patient = kNever;
    }
    if (is_patient_contact(hands[step].kind)) patient = step;
    if (due.empty()) continue;
    const bool first_moment_alone = due.size() == 1 && due.front().moment == Moment::BeforePatient;
    found.push_back(hands.judge(step, std::move(due), first_moment_alone ? outside : previous, step));
  }
}

void apply_in_out_rules(const HandHistory& hands, std::vector<Opportunity>& found) {
  const auto is_bound = [&](Step step) {
    return is_in_zone(hands[step].kind) || is_crossing(hands[step].kind);
  };
  Step bound = kNever;
  for (Step step = 0; step < hands.size(); ++step) {
    const double time_s = hands[step].time_s;
    if (hands[step].kind == TouchKind::Enter) {
      Step next = step + 1;
      while (next < hands.size() && !is_bound(next)) ++next;
      found.push_back(hands.judge(step, {hands.cause(Moment::In, step)},
                                  hands.first_after(time_s - kWidestGraceS) - 1, next));
    } else if (hands[step].kind == TouchKind::Exit) {
      found.push_back(hands.judge(step, {hands.cause(Moment::Out, step)}, bound,
                                  hands.first_after(time_s + kWidestGraceS)));
    }
    if (is_bound(step)) bound = step;
  }
}

}  // namespace

std::vector<Opportunity> find_opportunities(std::span<const Touch> touches, Rules rules) {
  std::map<std::string_view, std::vector<std::size_t>> by_worker;
  for (std::size_t i = 0; i < touches.size(); ++i) by_worker[touches[i].agent].push_back(i);

  std::vector<Opportunity> found;
  for (auto& [worker, own] : by_worker) {
    std::ranges::stable_sort(own, {}, [&](std::size_t i) { return touches[i].time_s; });
    (rules == Rules::Who ? apply_who_rules : apply_in_out_rules)(HandHistory(touches, own), found);
  }
  std::ranges::sort(found, {}, [](const Opportunity& one) { return std::pair(one.time_s, one.touch); });
  return found;
}

}  // namespace wardsim
