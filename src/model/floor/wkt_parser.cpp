#include "model/floor/wkt_parser.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "base/result.h"
#include "base/text.h"

namespace wardsim {
namespace {

constexpr int kDeepestNesting = 16;
constexpr std::string_view kSpaces = " \t\n\r";
constexpr std::string_view kPunctuation = "(),;\"'";

class WktParser {
 public:
  WktParser(std::string_view text, const std::string& file, bool takes_lines)
      : rest_(text), file_(&file), takes_lines_(takes_lines) {
    advance();
  }

  /// One geometry or several, perhaps in quotes, perhaps after an SRID or under the heading of a GIS export.
  WktShapes all() && {
    while (!token_.empty()) {
      const std::string word = folded(token_);
      if (is_listed(word, "\" ' ; , wkt geometry") || word.starts_with("srid="))
        advance();
      else
        geometry(0);
    }
    return std::move(shapes_);
  }

 private:
  [[noreturn]] void refuse(std::string_view expected) const {
    throw Refusal({*file_, line_,
                   fmt::format("expected {}, but {}", expected,
                               token_.empty() ? "the file ends" : "found " + cited(token_))});
  }

  void skip_spaces() {
    constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
    while (!rest_.empty()) {
      std::size_t length = kSpaces.find(rest_.front()) == std::string_view::npos ? 0 : 1;
      if (rest_.starts_with(kNoBreakSpace)) length = kNoBreakSpace.size();
      if (rest_.front() == '#') length = std::min(rest_.find('\n'), rest_.size());
      if (length == 0) return;
      if (rest_.front() == '\n' && rest_.size() > 1) ++line_;
      rest_.remove_prefix(length);
    }
  }

  void advance() {
    skip_spaces();
    const auto ends_word = [](char c) {
      return kSpaces.find(c) != std::string_view::npos || kPunctuation.find(c) != std::string_view::npos ||
             c == '\xc2';
    };
    const auto length = static_cast<std::size_t>(std::ranges::find_if(rest_, ends_word) - rest_.begin());
    token_ = rest_.substr(0, std::max<std::size_t>(length, 1));
    rest_.remove_prefix(token_.size());
  }

  bool accept(std::string_view words) {
    const bool found = !token_.empty() && is_listed(folded(token_), words);
    if (found) advance();
    return found;
  }

  template <class Item>
  void list_of(Item&& item) {
    if (accept("empty")) return;
    if (!accept("(")) refuse("'('");
    item();
    while (accept(",")) item();
    if (!accept(")")) refuse("',' or ')'");
  }

  void geometry(int depth) {
    if (depth > kDeepestNesting) refuse("fewer collections inside one another");
    if (accept("polygon polygonz polygonm polygonzm")) {
      accept("z m zm");
      polygon();
    } else if (accept("multipolygon multipolygonz multipolygonm multipolygonzm")) {
      accept("z m zm");
      list_of([&] { polygon(); });
    } else if (accept("geometrycollection")) {
      accept("z m zm");
      list_of([&] { geometry(depth + 1); });
    } else if (takes_lines_ && accept("point pointz linestring linestringz")) {
      accept("z m zm");
      shapes_.lines.push_back(path());
    } else if (takes_lines_ && accept("multilinestring multilinestringz multipoint multipointz")) {
      accept("z m zm");
      list_of([&] { shapes_.lines.push_back(token_ == "(" ? path() : WktRing{{corner()}, line_}); });
    } else {
      refuse(takes_lines_ ? "POLYGON, LINESTRING, POINT or a collection of them"
                          : "POLYGON, MULTIPOLYGON or GEOMETRYCOLLECTION");
    }
  }

  void polygon() {
    WktPolygon rings;
    list_of([&] { rings.push_back(ring()); });
    if (!rings.empty()) shapes_.polygons.push_back(std::move(rings));
  }

  glm::dvec2 corner() {
    const double x = number();
    const glm::dvec2 point(x, number());
    for (int extra = 0; extra < 2 && token_ != "," && token_ != ")" && !token_.empty(); ++extra) number();
    return point;
  }

  WktRing path() {
    WktRing path{.line = line_};
    list_of([&] {
      const glm::dvec2 point = corner();
      if (path.corners.empty() || point != path.corners.back()) path.corners.push_back(point);
    });
    return path;
  }

  WktRing ring() {
    WktRing ring = path();
    if (ring.corners.size() > 1 && ring.corners.front() == ring.corners.back()) ring.corners.pop_back();
    return ring;
  }

  double number() {
    const std::string_view digits = token_.starts_with('+') ? token_.substr(1) : token_;
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value))
      refuse("a coordinate (a corner is written like 12.5 3.25)");
    advance();
    return value;
  }

  std::string_view rest_;
  const std::string* file_;
  bool takes_lines_;
  std::string_view token_;
  int line_ = 1;
  WktShapes shapes_;
};

}  // namespace

std::vector<WktPolygon> parse_wkt(std::string_view text, const std::string& file) {
  return WktParser(text, file, false).all().polygons;
}

WktShapes parse_wkt_shapes(std::string_view text, const std::string& file) {
  return WktParser(text, file, true).all();
}

}  // namespace wardsim
