// What the steps of the instructor's screen share: the draft, its preview, and ways to ask and to wait.
#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "training/assignment/drafting.h"
#include "view/instructor/preview.h"
#include "view/page.h"
#include "view/ui/file_picker.h"

namespace wardsim {

struct Question {
  struct Answer {
    std::string id;  ///< Of its button's line.
    std::function<void()> then;
  };

  std::string title;
  std::string words;
  std::vector<Answer> answers;  ///< Cancel is always offered too.
};

class InstructorDesk {
 public:
  /// Starts reading the default scenario.
  InstructorDesk();

  /// Only once has_draft(). Its scenario and `room_of` may be changed at will.
  Stage& draft() { return *draft_; }
  bool has_draft() const { return draft_.has_value(); }
  /// Rises whenever the log or the ward is replaced, which ends any reference into the draft.
  int edition() const { return edition_; }
  /// The scenario as it was opened.
  const Scenario& opened() const { return opened_; }
  const std::vector<ShippedWard>& wards() const { return wards_; }
  Preview& preview() { return preview_; }

  /// Differs between two drafts that would be saved differently.
  std::string signature() const;
  bool is_saved() const { return !draft_ || signature() == saved_signature_; }
  void note_saved() { saved_signature_ = signature(); }

  /// Takes a scenario or an assignment in place of the draft.
  void open(const std::filesystem::path& file);
  /// Takes the draft that `change` makes from this one. A failure goes to `failed`, or else to the user.
  void revise(std::function<Result<Stage>(const Stage&)> change, std::function<void(Diagnostic)> failed = {});

  /// From the next frame, runs `job` on another thread, and then what it returns on this one. No step is
  /// drawn meanwhile.
  void work(std::function<std::function<void()>()> job) { job_ = std::move(job); }
  void pick(PickRequest request, std::function<void(const std::filesystem::path&)> then);
  void ask(Question question) { question_ = std::move(question); }
  void complain(Diagnostic trouble) { trouble_ = std::move(trouble); }

  /// Shows whichever of those is under way. Returns false if none is, and a step may draw.
  bool interrupts(const PageFrame& frame);
  bool is_occupied() const { return job_ || work_.valid() || trouble_ || question_ || picker_; }
  bool is_working() const { return job_ || work_.valid(); }

 private:
  void take(Stage draft);
  void draw_question(Ui& ui);

  std::optional<Stage> draft_;
  int edition_ = 0;
  Scenario opened_;
  std::vector<ShippedWard> wards_;
  std::string saved_signature_;
  Preview preview_;

  std::optional<FilePicker> picker_;
  std::function<void(const std::filesystem::path&)> after_picking_;
  std::filesystem::path last_folder_;
  std::optional<Question> question_;
  std::optional<Diagnostic> trouble_;
  std::function<std::function<void()>()> job_;
  std::future<std::function<void()>> work_;  ///< Last, so that it ends before what it reads goes.
};

/// One tab of the instructor's screen.
class InstructorStep {
 public:
  virtual ~InstructorStep() = default;

  /// Its tab is the line "instructor.step.NAME", and the sentence under it "instructor.about.NAME".
  virtual std::string_view name() const = 0;
  /// Whether draw() shows the desk's preview, and so covers `area` itself.
  virtual bool shows_preview() const { return false; }
  /// Before the first draw() each time that its tab is opened.
  virtual void enter(const PageFrame& /*frame*/, InstructorDesk& /*desk*/) {}
  virtual Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) = 0;
  /// Returns whether a dropped file was for this step.
  virtual bool take_file(const Ui& /*ui*/, const std::filesystem::path& /*file*/, InstructorDesk& /*desk*/) {
    return false;
  }
};

}  // namespace wardsim
