#include "view/ui/settings_screen.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/paths.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

enum class SettingsTab { You, Picture, Sound, Steering, Keys };
constexpr std::array<std::string_view, 5> kSettingsTabNames{"you", "picture", "sound", "steering", "keys"};
constexpr float kSettingCaptionWidth = 230;

/// A field's row, with the line "id.help" beneath it.
Rect setting_row(Ui& ui, Rect& area, std::string_view id) {
  const Rect field = field_row(ui, area, id, kSettingCaptionWidth);
  Rect help = area.cut_top(38);
  help.cut_left(kSettingCaptionWidth + 16);
  help.y -= 3;
  ui.canvas.paragraph(help, ui.text.of(id, "help"), {Type::Small, kMuted});
  return field;
}

void setting_slider(Ui& ui, Rect& area, std::string_view id, float& value, Scale scale,
                    std::string_view reading) {
  slider(ui, setting_row(ui, area, id), id, value, scale, reading);
}

void setting_toggle(Ui& ui, Rect& area, std::string_view id, bool& on) {
  toggle(ui, setting_row(ui, area, id), id, on);
}

std::string as_percent(float factor) { return fmt::format("{:.0f}%", 100 * factor); }

void draw_picture_settings(Ui& ui, Rect area) {
  Settings& settings = ui.settings;
  setting_slider(ui, area, "settings.text-size", settings.text_size, kTextSizeScale,
                 as_percent(settings.text_size));
  setting_slider(ui, area, "settings.field-of-view", settings.field_of_view_deg, kFieldOfViewScale,
                 fmt::format("{:.0f}°", settings.field_of_view_deg));
  std::vector<std::string> levels{ui.text("settings.quality.automatic")};
  for (const std::string_view name : kQualityNames) levels.push_back(ui.text.of("settings.quality", name));
  std::size_t level = settings.quality ? static_cast<std::size_t>(*settings.quality) + 1 : 0;
  if (choice(ui, setting_row(ui, area, "settings.quality"), "settings.quality", level, levels))
    settings.quality = level == 0 ? std::nullopt : std::optional(static_cast<QualityLevel>(level - 1));
  setting_toggle(ui, area, "settings.fullscreen", settings.fullscreen);
  choice_of(ui, setting_row(ui, area, "settings.stereo"), "settings.stereo", settings.stereo, kStereoNames);
}

void draw_sound_settings(Ui& ui, Rect area) {
  Settings& settings = ui.settings;
  setting_slider(ui, area, "settings.volume", settings.volume, kVolumeScale, as_percent(settings.volume));
  setting_toggle(ui, area, "settings.subtitles", settings.subtitles);
}

void draw_steering_settings(Ui& ui, Rect area) {
  Settings& settings = ui.settings;
  setting_slider(ui, area, "settings.sensitivity", settings.sensitivity, kSensitivityScale,
                 as_percent(settings.sensitivity));
  setting_toggle(ui, area, "settings.invert", settings.invert_look);
  ui.canvas.label(setting_row(ui, area, "settings.pad"),
                  ui.text(ui.input.pad.connected ? "settings.pad.found" : "settings.pad.absent"),
                  {Type::Strong});
}

/// Only what the open tab shows, and never the user's name.
void restore_usual(Settings& settings, SettingsTab tab) {
  const Settings usual;
  if (tab == SettingsTab::Picture) {
    settings.text_size = usual.text_size;
    settings.field_of_view_deg = usual.field_of_view_deg;
    settings.quality = usual.quality;
    settings.fullscreen = usual.fullscreen;
    settings.stereo = usual.stereo;
  } else if (tab == SettingsTab::Sound) {
    settings.volume = usual.volume;
    settings.subtitles = usual.subtitles;
  } else if (tab == SettingsTab::Steering) {
    settings.sensitivity = usual.sensitivity;
    settings.invert_look = usual.invert_look;
  } else if (tab == SettingsTab::Keys) {
    settings.bindings = usual.bindings;
  }
}

}  // namespace

SettingsScreen::SettingsScreen() : languages_(languages_in(shipped_path("assets/text"))) {}

void SettingsScreen::draw_you(Ui& ui, Rect area) const {
  Settings& settings = ui.settings;
  text_field(ui, setting_row(ui, area, "settings.name"), "settings.name", settings.trainee);
  text_field(ui, setting_row(ui, area, "settings.student-id"), "settings.student-id", settings.student_id);
  std::vector<std::string> names;
  names.reserve(languages_.size());
  for (const Language& language : languages_) names.push_back(language.name);
  auto chosen = std::ranges::find(languages_, settings.language, &Language::code);
  if (chosen == languages_.end()) chosen = std::ranges::find(languages_, "en", &Language::code);
  auto index = static_cast<std::size_t>(chosen - languages_.begin());
  if (choice(ui, setting_row(ui, area, "settings.language"), "settings.language", index, names))
    settings.language = languages_[index].code;
}

bool SettingsScreen::draw(Ui& ui) {
  if (bindings_.is_listening()) {
    bindings_.listen(ui);
    return false;
  }
  Rect area = dialog(ui, {900, 660});
  const Rect header = area.cut_top(42, 4);
  ui.canvas.label(header, ui.text("settings.title"), {Type::Title});
  ui.canvas.label(header, ui.text("settings.kept"), {Type::Small, kMuted}, Align::Right);
  tabs(ui, area.cut_top(48, 22), "settings.tab", tab_, kSettingsTabNames);
  Rect footer = area.cut_bottom(48, 12);

  const auto tab = static_cast<SettingsTab>(tab_);
  if (tab == SettingsTab::You) draw_you(ui, area);
  if (tab == SettingsTab::Picture) draw_picture_settings(ui, area);
  if (tab == SettingsTab::Sound) draw_sound_settings(ui, area);
  if (tab == SettingsTab::Steering) draw_steering_settings(ui, area);
  if (tab == SettingsTab::Keys) bindings_.draw(ui, area);

  if (tab != SettingsTab::You && button(ui, footer.cut_left(260), "settings.restore"))
    restore_usual(ui.settings, tab);
  return button(ui, footer.cut_right(200), "settings.done", Emphasis::Primary) || ui.pressed(Key::Escape);
}

}  // namespace wardsim
