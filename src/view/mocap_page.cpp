#include "view/mocap_page.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <future>
#include <utility>

#include "base/files.h"
#include "model/mocap/clip_export.h"
#include "view/mocap/capture_screen.h"
#include "view/trace.h"
#include "view/ui/fields.h"
#include "view/ui/file_picker.h"

namespace wardsim {
namespace {

using SharedFit = std::shared_ptr<const mocap::SkeletonFit>;

constexpr std::array<std::string_view, 6> kCaptureUnitNames{"auto", "m", "cm", "mm", "in", "cmu"};
constexpr std::array<std::optional<double>, 6> kCaptureUnitsM{std::nullopt, 1,      0.01,
                                                              0.001,        0.0254, 0.0254 / 0.45};

class MocapPage : public Page {
 public:
  MocapPage() { open(mocap::sample_capture(), std::nullopt); }
  MocapPage(SharedFit fit, mocap::FitOptions options)
      : options_(std::move(options)), screen_(std::move(fit)) {}

  std::string_view name() const override { return picker_ ? "mocap-picker" : "mocap"; }
  PageTraits traits() const override { return {.over_ward = false, .wants_pace = true, .takes_drops = true}; }

  Ogre::Camera* show(const PageFrame& frame) override {
    Ui& ui = frame.ui;
    ui.canvas.fill(ui.canvas.bounds(), kMist);
    const Status done = attempt([&] {
      if (fitting_.valid())
        await_fit(ui);
      else if (picker_)
        show_picker(frame);
      else
        show_viewer(frame);
    });
    if (!done) frame.go.complain(done.error());
    return nullptr;
  }

 private:
  void open(const std::filesystem::path& path, std::optional<double> unit_m) {
    mocap::FitOptions options = options_;
    options.capture.unit_m = unit_m;
    fitting_ = std::async(std::launch::async, [path, options] { return mocap::fit_skeleton(path, options); });
  }

  /// What the command line said of one file is not true of the next.
  void open_another(const std::filesystem::path& path) {
    options_.capture = {};
    open(path, std::nullopt);
  }

  void await_fit(Ui& ui) {
    ui.canvas.label(ui.canvas.bounds(), ui.text("mocap.working"), {Type::Heading, kMuted}, Align::Centre);
    if (fitting_.wait_for(std::chrono::milliseconds(30)) == std::future_status::ready)
      screen_.emplace(std::make_shared<const mocap::SkeletonFit>(require(fitting_.get())));
  }

  void show_picker(const PageFrame& frame) {
    if (!picker_->draw(frame.ui)) return;
    const std::optional<std::filesystem::path> path = std::exchange(picker_, std::nullopt)->picked();
    if (!path) return;
    folder_ = path->parent_path();
    if (is_saving_)
      save_clip(frame, *path);
    else
      open_another(*path);
  }

  void save_clip(const PageFrame& frame, const std::filesystem::path& path) {
    const mocap::ExportedClip clip = require(export_clip(screen_->fit(), {.upper_body = upper_body_}));
    require(write_file(path, clip.xml));
    std::vector<std::string> notices{frame.ui.text("mocap.saved", {{"file", path.string()}})};
    for (const Diagnostic& warning : clip.warnings) notices.push_back(warning.message);
    screen_->announce(std::move(notices));
    frame.trace.report("clip-saved", path.string());
  }

  void show_viewer(const PageFrame& frame) {
    Ui& ui = frame.ui;
    Rect area = ui.canvas.bounds().inset(24, 16);
    Rect bar = area.cut_top(48, 10);
    if (button(ui, bar.cut_right(90, 10).inset(0, 3), "mocap.back") || ui.pressed(Key::Escape))
      frame.go.close();
    if (button(ui, bar.cut_right(130, 10).inset(0, 3), "mocap.open")) {
      is_saving_ = false;
      picker_.emplace(PickRequest{ui.text("mocap.pick"), PickFor::Opening, {".bvh", ".trc"}, folder_});
    }
    if (ui.input.dropped) open_another(*ui.input.dropped);
    if (!screen_) return;
    const std::filesystem::path file = screen_->fit().capture.file;
    draw_file_controls(ui, bar, file);
    ui.canvas.label(bar.cut_top(28), ui.text("menu.mocap"), {Type::Heading});
    ui.canvas.label(bar, file == mocap::sample_capture() ? ui.text("mocap.sample") : file.filename().string(),
                    {Type::Small, kMuted});
    screen_->draw(ui, area);
    frame.trace.report("capture", file.filename().string());
  }

  void draw_file_controls(Ui& ui, Rect& bar, const std::filesystem::path& file) {
    if (button(ui, bar.cut_right(130, 10).inset(0, 3), "mocap.save")) {
      is_saving_ = true;
      picker_.emplace(PickRequest{
          ui.text("mocap.pick-clip"), PickFor::Saving, {".xml"}, folder_, file.stem().string() + ".xml"});
    }
    toggle(ui, bar.cut_right(220, 16).inset(0, 5), "mocap.upper-body", upper_body_,
           ui.text("mocap.upper-body"));
    const mocap::Capture& capture = screen_->fit().capture;
    std::size_t unit = 0;
    if (capture.unit_source == mocap::UnitSource::Option)
      unit = (std::ranges::find(kCaptureUnitsM, capture.unit_m) - kCaptureUnitsM.begin()) %
             kCaptureUnitsM.size();
    if (choice_of(ui, bar.cut_right(230, 10).inset(0, 5), "mocap.unit", unit, kCaptureUnitNames))
      open(file, kCaptureUnitsM[unit]);
  }

  mocap::FitOptions options_;
  std::optional<CaptureScreen> screen_;
  std::future<Result<mocap::SkeletonFit>> fitting_;
  std::optional<FilePicker> picker_;
  std::filesystem::path folder_;
  bool is_saving_ = false;
  bool upper_body_ = false;
};

}  // namespace

std::unique_ptr<Page> make_mocap_page(const Launch& /*launch*/) { return std::make_unique<MocapPage>(); }

std::unique_ptr<Page> make_mocap_page(std::shared_ptr<const mocap::SkeletonFit> fit,
                                      const mocap::FitOptions& options) {
  return std::make_unique<MocapPage>(std::move(fit), options);
}

}  // namespace wardsim
