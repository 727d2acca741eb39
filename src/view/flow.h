// The pages that are open, the stage that is loaded, and the way from one to the next.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "view/backdrop.h"
#include "view/launch.h"
#include "view/loader.h"
#include "view/page.h"
#include "view/render/stage_scene.h"
#include "view/trace.h"

namespace wardsim {

/// Begins to load what a launch shows first. It needs no window, so the two can be made at once.
std::unique_ptr<Loader> load_first(const Launch& launch, const Settings& settings);

class Flow : private Navigator {
 public:
  /// Its arguments must outlive it.
  Flow(Window& window, const ScreenText& text, const Settings& settings, const Launch& launch, Trace& trace,
       std::unique_ptr<Loader> first);
  ~Flow() override { return_to_menu(); }

  /// One frame of the top page. Returns the camera to draw `pixels` of the scene with, unless the page covers
  /// the window.
  Ogre::Camera* show(Ui& ui, PixelSize pixels);
  /// Between show() and end_frame(), on any thread: see Page::simulate().
  void simulate();
  /// Once the frame is drawn: traces it, and goes where the page asked.
  void end_frame(Focus& focus);

  bool is_loading() const { return loader_ != nullptr; }
  /// Of the top page.
  PageTraits traits() const;
  /// Null until the first stage is loaded.
  const StageScene* scene() const { return scene_ ? &*scene_ : nullptr; }
  bool finished() const { return finished_; }
  /// A failure if the user left because nothing could be loaded.
  Status outcome() const;

 private:
  void open(std::unique_ptr<Page> page) override;
  void close() override;
  void start(const SessionOptions& options) override;
  void again() override;
  void choose(const SessionOptions& options) override;
  void load(const SessionOptions& options, std::optional<SessionSetup> setup) override;
  void complain(const Diagnostic& error) override;
  void quit() override;

  /// `then` is called if it succeeds.
  void begin_loading(SessionOptions options, std::optional<SessionSetup> setup, std::function<void()> then);
  void end_loading(Result<Loaded> loaded);
  void begin_session(bool introduce);
  void begin_cleaning(const std::filesystem::path& pack);
  void return_to_menu();
  void show_loading(Ui& ui);
  void show_error(Ui& ui);
  Ogre::Camera* arrange_behind(const PageFrame& frame);

  Window& window_;
  const ScreenText& text_;
  const Settings& settings_;
  const Launch& launch_;
  Trace& trace_;
  bool finished_ = false;
  std::optional<Rules> introduced_;  ///< The rules that the trainee has been shown.
  SessionOptions chosen_;
  bool shows_chosen_ = false;
  SessionOptions next_;  ///< For again().

  // What is loaded. A load that fails leaves it as it was.
  SessionOptions options_;
  SessionSetup setup_;
  std::optional<StageScene> scene_;
  std::optional<Backdrop> backdrop_;

  std::unique_ptr<Loader> loader_;
  std::function<void()> after_loading_;
  std::optional<Diagnostic> error_;
  std::vector<std::unique_ptr<Page>> pages_;  ///< The menu first. After the scene, so that they go before it.
  std::vector<std::unique_ptr<Page>> opening_;
  std::vector<std::function<void()>> requests_;
};

}  // namespace wardsim
