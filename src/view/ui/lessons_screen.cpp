#include "view/ui/lessons_screen.h"

#include <algorithm>

#include <fmt/core.h>

#include "view/ui/menu_screen.h"
#include "view/ui/moments_diagram.h"

namespace wardsim {

std::optional<LessonsChoice> draw_lessons_screen(Ui& ui, const PathProgress& progress) {
  Rect area = dialog(ui, {1200, 660});
  ui.canvas.label(area.cut_top(44, 4), ui.text("lessons.title"), {Type::Title});
  Rect lead = area.cut_top(64, 6);
  ui.canvas.paragraph(lead, ui.text("lessons.lead"), {Type::Body, kMuted});
  Rect footer = area.cut_bottom(52, 30);
  draw_moments_diagram(ui, area.cut_left(kDiagramSize.x, 28), Rules::Who);

  const auto next =
      std::ranges::find(progress.lessons, false, &Achievement::passed) - progress.lessons.begin();
  std::optional<LessonsChoice> choice;
  int index = 0;
  for (const Moment moment : moments_under(Rules::Who)) {
    const bool done = progress.lessons[index].passed;
    const PathStep step{fmt::format("lessons.{}", name_of(moment)),
                        index + 1,
                        ui.text.of("moment.title", name_of(moment)),
                        ui.text.of("lessons.scene", name_of(moment)),
                        done            ? ui.text("menu.done")
                        : index == next ? ui.text("menu.next")
                                        : "",
                        done,
                        index == next % std::ssize(progress.lessons)};
    if (draw_path_step(ui, area.cut_top(72, 10), step)) choice = {moment};
    ++index;
  }
  if (button(ui, footer.cut_left(140), "briefing.back") || ui.pressed(Key::Escape)) choice = LessonsChoice{};
  return choice;
}

}  // namespace wardsim
