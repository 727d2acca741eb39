#include "model/floor/mapped_floor.h"

#include <string>

#include "model/floor/wkt.h"
#include "support/catch.h"

namespace wardsim {
namespace {

float area_m2(const Floor& floor) {
  float sum = 0;
  for (const FloorPart& part : floor.parts) {
    sum += signed_area(part.outline);
    for (const Polygon& hole : part.holes) sum += signed_area(hole);
  }
  return sum;
}

}  // namespace

TEST_CASE("One floor reads the same however it is written") {
  const char* text = GENERATE(
      "POLYGON ((0 0, 6 0, 6 4, 0 4, 0 0), (1 1, 1 2, 3 2, 3 1, 1 1))",
      "polygon((0 4,6 4,6 0,0 0),(1 1,3 1,3 2,1 2))",
      "SRID=32632;POLYGON Z ((0 0 9, 6 0 9, 6 0 9, 6.0e0 +4 9, 0 4 9, 0 0 9),\n (1 1 9, 1 2 9, 3 2 9, 3 1 9, "
      "1 1 9))",
      "WKT\n\"MULTIPOLYGON (((0 0, 4 0, 4 4, 0 4), (1 1, 1 2, 3 2, 3 1)), ((4 0, 6 0, 6 4, 4 4)))\"\n",
      "GEOMETRYCOLLECTION (POLYGON EMPTY, POLYGON ((0 0, 5 0, 5 4, 0 4), (1 1, 1 2, 3 2, 3 1)), MULTIPOLYGON "
      "(((4 0, 6 0, 6 4, 4 4))))",
      "POLYGON ((500000 5600000, 500006 5600000, 500006 5600004, 500000 5600004), (500001 5600001, 500001 "
      "5600002, 500003 5600002, 500003 5600001))");
  INFO(text);
  const Floor floor = require(floor_from_wkt(text, "floor.wkt")).floor;
  REQUIRE(floor.parts.size() == 1);
  CHECK(floor.parts.front().holes.size() == 1);
  CHECK(area_m2(floor) == Approx(22));
}

TEST_CASE("Map coordinates come back to a tenth of a millimetre") {
  const MappedFloor map = require(
      floor_from_wkt("POLYGON ((691234.5678 5334567.1234, 691290 5334567, 691290 5334600))", "utm.wkt"));
  CHECK_THAT(floor_to_wkt(map.floor, map.origin), Catch::Contains("691234.5678 5334567.1234"));
}

TEST_CASE("A bad floor is refused with its line and the cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))",
       "a.wkt:1: the outline of polygon 1 crosses itself at (2.00 2.00)"},
      {"POLYGON ((0 0, 2 2, 4 4, 4 0, 2 2, 0 4))", "crosses itself at (2.00 2.00)"},
      {"POLYGON ((0 0, 9 0, 9 9, 0 9),\n(1 1, 3 3, 3 1, 1 3))",
       "a.wkt:2: hole 1 of polygon 1 crosses itself"},
      {"POLYGON ((0 0, 4 0, 0 0))", "fewer than three corners"},
      {"POLYGON ((0 0, 4 0, 8 0))", "encloses no floor"},
      {"POLYGON ((0 0, 4 0,\n4 nan))", "a.wkt:2: expected a coordinate"},
      {"POLYGON ((0 0, 4 0, 4 4", "the file ends"},
      {"LINESTRING (0 0, 1 1)", "expected POLYGON"},
      {"POLYGON ((0 0, 40000 0, 0 30000))", "must be in metres"},
      {"", "there is no polygon"},
  }));
  const Result<MappedFloor> map = floor_from_wkt(text, "a.wkt");
  REQUIRE_FALSE(map);
  CHECK_THAT(map.error().text(), Catch::Contains(message));
}

}  // namespace wardsim
