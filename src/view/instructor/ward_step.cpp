#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "view/instructor/parts.h"
#include "view/instructor/steps.h"
#include "view/ui/fields.h"
#include "view/ui/ward_plan.h"

namespace wardsim {
namespace {

void use_ward_file(InstructorDesk& desk, const std::filesystem::path& file) {
  desk.revise([file](const Stage& draft) { return with_ward(draft, file); });
}

class WardStep : public InstructorStep {
 public:
  std::string_view name() const override { return "ward"; }

  Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) override {
    Ui& ui = frame.ui;
    if (edition_ != desk.edition()) survey(desk);
    const Rect list = area.cut_right(420, 16);
    Rect left = step_card(ui.canvas, area);
    draw_sources(ui, left.cut_top(42, 12), desk);
    draw_plan(ui, left, desk.draft());
    draw_mapping(ui, step_card(ui.canvas, list), desk.draft());
    return nullptr;
  }

  bool take_file(const Ui& /*ui*/, const std::filesystem::path& file, InstructorDesk& desk) override {
    if (folded(file.extension().string()) != ".xml") return false;
    use_ward_file(desk, file);
    return true;
  }

 private:
  void survey(InstructorDesk& desk) {
    const Stage& draft = desk.draft();
    edition_ = desk.edition();
    plan_.emplace(draft.ward);
    logged_.clear();
    for (const LoggedRoomId id : draft.log.rooms.ids()) logged_.push_back(id);
    std::ranges::sort(logged_, {}, [&](LoggedRoomId id) { return natural_key(draft.log.rooms[id].name); });
    rooms_.clear();
    for (const RoomId id : draft.ward.rooms.ids())
      if (draft.ward.rooms[id].door) rooms_.push_back(id);
    std::ranges::sort(rooms_, {}, [&](RoomId id) { return natural_key(draft.ward.rooms[id].label); });
    labels_.clear();
    for (const RoomId id : rooms_) labels_.push_back(draft.ward.rooms[id].label);
    chosen_ = logged_.front();
    scroller_ = {};
  }

  static void draw_sources(Ui& ui, const Rect& row, InstructorDesk& desk) {
    const int count = static_cast<int>(desk.wards().size()) + 2;
    int column = 0;
    for (const ShippedWard& ward : desk.wards())
      if (button(ui, row.column(column++, count, 10), "instructor.ward." + ward.file.stem().string(),
                 ward.name))
        use_ward_file(desk, ward.file);
    if (button(ui, row.column(column++, count, 10), "instructor.ward.fit")) desk.revise(with_fitted_ward);
    if (button(ui, row.column(column, count, 10), "instructor.ward.choose"))
      desk.pick({ui.text("instructor.ward.pick"), PickFor::Opening, {".xml"}},
                [&desk](const std::filesystem::path& file) { use_ward_file(desk, file); });
  }

  void draw_plan(Ui& ui, Rect area, Stage& draft) const {
    Canvas& canvas = ui.canvas;
    const Rect heading = area.cut_top(30, 4);
    canvas.label(heading, draft.ward.name, {Type::Heading});
    canvas.label(heading, ui.text.counted("instructor.ward.beds", draft.ward.zones.size()),
                 {Type::Body, kMuted}, Align::Right);
    canvas.label(area.cut_bottom(24, 4),
                 ui.text("instructor.ward.click", {{"room", draft.log.rooms[chosen_].name}}),
                 {Type::Small, kMuted}, Align::Centre);
    const PlanFrame frame = plan_->frame_in(area);
    plan_->draw(canvas, frame, std::array{draft.room_of[chosen_]});
    plan_->draw_names(canvas, frame);
    if (!clickable(ui, "instructor.ward.plan", area).clicked) return;
    const std::optional<RoomId> room = draft.ward.room_at(frame.on_plan(canvas.pointer()));
    if (room && draft.ward.rooms[*room].door) draft.room_of[chosen_] = *room;
  }

  void draw_mapping(Ui& ui, Rect area, Stage& draft) {
    constexpr float kRoomFieldWidth = 190;
    Rect heading = area.cut_top(24, 6);
    ui.canvas.label(heading.cut_right(kRoomFieldWidth + 24), ui.text("instructor.ward.plays"),
                    {Type::SmallStrong}, Align::Centre);
    ui.canvas.label(heading, ui.text("instructor.ward.logged"), {Type::SmallStrong});
    draw_rows(ui, scroller_, "instructor.ward.rooms", area, logged_.size(), 48, [&](std::size_t i, Rect row) {
      const LoggedRoomId logged = logged_[i];
      const std::string id = fmt::format("instructor.room.{}", i);
      RoomId& room = draft.room_of[logged];
      if (logged == chosen_) ui.canvas.fill(row.inset(0, 1), kPaleAmber, 6);
      auto index = static_cast<std::size_t>(std::ranges::find(rooms_, room) - rooms_.begin());
      if (choice(ui, row.cut_right(kRoomFieldWidth + 12).inset(6), id, index, labels_)) room = rooms_[index];
      if (ui.canvas.pointing(id + ".name", row).clicked) ui.focus.move_to(id);
      if (ui.focus.is_on(id)) chosen_ = logged;

      const char* remark = draft.ward.rooms[room].zones.empty()          ? "instructor.ward.no-bed"
                           : std::ranges::count(draft.room_of, room) > 1 ? "instructor.ward.shared"
                                                                         : nullptr;
      row = row.inset(8, 4);
      if (remark) ui.canvas.label(row.cut_bottom(18), ui.text(remark), {Type::Tiny, kAmber});
      ui.canvas.label(row, draft.log.rooms[logged].name, {logged == chosen_ ? Type::Strong : Type::Body});
    });
  }

  int edition_ = 0;
  std::optional<WardPlan> plan_;
  std::vector<LoggedRoomId> logged_;
  std::vector<RoomId> rooms_;  ///< Those with a door.
  std::vector<std::string> labels_;
  LoggedRoomId chosen_;
  Scroller scroller_;
};

}  // namespace

std::unique_ptr<InstructorStep> make_ward_step() { return std::make_unique<WardStep>(); }

}  // namespace wardsim
