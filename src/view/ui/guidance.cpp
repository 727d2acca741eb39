#include "view/ui/guidance.h"

#include <algorithm>

#include <fmt/core.h>

#include "training/curriculum.h"
#include "view/ui/hud.h"
#include "view/ui/moments_diagram.h"

namespace wardsim {
namespace {

/// The first thing that the draft lacks, or has wrong.
Prompt advise_on_answer(const ScreenText& text, const Session& session, const Opportunity& asked,
                        const Draft& draft) {
  if (draft.worker() != session.world().find_agent(asked.agent))
    return {text("keys.worker"), text("ask.worker", {{"worker", asked.agent}})};
  if (!draft.role() || (asked.role && draft.role() != asked.role))
    return {text("keys.role"),
            text("ask.role", {{"worker", asked.agent},
                              {"role", text.of("role", name_of(asked.role.value_or(Role::Other)))}})};
  int number = 0;
  for (const Moment moment : moments_under(session.setup().stage->scenario.rules)) {
    const std::string key = text(fmt::format("key.moment-{}", ++number));
    if (draft.moments().has(moment) != asked.moments.has(moment))
      return {key, text(asked.moments.has(moment) ? "ask.tick" : "ask.untick",
                        {{"key", key}, {"moment", text.of("moment.name", name_of(moment))}})};
  }
  if (draft.action() != asked.action)
    return {text.of("key", name_of(asked.action)), text.of("ask", name_of(asked.action))};
  if (asked.gloves && !draft.gloves()) return {text("keys.gloves"), text("ask.gloves")};
  return {text("keys.submit"), text("coach.submit")};
}

std::string story_of_asked(const ScreenText& text, const Opportunity& asked) {
  std::string story;
  for (const Moment moment : asked.moments.list())
    story += text.of("asked", name_of(moment), {{"worker", asked.agent}}) + ' ';
  if (asked.moments.list().size() > 1) story += text("asked.together") + ' ';
  return story + text.of("asked", name_of(asked.action));
}

std::string guide_words(const ScreenText& text, const Session& session, const Guide& guide) {
  if (guide.asked()) return story_of_asked(text, *guide.asked());
  if (session.mode() == Mode::Tutorial) {
    const bool again = guide.step() == GuideStep::Watch && !session.observations().empty();
    return again ? text("tutorial.watch_on") : text.of("tutorial", name_of(guide.step()));
  }
  const std::optional<Moment> moment = moment_taught(session.setup().stage->scenario);
  if (guide.step() != GuideStep::Watch || !moment) return text.of("lesson", name_of(guide.step()));
  return session.observations().empty() ? text.of("lesson.watch", name_of(*moment)) : text("lesson.watch_on");
}

}  // namespace

std::optional<Prompt> guide_advice(const ScreenText& text, const Session& session, const Guide& guide,
                                   const Draft& draft) {
  switch (guide.step()) {
    case GuideStep::Look:
      return Prompt{text("keys.turn"), text("ask.look")};
    case GuideStep::Walk:
      return Prompt{text.of("key", "forward"), text("ask.walk")};
    case GuideStep::Follow:
      return session.is_held() ? Prompt{text("keys.follow"), text("ask.follow")}
                               : Prompt{"", text("ask.wait")};
    case GuideStep::Watch:
      if (draft.begun() || (!session.followed() && worker_to_follow(session))) return std::nullopt;
      return Prompt{"", text("ask.watch")};
    case GuideStep::Record:
      return advise_on_answer(text, session, *guide.asked(), draft);
    case GuideStep::OnYourOwn:
      if (draft.begun() || worker_to_follow(session) || is_observing(session)) return std::nullopt;
      return Prompt{"", text("ask.own")};
    case GuideStep::Done:
      break;
  }
  return Prompt{"", text("ask.done")};
}

void draw_guide_card(Ui& ui, Rect& column, const Session& session, const Guide& guide) {
  const std::string words = guide_words(ui.text, session, guide);
  const bool has_bar = guide.step() < GuideStep::Follow;
  const float words_height = ui.canvas.height_of(words, Type::Small, card_width(column));
  Rect card = cut_card(ui.canvas, column, 50 + words_height + (has_bar ? 18 : 0));
  ui.canvas.label(card.cut_top(18), session.setup().stage->scenario.title, {Type::Tiny, kMuted});
  ui.canvas.label(card.cut_top(28, 4), ui.text.of("guided", name_of(guide.step())),
                  {Type::Heading, kDeepTeal});
  ui.canvas.paragraph(card, words, {Type::Small}, 10);
  if (!has_bar) return;
  Rect bar = card.cut_top(8);
  ui.canvas.fill(bar, kPaleTeal, 4);
  ui.canvas.fill(bar.cut_left(std::max(bar.height, bar.width * guide.share_done())), kTeal, 4);
}

}  // namespace wardsim
