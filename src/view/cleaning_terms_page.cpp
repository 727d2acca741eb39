#include "view/cleaning_terms_page.h"

#include <array>
#include <chrono>
#include <future>
#include <utility>

#include "base/files.h"
#include "base/minutes.h"
#include "base/text.h"
#include "model/cleaning/pack.h"
#include "training/cleaning/dry_run.h"
#include "training/records/hand_in.h"
#include "view/trace.h"
#include "view/ui/fields.h"
#include "view/ui/file_picker.h"

namespace wardsim {
namespace {

constexpr Scale kExamMinutesScale{1, cleaning::kLongestCleaningS / 60, 1};
constexpr Scale kPassPercentScale{0, 100, 5};

class CleaningTermsPage : public Page {
 public:
  explicit CleaningTermsPage(std::shared_ptr<const cleaning::Exercise> exercise)
      : exercise_(std::move(exercise)),
        terms_{"", true, exercise_->pass_mark, exercise_->time_limit_s},
        tried_(std::async(std::launch::async, dry_run, exercise_)) {}

  std::string_view name() const override { return picker_ ? "cleaning-save" : "cleaning-terms"; }

  Ogre::Camera* show(const PageFrame& frame) override {
    frame.trace.report("saved", saved_.empty() ? "-" : saved_.filename().string());
    if (picker_)
      show_picker(frame);
    else
      show_terms(frame);
    return nullptr;
  }

 private:
  void show_terms(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Rect area = dialog(ui, {760, 550});
    ui.canvas.label(area.cut_top(44, 2), ui.text("cleaning.set.heading"), {Type::Title});
    ui.canvas.label(area.cut_top(28, 12), exercise_->title, {Type::Body, kMuted});
    Rect footer = area.cut_bottom(52, 10);
    if (edit_terms(ui, area)) saved_.clear();
    area.cut_top(8);
    draw_advice(ui, area);
    if (button(ui, footer.cut_left(130), "briefing.back") || ui.pressed(Key::Escape)) frame.go.close();
    if (!button(ui, footer.cut_right(280), "instructor.save.save", Emphasis::Primary)) return;
    if (const std::optional<Diagnostic>& refusal = tried_.get().refusal)
      frame.go.complain(*refusal);
    else
      picker_.emplace(PickRequest{ui.text("instructor.save.pick"),
                                  PickFor::Saving,
                                  {std::string(cleaning::kPackExtension)},
                                  {},
                                  titled_file_name(terms_.title, cleaning::kPackExtension)});
  }

  /// Returns whether any has changed.
  bool edit_terms(Ui& ui, Rect& area) {
    const auto row = [&](std::string_view id) { return field_row(ui, area, id, 150); };
    const std::string hint = ui.text("instructor.save.title.hint");
    bool changed = text_field(ui, row("instructor.save.title"), "instructor.save.title", terms_.title,
                              {hint, 100, true});

    std::size_t sitting = terms_.is_exam == true ? 1 : 0;
    const std::array sittings{ui.text("instructor.mode.practice"), ui.text("instructor.mode.exam")};
    changed |= choice(ui, row("instructor.mode"), "instructor.mode", sitting, sittings);
    terms_.is_exam = sitting == 1;

    if (auto mark = static_cast<float>(100 * terms_.pass_mark);
        slider(ui, row("instructor.mark"), "instructor.mark", mark, kPassPercentScale,
               percent(terms_.pass_mark))) {
      terms_.pass_mark = mark / 100.0;
      changed = true;
    }
    if (auto minutes = static_cast<float>(terms_.time_limit_s / 60);
        *terms_.is_exam && slider(ui, row("cleaning.set.limit"), "cleaning.set.limit", minutes,
                                  kExamMinutesScale, minutes_and_seconds(terms_.time_limit_s))) {
      terms_.time_limit_s = 60.0 * minutes;
      changed = true;
    }
    return changed;
  }

  void draw_advice(Ui& ui, Rect area) const {
    if (tried_.wait_for(std::chrono::seconds(0)) == std::future_status::ready && !tried_.get().refusal) {
      const bool is_short = tried_.get().overruns(terms_);
      ui.canvas.paragraph(area,
                          ui.text(is_short ? "cleaning.set.too_short" : "cleaning.set.takes",
                                  {{"time", minutes_and_seconds(tried_.get().time_s)}}),
                          {is_short ? Type::SmallStrong : Type::Small, is_short ? kAmber : kMuted}, 10);
    }
    if (saved_.empty()) return;
    ui.canvas.label(area.cut_top(26),
                    ui.text("instructor.save.saved", {{"file", saved_.filename().string()}}),
                    {Type::Strong, kGreen});
    ui.canvas.paragraph(area, ui.text("instructor.save.next", {{"folder", saved_.parent_path().string()}}),
                        {Type::Small, kMuted});
  }

  void show_picker(const PageFrame& frame) {
    if (!picker_->draw(frame.ui)) return;
    const std::optional<std::filesystem::path> file = std::exchange(picker_, std::nullopt)->picked();
    frame.ui.focus.clear();
    if (!file) return;
    if (trimmed(terms_.title).empty()) terms_.title = file->stem().string();
    const Status written = cleaning::pack(*exercise_, terms_).and_then([&](const std::string& bytes) {
      return write_file(*file, bytes);
    });
    if (written)
      saved_ = *file;
    else
      frame.go.complain(written.error());
  }

  std::shared_ptr<const cleaning::Exercise> exercise_;
  cleaning::Terms terms_;
  std::shared_future<DryRun> tried_;
  std::optional<FilePicker> picker_;
  std::filesystem::path saved_;
};

}  // namespace

std::unique_ptr<Page> make_cleaning_terms_page(std::shared_ptr<const cleaning::Exercise> exercise) {
  return std::make_unique<CleaningTermsPage>(std::move(exercise));
}

}  // namespace wardsim
