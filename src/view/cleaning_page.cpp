#include "view/cleaning_page.h"

#include <utility>

#include "model/cleaning/pack.h"
#include "view/cleaning/cleaning_sheets.h"
#include "view/cleaning_play_page.h"
#include "view/cleaning_room.h"
#include "view/cleaning_terms_page.h"
#include "view/render/stage_scene.h"
#include "view/trace.h"
#include "view/ui/file_picker.h"

namespace wardsim {
namespace {

/// The briefing, over the room.
class CleaningPage : public Page {
 public:
  CleaningPage(const Launch& launch, CleaningRequest request) : launch_(launch), exam_(request.exam) {
    if (request.exercise)
      room_ = std::make_shared<CleaningRoom>(std::move(request.exercise), std::move(request.stage));
  }

  std::string_view name() const override {
    return !was_ready_ ? "loading" : picker_ ? "cleaning-file" : "cleaning";
  }
  PageTraits traits() const override { return {.over_ward = false, .takes_drops = true}; }
  void leave_scene() override {
    if (room_) room_->leave_scene();
  }

  Ogre::Camera* show(const PageFrame& frame) override {
    if (!room_) open(frame, cleaning::default_exercise());
    const RoomReadiness readiness = room_ ? room_->prepare(frame) : RoomReadiness::Failed;
    was_ready_ = readiness == RoomReadiness::Ready;
    if (readiness == RoomReadiness::Failed) frame.go.close();
    if (!was_ready_) return nullptr;
    frame.trace.report("exercise", room_->exercise()->title);
    Ogre::Camera* camera = show_beneath(frame);
    if (picker_)
      show_picker(frame);
    else
      show_briefing(frame);
    return camera;
  }

  Ogre::Camera* show_beneath(const PageFrame& frame) override {
    if (!room_ || !room_->is_ready()) return nullptr;
    return &frame.scene.arrange({}, cleaning_view(frame, entrance_of(*room_->exercise()).gaze), 0);
  }

 private:
  /// A file that cannot be read leaves the room as it was.
  void open(const PageFrame& frame, const std::filesystem::path& path) {
    const Result<std::shared_ptr<const cleaning::Exercise>> exercise = cleaning::read_exercise(path);
    if (!exercise) {
      frame.go.complain(exercise.error());
      return;
    }
    if (room_) exam_.reset();
    room_ = std::make_shared<CleaningRoom>(*exercise);
  }

  void show_picker(const PageFrame& frame) {
    if (!picker_->draw(frame.ui)) return;
    if (picker_->picked()) open(frame, *picker_->picked());
    picker_.reset();
    frame.ui.focus.clear();
  }

  void show_briefing(const PageFrame& frame) {
    const cleaning::Exercise& exercise = *room_->exercise();
    const std::optional<CleaningChoice> choice = draw_cleaning_briefing(
        frame.ui, exercise, exercise.is_exam ? exercise.is_exam : exam_, launch_.trainee.empty());
    if (choice == CleaningChoice::Back) frame.go.close();
    if (choice == CleaningChoice::OpenFile)
      picker_.emplace(PickRequest{.title = frame.ui.text("cleaning.open.title"),
                                  .extensions = {std::string(cleaning::kPackExtension), ".xml"}});
    if (choice == CleaningChoice::SetForClass) frame.go.open(make_cleaning_terms_page(room_->exercise()));
    if (choice == CleaningChoice::Practice || choice == CleaningChoice::Exam)
      frame.go.open(make_cleaning_play_page(launch_, frame, room_, choice == CleaningChoice::Exam));
    if (!choice && frame.ui.input.dropped) open(frame, *frame.ui.input.dropped);
  }

  const Launch& launch_;
  std::optional<bool> exam_;
  std::shared_ptr<CleaningRoom> room_;
  std::optional<FilePicker> picker_;
  bool was_ready_ = false;
};

}  // namespace

std::unique_ptr<Page> make_cleaning_page(const Launch& launch, CleaningRequest request) {
  return std::make_unique<CleaningPage>(launch, std::move(request));
}

}  // namespace wardsim
