#include "view/settings/settings_file.h"

#include <array>
#include <functional>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/files.h"
#include "base/markup.h"
#include "base/text.h"
#include "base/xml.h"

namespace wardsim {
namespace {

constexpr int kSettingsVersion = 1;
constexpr std::string_view kAutomaticQuality = "automatic";
constexpr std::string_view kTriggerPrefix = "lt+";
constexpr std::array<const char*, 2> kKeySlots{"key", "other-key"};

template <class Enum>
Enum named(const XmlElement& element, std::string_view name, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i)
    if (name_of(static_cast<Enum>(i)) == folded(name)) return static_cast<Enum>(i);
  element.refuse(fmt::format("{} is no action, key or button that wardsim knows", cited(name)));
}

void read_binding(const XmlElement& element, Bindings& bindings) {
  element.allow({"action", "key", "other-key", "pad"});
  const auto action = named<InputAction>(element, element.text("action"), kInputActionCount);
  for (std::size_t slot = 0; slot < kKeySlots.size(); ++slot) {
    const std::string name = element.text(kKeySlots[slot], "");
    const auto key = name.empty() ? std::nullopt : std::optional(named<Key>(element, name, kKeyCount));
    if (key && !can_bind(*key)) element.refuse(fmt::format("the key {} has a fixed meaning", cited(name)));
    bindings.bind(action, slot, std::nullopt);
    bindings.bind(action, slot, key);
  }
  bindings.bind(action, std::nullopt);
  const std::string pad = folded(element.text("pad", ""));
  const bool with_trigger = pad.starts_with(kTriggerPrefix);
  if (!pad.empty())
    bindings.bind(action,
                  PadPress{named<PadButton>(element, pad.substr(with_trigger ? kTriggerPrefix.size() : 0),
                                            kPadButtonCount),
                           with_trigger});
}

/// Carries on past a mistake, so that it costs one setting and no more.
class ForgivingReader {
 public:
  explicit ForgivingReader(std::optional<Diagnostic>& first_mistake) : first_mistake_(first_mistake) {}

  void step(const std::function<void()>& read) const {
    if (const Status status = attempt(read); !status && !first_mistake_) first_mistake_ = status.error();
  }
  void number(const XmlElement& element, const char* attribute, Scale scale, float& value) const {
    step([&] { value = element.number_in(attribute, scale.least, scale.most, value); });
  }
  void flag(const XmlElement& element, const char* attribute, bool& value) const {
    step([&] { value = element.flag(attribute, value); });
  }

 private:
  std::optional<Diagnostic>& first_mistake_;
};

void read_display(const ForgivingReader& read, const XmlElement& element, Settings& settings) {
  read.step(
      [&] { element.allow({"language", "field-of-view", "text-size", "quality", "fullscreen", "stereo"}); });
  settings.language = element.text("language", settings.language);
  read.number(element, "field-of-view", kFieldOfViewScale, settings.field_of_view_deg);
  read.number(element, "text-size", kTextSizeScale, settings.text_size);
  read.flag(element, "fullscreen", settings.fullscreen);
  if (folded(element.text("quality", kAutomaticQuality)) != kAutomaticQuality)
    read.step([&] { settings.quality = element.choice<QualityLevel>("quality", kQualityNames); });
  if (!element.text("stereo", "").empty())
    read.step([&] { settings.stereo = element.choice<StereoMode>("stereo", kStereoNames); });
}

void read_settings(const ForgivingReader& read, const XmlElement& root, Settings& settings) {
  read.step([&] { root.allow({"version"}, {"trainee", "display", "sound", "controls"}); });
  for (const XmlElement& element : root.children("trainee")) {
    read.step([&] { element.allow({"name", "id"}); });
    settings.trainee = element.text("name", "");
    settings.student_id = element.text("id", "");
  }
  for (const XmlElement& element : root.children("display")) read_display(read, element, settings);
  for (const XmlElement& element : root.children("sound")) {
    read.step([&] { element.allow({"volume", "subtitles"}); });
    read.number(element, "volume", kVolumeScale, settings.volume);
    read.flag(element, "subtitles", settings.subtitles);
  }
  for (const XmlElement& element : root.children("controls")) {
    read.step([&] { element.allow({"sensitivity", "invert"}, {"bind"}); });
    read.number(element, "sensitivity", kSensitivityScale, settings.sensitivity);
    read.flag(element, "invert", settings.invert_look);
    for (const XmlElement& bind : element.children("bind"))
      read.step([&] {
        Bindings changed = settings.bindings;
        read_binding(bind, changed);
        settings.bindings = changed;
      });
  }
}

/// Only those that the user has changed, so that a later release can improve the rest.
std::string bindings_xml(const Bindings& bindings) {
  const Bindings usual;
  std::string xml;
  for (std::size_t i = 0; i < kInputActionCount; ++i) {
    const auto action = static_cast<InputAction>(i);
    const Binding& binding = bindings[action];
    if (binding == usual[action]) continue;
    xml += fmt::format(R"(    <bind action="{}")", name_of(action));
    for (std::size_t slot = 0; slot < kKeySlots.size(); ++slot)
      if (binding.keys[slot])
        xml += fmt::format(R"( {}="{}")", kKeySlots[slot], name_of(*binding.keys[slot]));
    if (binding.pad)
      xml += fmt::format(R"( pad="{}{}")", binding.pad->with_trigger ? kTriggerPrefix : "",
                         name_of(binding.pad->button));
    xml += "/>\n";
  }
  return xml;
}

/// Nothing while it is off, since a release without stereo would take the attribute for damage.
std::string stereo_xml(StereoMode stereo) {
  if (stereo == StereoMode::Off) return {};
  return fmt::format(R"( stereo="{}")", kStereoNames[static_cast<std::size_t>(stereo)]);
}

std::string settings_xml(const Settings& settings) {
  return fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<settings version="{}">
  <trainee name="{}" id="{}"/>
  <display language="{}" field-of-view="{:g}" text-size="{:g}" quality="{}" fullscreen="{}"{}/>
  <sound volume="{:g}" subtitles="{}"/>
  <controls sensitivity="{:g}" invert="{}">
{}  </controls>
</settings>
)",
      kSettingsVersion, markup_text(settings.trainee), markup_text(settings.student_id),
      markup_text(settings.language), settings.field_of_view_deg, settings.text_size,
      settings.quality ? kQualityNames[static_cast<std::size_t>(*settings.quality)] : kAutomaticQuality,
      settings.fullscreen, stereo_xml(settings.stereo), settings.volume, settings.subtitles,
      settings.sensitivity, settings.invert_look, bindings_xml(settings.bindings));
}

}  // namespace

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
  if (std::error_code unreachable; !std::filesystem::exists(path_, unreachable)) return;
  const ForgivingReader read(problem_);
  read.step([&] {
    const XmlFile file(path_, "settings", std::numeric_limits<int>::max());
    if (file.root().number("version") > kSettingsVersion) state_ = State::Newer;
    read_settings(read, file.root(), loaded_);
  });
  if (state_ == State::Newer) {
    problem_ = {
        path_.string(), 0,
        "a newer wardsim wrote these settings, so they are left as they are; what you change here lasts "
        "until you quit"};
  } else if (problem_) {
    state_ = State::Damaged;
    problem_->message += ". What could not be read has its usual value; the damaged file will be kept";
  }
}

Status SettingsFile::set_aside() {
  std::error_code error;
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number)
    aside = path_.parent_path() / fmt::format("{}.damaged-{}.xml", path_.stem().string(), number);
  std::filesystem::rename(path_, aside, error);
  if (error && error != std::errc::no_such_file_or_directory)
    return failure({path_.string(), 0, "cannot set this damaged file aside: " + error.message()});
  state_ = State::Sound;
  return {};
}

Status SettingsFile::save(const Settings& settings) {
  if (state_ == State::Newer) return failure(*problem_);
  return (state_ == State::Damaged ? set_aside() : Status())
      .and_then([&] { return write_file(path_, settings_xml(settings)); })
      .map_error([](Diagnostic cause) {
        cause.message += "; your settings last until you quit";
        return cause;
      });
}

}  // namespace wardsim
