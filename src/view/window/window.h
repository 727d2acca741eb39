// The window, with Ogre and ImGui drawing into it. There can be one at a time, and it must outlive everything
// made with Ogre.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "view/window/desktop.h"
#include "view/window/frame_meter.h"
#include "view/window/governor.h"
#include "view/window/stereo.h"

namespace Ogre {
class Camera;
class SceneManager;
}  // namespace Ogre

namespace wardsim {

struct WindowOptions {
  std::optional<PixelSize> size;        ///< By default, one that suits the display.
  bool visible = true;                  ///< A hidden window serves photograph().
  std::optional<QualityLevel> quality;  ///< By default, what suits the machine.
  bool vsync = true;                    ///< It is only ever used with a GPU.
  StereoMode stereo = StereoMode::Off;
};

/// Destroys a scene manager and all that it holds.
struct SceneManagerDeleter {
  void operator()(Ogre::SceneManager* manager) const;
};
using SceneManagerPtr = std::unique_ptr<Ogre::SceneManager, SceneManagerDeleter>;

/// A frame is begin_frame(), ImGui calls, draw_scene() for each scene if there are any, then present().
class Window {
 public:
  /// Throws a Refusal if there is no display or no OpenGL 3.3.
  explicit Window(const WindowOptions& options);
  ~Window();

  Desktop& desktop() { return desktop_; }
  QualityLevel quality() const { return governor_.quality(); }
  /// From the next frame on. Without one, it is what the machine can afford.
  void set_quality(std::optional<QualityLevel> quality);
  /// Between frames. Scenes, photographs, the interface and the pointer all follow it.
  void set_stereo(StereoMode stereo);
  bool is_stereo() const { return stereo_ != StereoMode::Off; }
  /// How many pixels of the scene the machine can afford.
  PixelSize scene_pixels() const { return governor_.pixels_for(size()); }
  /// Adapts both to how long a frame took, not counting any sleep.
  void note_frame(float work_s);
  /// What OpenGL draws with, and its version, in the driver's words.
  static std::string driver();
  /// As of begin_frame().
  PixelSize size() const;
  SceneManagerPtr make_scene_manager();

  /// Takes in events and any new size. ImGui's fonts may change between this and begin_interface().
  const Input& begin_frame();
  void begin_interface(const Input& input, float dt_s);
  /// Clears the window, unless this frame has. draw_scene() does it too.
  void begin_scenes(PixelSize pixels);
  /// Draws `pixels` pixels, and stretches them over the window if that is larger. Nothing is shaded within
  /// `covered`, which the interface will hide. With a `pane`, only that part of those pixels is drawn; panes
  /// must not overlap. Both are in shares of the window, from its top left. The camera must hang on a node.
  DrawCounts draw_scene(Ogre::Camera& camera, PixelSize pixels, std::span<const Bounds> covered,
                        const Bounds& pane = {Vec2(0), Vec2(1)});
  /// Since begin_frame().
  DrawCounts drawn() const { return drawn_; }
  /// Draws the interface over the scene, and shows both.
  void present();
  /// Waits until all that was asked for has been drawn.
  static void finish();

  /// What `camera` sees, at any size and at the window's quality. The camera's aspect is the caller's to set.
  Picture photograph(Ogre::Camera& camera, PixelSize pixels);

 private:
  struct Engine;

  Desktop desktop_;
  std::optional<QualityLevel> pinned_quality_;
  QualityGovernor governor_;
  StereoMode stereo_ = StereoMode::Off;
  DrawCounts drawn_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace wardsim
