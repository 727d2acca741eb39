#include "base/xml.h"

#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("a mistake in an XML file is refused with its line and cause") {
  const auto [text, line, cause] = GENERATE(table<std::string, int, std::string>({
      {"", 0, "empty"},
      {"<b version='1'/>", 1, "expected a <a> file"},
      {"<a/>", 1, "needs the attribute 'version'"},
      {"<a version='2'/>", 1, "update wardsim"},
      {"<a version='1'>\n<n x='1'>\n</a>", 2, "not closed"},
      {"<a version='1'>\n\n<m/></a>", 3, "has no element <m>; it takes n"},
      {"<a version='1'>\n<n y='1'/></a>", 2, "has no attribute 'y'; it takes x"},
      {"<a version='1'>\r\n<n x='nan'/></a>", 2, "not a number"},
      {"<a version='1'>\r<n x='0,5'/></a>", 2, "decimals with a point"},
      {"<a version='1'>\n<n x='11'/></a>", 2, "from 0 to 10"},
  }));
  const Scratch scratch;
  const std::filesystem::path path = scratch.write("a.xml", text);
  const Status status = attempt([&] {
    const XmlFile file(path, "a", 1);
    file.root().allow({"version"}, {"n"});
    file.root().child("n")->allow({"x"});
    file.root().child("n")->number_in("x", 0, 10);
  });
  REQUIRE_FALSE(status);
  CHECK(status.error().file == path.string());
  CHECK(status.error().line == line);
  CHECK_THAT(status.error().message, Catch::Contains(cause));
}

TEST_CASE("XML that nests past the limit is refused") {
  std::string text = "<a version='1'>";
  for (int depth = 0; depth < 100'000; ++depth) text += "<n>";
  CHECK_THROWS_WITH(XmlFile(text, "deep.xml", "a", 1), Catch::Contains("limit of 100"));
}

}  // namespace wardsim
