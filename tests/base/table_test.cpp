#include "base/table.h"

#include <array>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/text.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

/// Each row as "agent=speed;", or else the line and the message of the refusal.
std::string walkers_in(std::string_view bytes) {
  constexpr std::array<Column, 3> kColumns = {{{"agent"}, {"speed_mps"}, {"radius_m", false}}};
  const Scratch scratch;
  std::string rows;
  const Status read = attempt([&] {
    read_table(scratch.write("walkers.csv", bytes), kColumns, [&](const TableRow& row) {
      rows += fmt::format("{}={};", row.text("agent"), row.number("speed_mps"));
    });
  });
  return read ? rows : fmt::format("{}: {}", read.error().line, read.error().message);
}

TEST_CASE("A table reads the same however it was saved") {
  for (const std::string_view bytes : {
           "agent,speed_mps\na,1.5\nb,2\n",
           "a,1.5\nb,2",
           "\uFEFFSpeed (mps);Note;AGENT\r\n1,5;x, y;a\r\n\r\n2;;b\r\n;;\r\n",
           "agent,speed\n,(m/s)\na,1.5 m/s\nb,2\n",
           "Walkers, March\n\n# made up\nagent\tspeed\n a \t1.5\n\"b\"\t\"2\"\n",
           "sep=|\ragent|speed_mps\ra|1.5e0\ragent|speed_mps\rb|+2\r",
           "agent,note,speed_mps\na,\"two\nlines, \"\"quoted\"\"\",\"1,5\"\nb,\"Old\" wing,2\n",
       }) {
    CAPTURE(bytes);
    CHECK(walkers_in(bytes) == "a=1.5;b=2;");
  }
}

TEST_CASE("The other numbers in a table settle what 1,040 and 1.040 mean") {
  CHECK(walkers_in("a;1.040\nb;2,5\n") == "a=1040;b=2.5;");
  CHECK(walkers_in("a;1.040\nb;782\n") == "a=1040;b=782;");
  CHECK(walkers_in("a;1.040\nb;2.5\n") == "a=1.04;b=2.5;");
  CHECK(walkers_in("a;1,040\nb;2,5\n") == "a=1.04;b=2.5;");
  CHECK(walkers_in("a,\"1,040\"\nb,\"1,234,567.5\"\n") == "a=1040;b=1234567.5;");
}

TEST_CASE("A bad table is refused with the line and the cause") {
  for (const auto& [bytes, refusal] : std::initializer_list<std::pair<std::string_view, std::string>>{
           {"", "0: the file is empty"},
           {"\x01\x02\x03\x04", "0: not a text file"},
           {"agent,radius_m\na,1\n", "1: the header has no column \"speed_mps\""},
           {"agent,speed_mps\n\"a\nb\",1\nc,nan\n", R"(4: "speed_mps" must be a number, not "nan")"},
           {"speed_mps,agent\n5 km/h,a\n", "2: \"speed_mps\" must be a number"},
           {"speed_mps,agent\n#N/A,a\n", "2: \"speed_mps\" must be a number"},
           {"agent,speed_mps\n,1\n", "2: \"agent\" is empty"},
           {"agent,speed_mps\na,1,5\n", "2: more numbers than the header has columns"},
           {"agent,speed_mps\n\"a,1\nb,2\n", "2: a quotation mark opens here"},
       })
    CHECK_THAT(walkers_in(bytes), Catch::StartsWith(refusal));
}

TEST_CASE("Text written as a field is no formula, and reads back as it was") {
  CHECK(csv_text("=1+1") == "'=1+1");
  CHECK(csv_text("-7") == "-7");
  for (const std::string_view name :
       {"=SUM(A1,A2)", "'@x", "O'Neil", "#4", "a;b", "say \"hi\"", "two\nlines"})
    CHECK(walkers_in("agent,speed_mps\n" + csv_text(name) + ",1\n") == std::string(name) + "=1;");
}

TEST_CASE("Numbers are written without padding or a negative zero") {
  CHECK(csv_number(100) == "100");
  CHECK(csv_number(12.50004) == "12.5");
  CHECK(csv_number(99.9999) == "100");
  CHECK(csv_number(-0.0001) == "0");
}

TEST_CASE("Folding joins spellings that differ in case, spacing or Unicode form") {
  CHECK(folded(" ZOE\u0308\u00A0 \uFF21 ") == "zo\u00EB a");
}

}  // namespace
}  // namespace wardsim
