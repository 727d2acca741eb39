#include "view/ui/hand_trail.h"

#include <algorithm>

#include "view/ui/hud.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr float kTrailRowHeight = 25;
constexpr std::size_t kMostTrailRows = 7;
constexpr double kTrailS = 120;

struct TrailRow {
  std::string words;
  bool is_moment = false;
};

/// Those of the worker's latest visit: indices into the journal, oldest first.
std::vector<std::size_t> recent_touches(const Session& session, std::string_view worker) {
  const std::vector<Touch>& touches = session.world().journal().touches;
  const bool doors_count = session.setup().stage->scenario.rules == Rules::InOut;
  const auto first =
      std::ranges::lower_bound(touches, session.snapshot().time_s - kTrailS, {}, &Touch::time_s);
  std::vector<std::size_t> own;
  for (std::size_t i = first - touches.begin(); i < touches.size(); ++i)
    if (touches[i].agent == worker && (doors_count || touches[i].kind < TouchKind::Enter)) own.push_back(i);
  const std::vector<TouchScene>& scenes = session.world().journal().scenes;
  if (own.empty()) return own;
  std::erase_if(own,
                [&, visit = scenes[own.back()].visit](std::size_t i) { return scenes[i].visit != visit; });
  return own;
}

std::optional<TrailRow> moment_before(const ScreenText& text, std::size_t touch, const Tutor& tutor,
                                      TrailHelp help) {
  const Results& standing = tutor.standing();
  for (const Grade& grade : standing.score.grades) {
    if (!grade.opportunity || standing.truth[*grade.opportunity].touch != touch) continue;
    const Opportunity& due = standing.truth[*grade.opportunity];
    if (help == TrailHelp::Answers || tutor.has_told(grade))
      return TrailRow{text("trail.answer", {{"moments", due.moments.text()},
                                            {"action", text.of("action", name_of(due.action))}}),
                      true};
    if (help == TrailHelp::Prompts) return TrailRow{text("trail.due"), true};
  }
  return std::nullopt;
}

bool is_cleaning_hands(const Session& session, AgentId worker) {
  const Figure* figure = session.snapshot().find(worker);
  if (figure == nullptr || !figure->motion.action) return false;
  const Stage& stage = *session.setup().stage;
  for (const ActivityId routine : {stage.routines.dispense, stage.routines.rub, stage.routines.wash})
    for (const ActionState& state : stage.activities[routine].states)
      if (state.clip == figure->motion.action->clip) return true;
  return false;
}

std::string trail_hint(const ScreenText& text, const Session& session, std::span<const std::size_t> touches) {
  if (session.setup().stage->scenario.rules == Rules::InOut) return text("hint.in-out");
  if (is_cleaning_hands(session, *session.watched())) return text("hint.cleaning");
  const std::vector<Touch>& all = session.world().journal().touches;
  return touches.empty() ? text("hint.nothing") : text.of("hint", name_of(all[touches.back()].kind));
}

}  // namespace

void draw_hand_trail(Ui& ui, Rect& column, const Session& session, const Tutor& tutor, TrailHelp help) {
  if (!session.watched()) return;
  const std::string& worker = session.world().agents()[*session.watched()].name;
  const std::vector<std::size_t> touches = recent_touches(session, worker);
  std::vector<TrailRow> rows;
  for (const std::size_t touch : touches) {
    if (const std::optional<TrailRow> moment = moment_before(ui.text, touch, tutor, help))
      rows.push_back(*moment);
    TrailRow row{ui.text.of("trail", name_of(session.world().journal().touches[touch].kind))};
    if (rows.empty() || rows.back().words != row.words) rows.push_back(std::move(row));
  }

  const std::string hint = help == TrailHelp::Prompts ? trail_hint(ui.text, session, touches) : "";
  const float rest_height =
      26 + (hint.empty() ? 0 : 6 + ui.canvas.height_of(hint, Type::Small, card_width(column)));
  const auto room =
      static_cast<std::size_t>(std::max((column.height - rest_height - 28) / kTrailRowHeight, 2.f));
  rows.erase(rows.begin(), rows.end() - std::min({rows.size(), room, kMostTrailRows}));

  Rect card = cut_card(ui.canvas, column, rest_height + rows.size() * kTrailRowHeight);
  ui.canvas.label(card.cut_top(22, 4), ui.text("trail.title", {{"worker", worker}}),
                  {Type::SmallStrong, kDeepTeal});
  for (const TrailRow& row : rows) {
    Rect line = card.cut_top(kTrailRowHeight);
    if (row.is_moment) ui.canvas.fill(line.inset(-4, 1), kSignal, 6);
    const Vec2 bullet = line.cut_left(14, 6).centre();
    if (row.is_moment)
      draw_icon(ui.canvas, Icon::Right, bullet, 6, kInk);
    else
      ui.canvas.disc(bullet, 3, kTeal);
    ui.canvas.label(line, row.words, {row.is_moment ? Type::SmallStrong : Type::Small});
  }
  card.cut_top(6);
  ui.canvas.paragraph(card, hint, {Type::Small, kMuted});
}

}  // namespace wardsim
