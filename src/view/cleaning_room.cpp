#include "view/cleaning_room.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "training/cleaning/cleaning_session.h"
#include "view/render/stage_scene.h"
#include "view/settings/steering.h"
#include "view/ui/loading_screen.h"

namespace wardsim {

CleaningRoom::CleaningRoom(std::shared_ptr<const cleaning::Exercise> exercise,
                           std::shared_ptr<const Stage> stage)
    : exercise_(std::move(exercise)),
      stage_(std::move(stage)),
      coming_(std::async(std::launch::async, [wanted = exercise_] {
        return attempt([&] { return equipment::make_equipment_art(*wanted); });
      })) {}

RoomReadiness CleaningRoom::prepare(const PageFrame& frame) {
  if (view_) return RoomReadiness::Ready;
  draw_loading_screen(frame.ui, frame.ui.text("cleaning.loading"), stage_ ? 0.9f : 0);
  // The flow has shown why it kept the old one.
  if (stage_ && stage_ != frame.setup.stage) return RoomReadiness::Failed;
  const Status done = attempt([&] {
    if (!stage_) {
      SessionSetup setup = require(stage_cleaning(*exercise_));
      stage_ = setup.stage;
      frame.go.load({}, std::move(setup));
    } else if (art_) {
      view_.emplace(frame.scene.manager(), *art_, frame.scene.probes());
    } else if (coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      art_ = require(coming_.get());
    }
  });
  if (!done) frame.go.complain(done.error());
  return done ? RoomReadiness::Loading : RoomReadiness::Failed;
}

Viewpoint cleaning_view(const PageFrame& frame, const Gaze& gaze) {
  const float fov_y_rad = 2 * std::atan(frame.ui.canvas.bounds().height / 2 / kCleaningFocalLength);
  return {.eye = gaze.eye,
          .direction = gaze.direction(),
          .fov_y_rad = std::max(fov_y_rad, widened(fov_y_rad, frame.ui.settings)),
          .aspect = frame.pixels.aspect(),
          .height_px = frame.pixels.height,
          .focus_m = 0.7f};
}

void steer_cleaner(const Ui& ui, const Viewpoint& view, bool is_dragged, Cleaner& cleaner) {
  const float window_px = ui.canvas.bounds().height * ui.canvas.pixels_per_unit();
  if (is_dragged) cleaner.look(ui.input.motion_px * view.fov_y_rad / window_px);
  cleaner.look(look_of(ui.input, ui.settings, ui.dt_s, true));
  cleaner.advance(walk_of(ui.input), ui.dt_s);
}

}  // namespace wardsim
