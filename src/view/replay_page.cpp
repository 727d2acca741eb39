#include "view/replay_page.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "training/replay/replay_stage.h"
#include "view/debrief/replay_view.h"
#include "view/render/stage_scene.h"
#include "view/trace.h"

namespace wardsim {
namespace {

std::string floras_for_trace(const FloraTransfer* hands) {
  if (!hands || hands->carried.empty()) return "clean";
  std::string names;
  for (const CarriedFlora& carried : hands->carried)
    names.append(names.empty() ? "" : "+").append(carried.flora == kWardFlora ? "ward" : carried.flora);
  return names;
}

class ReplayPage : public Page {
 public:
  ReplayPage(const Recording& recording, const ReplayRequest& request)
      : recording_(&recording),
        findings_(request.findings),
        index_(request.first),
        controls_{.germs = request.germs} {}

  std::string_view name() const override { return view_ ? "replay" : "loading"; }
  PageTraits traits() const override { return {.over_ward = false, .wants_pace = true, .takes_drops = true}; }
  void leave_scene() override { view_.reset(); }

  Ogre::Camera* show(const PageFrame& frame) override {
    Ui& ui = frame.ui;
    if (!view_ && !begin(frame)) {
      ui.canvas.fill(ui.canvas.bounds(), kMist);
      return nullptr;
    }
    if (controls_.playing) controls_.time_s = std::min(controls_.time_s + ui.dt_s, view_->reel().to_s());
    controls_.playing = controls_.playing && controls_.time_s < view_->reel().to_s();
    Ogre::Camera& camera =
        view_->show(ui, ReplayScreen::stage_in(ui.canvas.bounds()), frame.pixels, controls_);
    report(frame.trace);
    const std::optional<ReplayChoice> choice = screen_.draw(
        ui,
        {findings_[index_], index_, findings_.size(), view_->reel(), view_->steps(), recording_->start_s()},
        controls_);
    if (choice == ReplayChoice::Back) frame.go.close();
    if (choice == ReplayChoice::Previous) play(ui.text, index_ + findings_.size() - 1);
    if (choice == ReplayChoice::Next) play(ui.text, index_ + 1);
    return &camera;
  }

 private:
  /// False until the scene has the right ward. If it cannot be had, the page closes.
  bool begin(const PageFrame& frame) {
    if (is_stage_of(*recording_, frame.scene.stage())) {
      view_.emplace(*recording_, frame.scene);
      play(frame.ui.text, index_);
      return true;
    }
    if (std::exchange(asked_for_ward_, true)) {
      frame.go.close();
    } else if (const auto stage = load_stage_of(*recording_)) {
      frame.go.load(frame.chosen, SessionSetup{*stage});
    } else {
      frame.go.complain(stage.error());
    }
    return false;
  }

  void play(const ScreenText& text, std::size_t index) {
    index_ = index % findings_.size();
    view_->cue(text, findings_[index_].cue);
    controls_.time_s = view_->reel().opening_s();
    controls_.playing = !findings_[index_].cue.thing;
    if (!controls_.playing)
      controls_.time_s =
          std::clamp(findings_[index_].cue.time_s, view_->reel().from_s(), view_->reel().to_s());
  }

  void report(Trace& trace) const {
    trace.report("finding", std::to_string(index_));
    trace.report("germs", controls_.germs ? floras_for_trace(view_->hands(controls_.time_s)) : "off");
    trace.report("replay-time", fmt::format("{:.1f}", controls_.time_s - recording_->start_s()));
    trace.report("replay", controls_.playing ? "playing" : "paused");
  }

  const Recording* recording_;
  std::span<const Finding> findings_;
  std::size_t index_;
  ReplayControls controls_;
  ReplayScreen screen_;
  bool asked_for_ward_ = false;
  std::optional<ReplayView> view_;
};

}  // namespace

std::unique_ptr<Page> make_replay_page(const Recording& recording, const ReplayRequest& request) {
  return std::make_unique<ReplayPage>(recording, request);
}

}  // namespace wardsim
