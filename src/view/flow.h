// Which screen is showing, and where each choice leads.
#pragma once

#include <optional>

#include "view/application.h"
#include "view/audio/audio.h"
#include "view/backdrop.h"
#include "view/loader.h"
#include "view/play.h"
#include "view/render/stage_scene.h"
#include "view/trace.h"
#include "view/ui/choose_screen.h"
#include "view/ui/feedback_screen.h"
#include "view/ui/introduction_screen.h"
#include "view/ui/play_screen.h"

namespace wardsim {

enum class Screen { Loading, Error, Menu, Choose, Introduction, Playing, Paused, Feedback };

class Flow {
 public:
  /// Its arguments must outlive it.
  Flow(Window& window, const ScreenText& text, const Launch& launch);

  /// One frame of the current screen. Returns the camera to draw `pixels` of the scene with, unless the
  /// screen covers the window.
  Ogre::Camera* show(Ui& ui, PixelSize pixels, bool smooth_edges);

  Screen screen() const { return screen_; }
  /// Whether the scene is what the user is looking at, and so should move smoothly.
  bool wants_pace() const { return screen_ == Screen::Playing || screen_ == Screen::Menu; }
  bool finished() const { return finished_; }
  /// A failure if the user left because nothing could be loaded.
  Status outcome() const;
  void report(Trace& trace, Screen shown);

 private:
  /// A session, what is drawn over it, and its sound.
  struct Lesson {
    Lesson(const ScreenText& text, const SessionSetup& setup)
        : play(setup), overlay(text, *setup.stage), audio(setup.stage->ward, setup.stage->cast) {}
    Play play;
    PlayScreen overlay;
    Audio audio;
  };

  void load(const SessionOptions& options, Screen then, std::optional<SessionSetup> setup = {});
  void load_dropped(const std::filesystem::path& file);
  void go_to(Screen screen);
  void finish_session();
  Ogre::Camera* arrange_background(const Ui& ui, PixelSize pixels);

  void show_loading(Ui& ui);
  void show_error(Ui& ui);
  void show_menu(Ui& ui);
  void show_choose(Ui& ui);
  void show_introduction(Ui& ui);
  Ogre::Camera* show_playing(Ui& ui, PixelSize pixels);
  void show_paused(Ui& ui);
  void show_feedback(Ui& ui);

  Window& window_;
  const ScreenText& text_;
  const Launch& launch_;
  Screen screen_ = Screen::Loading;
  Screen after_loading_ = Screen::Menu;
  bool finished_ = false;
  bool introduced_ = false;

  // What is loaded. A load that fails leaves it as it was.
  SessionOptions options_;
  SessionSetup setup_;
  std::string log_title_;
  std::optional<StageScene> scene_;
  std::optional<Backdrop> backdrop_;

  std::optional<Loader> loader_;
  Diagnostic error_;
  std::optional<ChooseScreen> choose_;
  std::optional<IntroductionScreen> introduction_;
  std::optional<Lesson> lesson_;
  std::optional<FeedbackScreen> feedback_;
};

}  // namespace wardsim
