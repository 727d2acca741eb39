#include "view/preferences.h"

#include <cstdio>
#include <utility>

#include <fmt/core.h>

#include "base/paths.h"
#include "base/platform.h"
#include "view/ui/key_names.h"
#include "view/ui/languages.h"

namespace wardsim {
namespace {

/// So that a dragged slider or a typed name is one write.
constexpr float kSaveAfterS = 0.5f;
constexpr float kComplaintS = 12;

/// In a home that cannot be written, sessions are stored where they can still be handed in from.
std::optional<Diagnostic> shelter_records() {
  const std::filesystem::path usual = data_folder();
  const std::error_code error = make_writable_folder(usual);
  if (!error || !use_temporary_data_folder()) return std::nullopt;
  return Diagnostic{
      usual.string(), 0,
      fmt::format("cannot write: {}. Your results are kept in {} for now, so hand them in before you quit",
                  error.message(), data_folder().string())};
}

}  // namespace

Preferences::Preferences()
    : file_(config_folder() / "settings.xml"),
      settings_(file_.loaded()),
      applied_(settings_),
      saved_(settings_) {
  if (file_.problem()) complain(*file_.problem());
  if (const std::optional<Diagnostic> notice = shelter_records()) complain(*notice);
  read_text();
  name_keys(text_, settings_.bindings, InputDevice::Keyboard);
}

Preferences::~Preferences() { save(); }

WindowOptions Preferences::fill_in(WindowOptions options) const {
  if (!options.quality) options.quality = settings_.quality;
  return options;
}

void Preferences::read_text() {
  const std::filesystem::path folder = shipped_path("assets/text");
  Result<ScreenText> text = read_language(folder, settings_.language);
  text_ = text ? std::move(*text) : require(read_language(folder, "en"));
  if (!text) complain(text.error());
  named_device_.reset();
}

void Preferences::begin_frame(Window& window, Input& input) {
  settings_.bindings.interpret(input);
  if (input.pressed == Key::F11 && !input.repeated) settings_.fullscreen = !settings_.fullscreen;
  window.desktop().set_fullscreen(settings_.fullscreen);
  if (settings_.quality != applied_.quality) window.set_quality(settings_.quality);
  window.set_stereo(settings_.stereo);
  if (settings_.language != applied_.language) read_text();
  if (settings_.bindings != applied_.bindings || named_device_ != input.device)
    name_keys(text_, settings_.bindings, input.device);
  named_device_ = input.device;
  if (settings_ != applied_) unchanged_s_ = 0;
  applied_ = settings_;
}

void Preferences::end_frame(Ui& ui, Window& window) {
  window.desktop().accept_text(ui.focus.is_typing());
  unchanged_s_ += ui.dt_s;
  if (unchanged_s_ > kSaveAfterS && settings_ == applied_) save();

  complaint_left_s_ -= ui.dt_s;
  if (complaint_left_s_ <= 0) return;
  // At the top right, which leaves the menu clear.
  constexpr float kWidth = 580;
  Rect corner = ui.canvas.bounds().inset(34, 26).cut_right(kWidth);
  Rect words = corner.cut_top(ui.canvas.height_of(complaint_, Type::Small, kWidth));
  ui.canvas.fill(words.inset(-16, -10), kPaleAmber, 12);
  ui.canvas.outline(words.inset(-16, -10), kAmber, 12);
  ui.canvas.paragraph(words, complaint_, {Type::Small});
}

void Preferences::save() {
  if (std::exchange(saved_, settings_) == settings_) return;
  if (const Status status = file_.save(settings_); !status) complain(status.error());
}

void Preferences::complain(const Diagnostic& trouble) {
  if (std::exchange(complaint_, trouble.text()) == trouble.text()) return;
  complaint_left_s_ = kComplaintS;
  fmt::print(stderr, "warning: {}\n", complaint_);
}

}  // namespace wardsim
