// The paper's four views of a drill: from the air, on the plan, through one person's eyes, and their panel.
#pragma once

#include <optional>
#include <vector>

#include "view/audio/audio.h"
#include "view/drill/cameras.h"
#include "view/drill/plan_pane.h"

namespace wardsim {

class FourViews {
 public:
  /// Both must outlive it, and show one ward.
  FourViews(StageScene& scene, const DrillStage& stage);

  /// Draws the views in 3D at once. `pixels` are those of the whole window's scene.
  void draw(Ui& ui, const Rect& area, const Screening& screening, PixelSize pixels);
  /// The plan alone. See PlanPane::draw_for_placing().
  std::optional<Vec2> draw_for_placing(Ui& ui, const Rect& area, const Screening& screening);

  /// Each frame, whatever is drawn.
  void set_sound(float volume, bool paused);
  bool is_enlarged() const { return enlarged_.has_value(); }
  AgentId selected() const { return selected_; }

 private:
  enum class Pane { Overview, Plan, Eyes };

  /// What each view has for one frame.
  struct PaneFrame {
    Ui& ui;
    DrillMoment moment;
    PixelSize pixels;
    float world_dt_s = 0;  ///< The first view in 3D takes it all.
  };

  void draw_pane(PaneFrame& frame, Pane pane, const Rect& area);
  void draw_overview(PaneFrame& frame, const Rect& area);
  void draw_eyes(PaneFrame& frame, const Rect& area);
  void draw_panels(const PaneFrame& frame, Rect area);
  void draw_in_3d(PaneFrame& frame, const Rect& area, const Viewpoint& viewpoint);
  void select(std::optional<AgentId> person);
  /// A little after the selected person has been seen to leave, to someone who has not.
  void move_on(const DrillSnapshot& snapshot, float dt_s);

  StageScene& stage_scene_;
  DrillScene scene_;
  PlanPane plan_;
  OverviewCamera overview_;
  EvacueeEyes eyes_;
  Audio audio_;
  Listener listener_;
  std::vector<Vec3> footfalls_;
  AgentId selected_;
  std::optional<float> gone_s_;  ///< How long since the selected person was last seen inside.
  std::optional<Pane> enlarged_;
  double drawn_s_ = 0;
  float dragged_ = 0;  ///< How far the pointer has moved since the button went down on the overview.
};

}  // namespace wardsim
