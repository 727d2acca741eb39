#include "view/drills_page.h"

#include <optional>
#include <utility>
#include <vector>

#include "base/files.h"
#include "base/paths.h"
#include "view/drill_page.h"
#include "view/ui/file_picker.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr int kDrillColumns = 2;

/// One that cannot be read is listed by its file's name, and says why when it is opened.
std::vector<DrillHeading> shipped_drills() {
  std::vector<DrillHeading> drills;
  for (const std::filesystem::path& file : files_in(shipped_path("scenarios/drills"), ".xml"))
    drills.push_back(read_drill_heading(file).value_or(DrillHeading{file, file.filename().string()}));
  return drills;
}

void open_drill(Navigator& go, const std::filesystem::path& file) {
  const Status opened = attempt([&] {
    const std::shared_ptr<const DrillStage> stage = require(load_drill(file, {.live = true}));
    go.open(make_drill_page({{stage, 1, stage->drill.costs}}));
  });
  if (!opened) go.complain(opened.error());
}

bool draw_drill_tile(Ui& ui, Rect tile, std::string_view id, const DrillHeading& drill, Icon icon,
                     bool preferred) {
  const Pointing pointing = focusable(ui, id, tile, 12, preferred);
  ui.canvas.fill(tile, pointing.over ? kPaleTeal : kMist, 12);
  draw_badge(ui.canvas, icon, tile.cut_right(54).centre(), 14, kTeal);
  tile = tile.inset(0, 12);
  tile.cut_left(18);
  ui.canvas.label(tile.cut_top(26, 2), drill.title, {Type::Strong});
  ui.canvas.clipped(tile, [&] { ui.canvas.paragraph(tile, drill.description, {Type::Body, kMuted}); });
  return pointing.clicked;
}

class DrillsPage : public Page {
 public:
  std::string_view name() const override { return "drills"; }
  PageTraits traits() const override { return {.takes_drops = true}; }

  Ogre::Camera* show(const PageFrame& frame) override {
    if (const std::optional<std::filesystem::path> file = picker_ ? pick(frame.ui) : choose(frame))
      open_drill(frame.go, *file);
    return nullptr;
  }

 private:
  std::optional<std::filesystem::path> pick(Ui& ui) {
    if (!picker_->draw(ui)) return std::nullopt;
    return std::exchange(picker_, std::nullopt)->picked();
  }

  std::optional<std::filesystem::path> choose(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Rect area = dialog(ui, {1120, 660});
    ui.canvas.label(area.cut_top(44, 2), ui.text("drills.title"), {Type::Title});
    ui.canvas.paragraph(area, ui.text("drills.about"), {Type::Body, kMuted}, 10);
    Rect footer = area.cut_bottom(48, 10);
    std::optional<std::filesystem::path> chosen = ui.input.dropped;
    list_.draw(ui, "drills.list", area.inset(-6, 0), [&](Rect& rows) { draw_tiles(ui, rows, chosen); });
    if (button(ui, footer.cut_left(140, 20), "drill.back") || ui.pressed(Key::Escape)) frame.go.close();
    ui.canvas.label(footer, ui.text("drill.caveat"), {Type::Small, kMuted}, Align::Right);
    return chosen;
  }

  void draw_tiles(Ui& ui, Rect& rows, std::optional<std::filesystem::path>& chosen) {
    Rect row;
    int count = 0;
    const auto next_tile = [&] {
      if (count % kDrillColumns == 0) row = rows.cut_top(142 * ui.settings.text_size);
      return row.column(count++ % kDrillColumns, kDrillColumns, 0).inset(6);
    };
    for (const DrillHeading& drill : drills_)
      if (draw_drill_tile(ui, next_tile(), "drills." + drill.file.stem().string(), drill, Icon::Right,
                          &drill == drills_.data()))
        chosen = drill.file;
    if (draw_drill_tile(ui, next_tile(), "drills.own",
                        {{}, ui.text("drills.own"), ui.text("drills.own.detail")}, Icon::Plus, false))
      picker_.emplace(PickRequest{.title = ui.text("drills.own"), .extensions = {".xml"}});
  }

  std::vector<DrillHeading> drills_ = shipped_drills();
  Scroller list_;
  std::optional<FilePicker> picker_;
};

}  // namespace

std::unique_ptr<Page> make_drills_page(const Launch& /*launch*/) { return std::make_unique<DrillsPage>(); }

}  // namespace wardsim
