// What a chore looks and sounds like: the hand and its tool, the mist, and the film that they leave.
#pragma once

#include <optional>

#include "view/audio/audio.h"
#include "view/cleaning/chore.h"
#include "view/cleaning/equipment_view.h"
#include "view/cleaning/skin_paint.h"
#include "view/ui/canvas.h"

namespace wardsim {

class ChoreEffects {
 public:
  /// `chore` and `art` must outlive it.
  ChoreEffects(const Chore& chore, const equipment::EquipmentArt& art, const Stage& stage);

  /// After each Chore::advance().
  void show(Canvas& canvas, const Viewpoint& view, EquipmentView& equipment, float dt_s);
  Audio& audio() { return audio_; }

 private:
  void wet(EquipmentView& equipment, float dt_s);
  void sound(const Viewpoint& view);
  void draw_mist(Canvas& canvas, const Viewpoint& view, Vec3 nozzle, Vec3 aim) const;

  const Chore* chore_;
  Wetness wetness_;
  interior::Image skin_;
  Arm arm_;
  Audio audio_;
  std::optional<cleaning::Hit> last_hit_;
  double last_moved_s_ = -1;
  std::size_t events_heard_ = 0;
};

}  // namespace wardsim
