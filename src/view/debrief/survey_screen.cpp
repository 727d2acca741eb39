#include "view/debrief/survey_screen.h"

#include <algorithm>

#include <fmt/core.h>

#include "view/ui/fields.h"

namespace wardsim {
namespace {

constexpr std::size_t kLongestCommentBytes = 1000;
constexpr int kRatingCount = kHighestRating - kLowestRating + 1;

/// The digit 0 stands for 10.
std::optional<int> rating_after(Key key, std::optional<int> rating) {
  if (key == Key::Right) return rating ? std::min(*rating + 1, kHighestRating) : kLowestRating;
  if (key == Key::Left) return rating > kLowestRating ? std::optional(*rating - 1) : std::nullopt;
  if (key >= Key::Digit1 && key <= Key::Digit0)
    return kLowestRating + static_cast<int>(key) - static_cast<int>(Key::Digit1);
  return rating;
}

/// One control for the keyboard, so that the arrows go from question to question and along each scale.
/// Pressing the chosen number again, or going left of the lowest, takes the answer back.
void draw_scale(Ui& ui, const Rect& rect, const std::string& id, std::optional<int>& rating, bool preferred) {
  const Pointing pointing = focusable(ui, id, rect, 9, preferred);
  ui.focus.keep(Keeps::LeftAndRight);
  if (ui.focus.is_on(id) && ui.input.pressed) rating = rating_after(*ui.input.pressed, rating);
  for (int value = kLowestRating; value <= kHighestRating; ++value) {
    const Rect cell = rect.column(value - kLowestRating, kRatingCount, 4);
    ui.focus.mention(fmt::format("{}.{}", id, value), cell);
    const bool over = pointing.over && cell.contains(ui.canvas.pointer());
    if (over && pointing.clicked && !ui.input.pressed)
      rating = rating == value ? std::nullopt : std::optional(value);
    const bool chosen = rating == value;
    ui.canvas.fill(cell, chosen ? kTeal : over ? kHairline : kPaleTeal, chosen ? cell.height / 2 : 6);
    ui.canvas.label(cell, std::to_string(value), {Type::SmallStrong, chosen ? kPaper : kDeepTeal},
                    Align::Centre);
  }
}

}  // namespace

void SurveyScreen::draw_ratings(Ui& ui, Rect area) {
  const float row_height = area.height / answers_.ratings.size();
  for (std::size_t i = 0; i < answers_.ratings.size(); ++i) {
    const std::string id = fmt::format("survey.{}", kSurveyRatingNames[i]);
    Rect row = area.cut_top(row_height);
    ui.canvas.fill(row.cut_top(1, 10), kHairline);
    Rect scale = row.cut_right(470, 28);
    row.cut_top(5);
    ui.canvas.paragraph(row, fmt::format("{}. {}", i + 1, ui.text(id)), {Type::Body});
    draw_scale(ui, scale.cut_top(36, 4), id, answers_.ratings[i], i == 0);
    const Rect ends = scale.cut_top(18);
    ui.canvas.label(ends, ui.text.of(id, "low"), {Type::Tiny, kMuted});
    ui.canvas.label(ends, ui.text.of(id, "high"), {Type::Tiny, kMuted}, Align::Right);
  }
}

void SurveyScreen::draw_comments(Ui& ui, Rect area) {
  const std::string hint = ui.text("survey.hint");
  for (std::size_t i = 0; i < answers_.comments.size(); ++i) {
    const std::string id = fmt::format("survey.{}", kSurveyCommentNames[i]);
    ui.canvas.label(area.cut_top(36, 4), fmt::format("{}. {}", answers_.ratings.size() + i + 1, ui.text(id)),
                    {Type::Body});
    text_field(ui, area.cut_top(kFieldHeight + 4, 26), id, answers_.comments[i],
               {.hint = hint, .most_bytes = kLongestCommentBytes, .preferred = i == 0});
  }
}

std::optional<SurveyChoice> SurveyScreen::draw(Ui& ui) {
  ui.canvas.fill(ui.canvas.bounds(), kMist);
  Rect area = dialog(ui, {1120, 684});
  ui.canvas.label(area.cut_top(38), ui.text("survey.title"), {Type::Title});
  ui.canvas.label(area.cut_top(30, 10), ui.text("survey.detail"), {Type::Small, kMuted});
  Rect row = area.cut_bottom(48, 8);
  if (on_comments_)
    draw_comments(ui, area);
  else
    draw_ratings(ui, area);

  const bool skipped = button(ui, row.cut_left(200), "survey.skip") || ui.pressed(Key::Escape);
  const bool onward =
      button(ui, row.cut_right(200, 12), on_comments_ ? "survey.save" : "survey.next", Emphasis::Primary);
  const bool back = on_comments_ && button(ui, row.cut_right(140), "survey.back");
  if (skipped) return SurveyChoice::Skip;
  if (onward && on_comments_) return SurveyChoice::Save;
  if (onward || back) {
    on_comments_ = onward;
    ui.focus.clear();
  }
  return std::nullopt;
}

}  // namespace wardsim
