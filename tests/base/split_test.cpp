#include "base/split.h"

#include <array>

#include "base/encoding.h"
#include "base/names.h"
#include "support/catch.h"

namespace wardsim {

TEST_CASE("words are what lies between separators, however many there are") {
  using Words = std::vector<std::string>;
  CHECK(words_of(" one\t two\n") == Words{"one", "two"});
  CHECK(words_of("1+4, 5", "+, ") == Words{"1", "4", "5"});
  CHECK(words_of("  ").empty());
}

TEST_CASE("lines are taken one by one, the empty and the unfinished too") {
  std::string_view text = "a\n\nb";
  CHECK(take_line(text) == "a");
  CHECK(take_line(text).empty());
  CHECK(take_line(text) == "b");
  CHECK(text.empty());
}

TEST_CASE("a name gives its value, and any other word none") {
  enum class Tool { Spray, Wipe };
  constexpr std::array<std::string_view, 2> kNames{"spray", "wipe"};
  CHECK(value_named<Tool>(kNames, "wipe") == Tool::Wipe);
  CHECK_FALSE(value_named(kNames, "Wipe"));
}

TEST_CASE("a character's number gives its bytes, and half a surrogate pair gives none") {
  CHECK(utf8_of(0xC9) == "\xC3\x89");
  CHECK(utf8_of(0x20AC) == "\xE2\x82\xAC");
  CHECK(utf8_of(0xD800) == "?");
  CHECK(code_points_of("a\xE2\x82\xAC\xFF") == std::vector{0x61, 0x20AC, 0xFFFD});
}

}  // namespace wardsim
