// A self-contained screen, which the flow opens and draws each frame.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "training/setup.h"
#include "view/ui/widgets.h"
#include "view/window/picture.h"

namespace Ogre {
class Camera;
}

namespace wardsim {

class Page;
class StageScene;
class Trace;

/// Where a page can ask to go. Each request takes effect after the frame, in the order made.
class Navigator {
 public:
  virtual ~Navigator() = default;

  /// Over the present page, which waits until that one closes.
  virtual void open(std::unique_ptr<Page> page) = 0;
  /// Back to the page beneath.
  virtual void close() = 0;
  /// Closes every page above the menu, and then starts a session. The mode is the scenario's.
  virtual void start(const SessionOptions& options) = 0;
  /// Likewise, with a new session of the kind that was played last.
  virtual void again() = 0;
  /// Makes this what the menu plays, and goes back to the menu. An assignment, or a scenario with a mode of
  /// its own, is started instead.
  virtual void choose(const SessionOptions& options) = 0;
  /// Shows the loading screen, and comes back to this page with another stage in the scene. `setup` saves
  /// reading the files, and need not come from any. After a failure, which the user is shown, the scene is as
  /// it was.
  virtual void load(const SessionOptions& options, std::optional<SessionSetup> setup) = 0;
  /// Over the present page, until it is dismissed.
  virtual void complain(const Diagnostic& error) = 0;
  virtual void quit() = 0;
};

/// What a page has for one frame. It keeps none of it, bar the scene until leave_scene().
struct PageFrame {
  Ui& ui;
  PixelSize pixels;  ///< Of the scene: what a Viewpoint is made for.
  StageScene& scene;
  const SessionSetup& setup;     ///< What the scene shows.
  const SessionOptions& chosen;  ///< The scenario and log that the menu would play.
  Trace& trace;
  Navigator& go;
};

struct PageTraits {
  /// The flow draws the ward behind the page. Otherwise the page returns a camera, or covers the window.
  bool over_ward = true;
  /// The scene is what the user is looking at, and so should move smoothly.
  bool wants_pace = false;
  /// The user steers the view, so it is worth 60 frames a second even without a GPU.
  bool is_played = false;
  bool captures_mouse = false;
  /// The page deals with `Input::dropped` itself. Otherwise the file becomes the menu's scenario or log.
  bool takes_drops = false;
  float speed = 1;  ///< Seconds of the world's time in one of the clock's.
};

class Page {
 public:
  virtual ~Page() = default;

  /// For the trace's `screen` line.
  virtual std::string_view name() const = 0;
  virtual PageTraits traits() const { return {}; }

  /// One frame. Returns the camera from StageScene::arrange(), if the page sets the scene itself.
  virtual Ogre::Camera* show(const PageFrame& frame) = 0;

  /// After show(), on another thread while the frame is drawn: it must touch no Ui, Ogre or sound.
  virtual void simulate() {}

  /// What shows behind a page that lies over this one. Without a camera, the menu's ward does.
  virtual Ogre::Camera* show_beneath(const PageFrame& /*frame*/) { return nullptr; }
  /// The scene is about to be replaced: let go of anything that was made with it.
  virtual void leave_scene() {}
};

}  // namespace wardsim
