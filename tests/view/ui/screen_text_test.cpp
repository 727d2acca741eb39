#include "view/ui/screen_text.h"

#include "base/files.h"
#include "base/paths.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("a value in a line stays text, braces and all") {
  const Scratch scratch;
  const ScreenText text = require(ScreenText::read(scratch.write(
      "text.xml", R"(<text version="1"><line id="a">{who} in {room} {other} {</line></text>)")));
  CHECK(text("a", {{"who", "{room} %s"}, {"room", "Ω1"}}) == "{room} %s in Ω1 {other} {");
}

TEST_CASE("a line that is given twice is refused with its line number") {
  const Scratch scratch;
  const auto text = ScreenText::read(scratch.write(
      "text.xml", "<text version=\"1\">\n<line id=\"a\">x</line>\n<line id=\"a\">y</line></text>"));
  REQUIRE_FALSE(text);
  CHECK(text.error().line == 3);
}

TEST_CASE("the English text has every line that the screens name") {
  const ScreenText text = require(ScreenText::read(shipped_path("assets/text/en")));
  int named = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(shipped_path("src/view"))) {
    if (file.path().extension() != ".cpp") continue;
    const std::string source = require(read_file(file));
    for (const std::string_view call : {"text(\"", "text_(\""})
      for (std::size_t at = source.find(call); at != std::string::npos; at = source.find(call, at + 1)) {
        const std::size_t first = at + call.size();
        const std::string id = source.substr(first, source.find('"', first) - first);
        // Without a dot it is an XML attribute's name.
        if (id.find('.') == std::string::npos) continue;
        CHECK(text(id) != id);
        ++named;
      }
  }
  CHECK(named > 50);
}

TEST_CASE("times and shares read as people expect") {
  CHECK(minutes_and_seconds(245) == "4:05");
  CHECK(minutes_and_seconds(59.6) == "1:00");
  CHECK(percent(2.0 / 3) == "67%");
  CHECK(percent(0.998) == "99%");
  CHECK(percent(1) == "100%");
}

}  // namespace wardsim
