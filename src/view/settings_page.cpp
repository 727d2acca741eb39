#include "view/settings_page.h"

#include "view/audio/audio.h"
#include "view/ui/settings_screen.h"

namespace wardsim {
namespace {

/// The ward's hum and a spoken line, to set the volume by.
class SoundCheck {
 public:
  explicit SoundCheck(const Stage& stage)
      : audio_(stage.ward, stage.cast), ear_(to_world(stage.ward.entrance.position, 1.6f)) {}

  void play(const Ui& ui, bool speak) {
    constexpr float kLineS = 2.5f;
    heard_.time_s += ui.dt_s;
    std::erase_if(heard_.speech,
                  [&](const Speech& line) { return heard_.time_s > line.start_s + kLineS + 0.5; });
    if (speak && heard_.speech.empty())
      heard_.speech.push_back({AgentId(0), Role::Nurse, LookId(0), ui.text("settings.sound-check"),
                               ear_ + Vec3(0, 0, -0.3f), heard_.time_s, kLineS});
    audio_.set_volume(ui.settings.volume);
    audio_.update({ear_}, heard_, {});
  }

 private:
  Audio audio_;
  Vec3 ear_;
  Snapshot heard_;
};

class SettingsPage : public Page {
 public:
  std::string_view name() const override { return "settings"; }

  Ogre::Camera* show(const PageFrame& frame) override {
    const float volume = frame.ui.settings.volume;
    if (screen_.draw(frame.ui)) frame.go.close();
    const bool changed = frame.ui.settings.volume != volume;
    if (changed && !check_) check_.emplace(*frame.setup.stage);
    if (check_) check_->play(frame.ui, changed);
    return nullptr;
  }

 private:
  SettingsScreen screen_;
  std::optional<SoundCheck> check_;
};

}  // namespace

std::unique_ptr<Page> make_settings_page() { return std::make_unique<SettingsPage>(); }

}  // namespace wardsim
