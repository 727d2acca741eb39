#include "model/cast/cast.h"

#include <algorithm>
#include <set>

#include "base/files.h"
#include "base/paths.h"
#include "model/cast/casting.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

Cast shipped_cast() { return require(read_cast(shipped_path("assets/cast.xml"))); }

/// The shipped file, with the first `from` replaced.
Result<Cast> edited_cast(std::string_view from, std::string_view to) {
  std::string text = require(read_file(shipped_path("assets/cast.xml")));
  text.replace(text.find(from), from.size(), to);
  const Scratch scratch;
  return read_cast(scratch.write("cast.xml", text));
}

}  // namespace

TEST_CASE("Any two of a shift's 35 nurses differ in at least two plain ways") {
  const Cast cast = shipped_cast();
  int fewest = 9;
  for (std::size_t i = 0; i < 35; ++i)
    for (std::size_t j = 0; j < i; ++j) {
      const Look& a = cast.looks[cast.pick(Role::Nurse, i)];
      const Look& b = cast.looks[cast.pick(Role::Nurse, j)];
      const std::array differs = {a.hair != b.hair, a.face != b.face, a.colours.top != b.colours.top,
                                  a.colours.skin != b.colours.skin, a.colours.hair != b.colours.hair};
      fewest = std::min(fewest, static_cast<int>(std::ranges::count(differs, true)));
    }
  CHECK(fewest >= 2);
}

TEST_CASE("No two roles share an outfit") {
  const Cast cast = shipped_cast();
  std::set<std::pair<Role, Outfit>> pairs;
  std::set<Outfit> outfits;
  for (const auto& [role, looks] : cast.by_role)
    for (const LookId id : looks) {
      pairs.emplace(role, cast.looks[id].outfit);
      outfits.insert(cast.looks[id].outfit);
    }
  CHECK(pairs.size() == outfits.size());
}

TEST_CASE("A role has its share of men, and its looks repeat once they run out") {
  const Cast cast = shipped_cast();
  const auto is_man = [&](LookId id) { return cast.looks[id].physique.male > 0.5f; };
  CHECK(std::ranges::count_if(cast.by_role.at(Role::Nurse), is_man) == 9);
  CHECK(cast.pick(Role::Nurse, 36) == cast.pick(Role::Nurse, 0));
  CHECK(cast.pick(Role::Nurse, 35) != cast.pick(Role::Nurse, 0));
}

TEST_CASE("Adding looks to one role changes nobody who was there before") {
  const Cast before = shipped_cast();
  const Cast after = require(edited_cast("looks=\"36\"", "looks=\"50\""));
  for (const Role role : {Role::Nurse, Role::Doctor})
    CHECK(unlikeness(before.looks[before.pick(role, 7)], after.looks[after.pick(role, 7)]) == 0);
}

TEST_CASE("A mistake in the cast file is refused with its line and cause") {
  const auto [from, to, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"#3f8fc4", "blue", "write a colour like"},
      {"#3f8fc4", "#3f8fcg", "write a colour like"},
      {"height=\"1.56 1.76\"", "height=\"1.8 1.6\"", "two rising numbers"},
      {"looks=\"36\"", "looks=\"100000\"", "looks"},
      {"age=\"0.3 1\"", "age=\"0.11 0.12\"", "no male <face>"},
      {"name=\"visitor\"", "name=\"nurse\"", "given twice"},
      {"style=\"bun\"", "style=\"mohican\"", "ponytail"},
  }));
  const Result<Cast> cast = edited_cast(from, to);
  REQUIRE(!cast);
  CHECK(cast.error().line > 1);
  CHECK_THAT(cast.error().message, Catch::Contains(cause));
}

}  // namespace wardsim
