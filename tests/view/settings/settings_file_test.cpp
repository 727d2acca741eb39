#include "view/settings/settings_file.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/paths.h"
#include "base/random.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("settings of version 1 open, and are written back as they were") {
  const std::filesystem::path sample = shipped_path("tests/view/settings/settings-v1.xml");
  const SettingsFile file(sample);
  const Settings& settings = file.loaded();
  CHECK_FALSE(file.problem());
  CHECK(settings.trainee == "Ζωή Ковальчук-Nguyễn");
  CHECK(settings.student_id == "s1042");
  CHECK(settings.language == "el");
  CHECK(settings.field_of_view_deg == 100);
  CHECK(settings.quality == QualityLevel::Low);
  CHECK(settings.volume == 0.35f);
  CHECK(settings.invert_look);
  CHECK(settings.bindings[InputAction::Follow] ==
        Binding{{Key::M, Key::F9}, PadPress{PadButton::RightStick, true}});
  CHECK(settings.bindings[InputAction::Hint] == Binding{});
  CHECK(settings.bindings[InputAction::Rub] == Bindings()[InputAction::Rub]);

  const Scratch scratch;
  require(SettingsFile(scratch.path("new/settings.xml")).save(settings));
  CHECK(require(read_file(scratch.path("new/settings.xml"))) == require(read_file(sample)));
}

TEST_CASE("stereo is off in a file that does not name it, and survives a restart") {
  CHECK(SettingsFile(shipped_path("tests/view/settings/settings-v1.xml")).loaded().stereo == StereoMode::Off);
  const Settings settings{.stereo = GENERATE(StereoMode::SideBySide, StereoMode::Anaglyph)};
  const Scratch scratch;
  require(SettingsFile(scratch.path("settings.xml")).save(settings));
  const SettingsFile file(scratch.path("settings.xml"));
  CHECK_FALSE(file.problem());
  CHECK(file.loaded() == settings);
}

TEST_CASE("any run of rebinding leaves each key one meaning, and survives a restart") {
  Random random(GENERATE(1, 2, 3, 4, 5), "bindings");
  Settings settings{.trainee = "<O'Neil & \"Sons\">"};
  for (int i = 0; i < 200; ++i) {
    const auto action = static_cast<InputAction>(random.below(kInputActionCount));
    const auto key = static_cast<Key>(random.below(kKeyCount));
    settings.bindings.bind(action, random.below(2), can_bind(key) ? std::optional(key) : std::nullopt);
    settings.bindings.bind(action,
                           PadPress{static_cast<PadButton>(random.below(kPadButtonCount)), i % 2 == 0});
  }
  std::array<int, kKeyCount> meanings{};
  for (std::size_t i = 0; i < kInputActionCount; ++i)
    for (const std::optional<Key>& key : settings.bindings[static_cast<InputAction>(i)].keys)
      if (key) ++meanings[static_cast<std::size_t>(*key)];
  CHECK(std::ranges::max(meanings) == 1);

  const Scratch scratch;
  require(SettingsFile(scratch.path("settings.xml")).save(settings));
  CHECK(SettingsFile(scratch.path("settings.xml")).loaded() == settings);
}

TEST_CASE("a mistake costs one setting, is reported with its line, and the damaged file is kept") {
  const Scratch scratch;
  const std::string damaged =
      "<settings version='1'>\n<trainee name='Ana'/>\n<sound volume='loud' subtitles='no'/></settings>";
  scratch.write("settings.damaged-1.xml", "an earlier one");
  SettingsFile file(scratch.write("settings.xml", damaged));
  REQUIRE(file.problem());
  CHECK(file.problem()->line == 3);
  CHECK(file.loaded() == Settings{.trainee = "Ana", .subtitles = false});

  require(file.save(file.loaded()));
  CHECK(require(read_file(scratch.path("settings.damaged-1.xml"))) == "an earlier one");
  CHECK(require(read_file(scratch.path("settings.damaged-2.xml"))) == damaged);
  CHECK_FALSE(SettingsFile(scratch.path("settings.xml")).problem());
}

TEST_CASE("settings that are cut short, or are no XML, give the usual ones") {
  const Scratch scratch;
  const SettingsFile file(
      scratch.write("settings.xml", GENERATE("", "<settings version='1'><sou", "\x01\xff")));
  CHECK(file.problem());
  CHECK(file.loaded() == Settings{});
}

TEST_CASE("a newer release's settings are used as far as they are known, and never replaced") {
  const Scratch scratch;
  const std::string newer = "<settings version='2'><trainee name='Ana'/><haptics on='yes'/></settings>";
  SettingsFile file(scratch.write("settings.xml", newer));
  REQUIRE(file.problem());
  CHECK_THAT(file.problem()->message, Catch::Contains("newer"));
  CHECK(file.loaded().trainee == "Ana");
  CHECK_FALSE(file.save({}));
  CHECK(require(read_file(scratch.path("settings.xml"))) == newer);
}

TEST_CASE("settings that cannot be written say so") {
  const Scratch scratch;
  SettingsFile file(scratch.write("not-a-folder", "") / "settings.xml");
  CHECK_FALSE(file.problem());
  const Status saved = file.save({});
  REQUIRE_FALSE(saved);
  CHECK_THAT(saved.error().message, Catch::Contains("until you quit"));
}

}  // namespace wardsim
