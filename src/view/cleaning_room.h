// The room of a cleaning exercise with its equipment in it, for the pages that show it.
#pragma once

#include <future>
#include <memory>
#include <optional>

#include "view/cleaning/cleaner.h"
#include "view/cleaning/equipment_view.h"
#include "view/page.h"

namespace wardsim {

enum class RoomReadiness { Loading, Ready, Failed };

class CleaningRoom {
 public:
  /// `stage` is the exercise's own, if it has been made already.
  explicit CleaningRoom(std::shared_ptr<const cleaning::Exercise> exercise,
                        std::shared_ptr<const Stage> stage = {});

  /// Once a frame until it is ready: loads the room and the art, and meanwhile covers the window. The user
  /// has been told of a failure.
  RoomReadiness prepare(const PageFrame& frame);
  void leave_scene() { view_.reset(); }

  const std::shared_ptr<const cleaning::Exercise>& exercise() const { return exercise_; }
  bool is_ready() const { return view_.has_value(); }
  // Once it is ready.
  const equipment::EquipmentArt& art() const { return *art_; }
  EquipmentView& view() { return *view_; }

 private:
  std::shared_ptr<const cleaning::Exercise> exercise_;
  std::shared_ptr<const Stage> stage_;
  std::future<Result<equipment::EquipmentArt>> coming_;
  std::optional<equipment::EquipmentArt> art_;
  std::optional<EquipmentView> view_;
};

/// Wide enough for whatever has been stepped up to.
Viewpoint cleaning_view(const PageFrame& frame, const Gaze& gaze);

/// Walks and turns the cleaner by the keys and sticks, and by the pointer while `is_dragged`.
void steer_cleaner(const Ui& ui, const Viewpoint& view, bool is_dragged, Cleaner& cleaner);

}  // namespace wardsim
