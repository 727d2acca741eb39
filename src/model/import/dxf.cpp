// A DXF file is pairs of lines: a code and a value. They are checked here, so that mistakes have a line, and
// dxflib is given only the entities that a plan is made of.
#include <algorithm>
#include <charconv>
#include <map>
#include <span>
#include <sstream>

#include <dl_dxf.h>
#include <fmt/core.h>

#include "base/split.h"
#include "base/text.h"
#include "model/import/dxf_entities.h"

namespace wardsim::importing {
namespace {

struct Group {
  int code = 0;
  std::string_view value;
  int line = 0;
};

class GroupReader {
 public:
  GroupReader(std::string_view text, const std::string& file) : rest_(text), file_(&file) { advance(); }

  /// The groups from one with code 0 to the next. Empty at the end of the file.
  std::span<const Group> next_entity() {
    entity_.clear();
    if (next_.code == 0 && next_.value == "EOF") return {};
    do {
      entity_.push_back(next_);
      advance();
    } while (next_.code != 0);
    return entity_;
  }

 private:
  std::string_view next_line() {
    if (rest_.empty()) throw Refusal({*file_, line_, "the file is cut short: a DXF ends with EOF"});
    ++line_;
    return trimmed(take_line(rest_));
  }

  void advance() {
    constexpr int kComment = 999;
    do {
      std::string_view code = next_line();
      while (code.empty()) code = next_line();
      const auto [end, error] = std::from_chars(code.data(), code.data() + code.size(), next_.code);
      if (error != std::errc() || end != code.data() + code.size())
        throw Refusal(
            {*file_, line_,
             fmt::format("expected a DXF group code, which is a whole number, but found {}", cited(code))});
      next_.line = line_;
      next_.value = next_line();
    } while (next_.code == kComment);
  }

  std::string_view rest_;
  const std::string* file_;
  int line_ = 0;
  Group next_;
  std::vector<Group> entity_;
};

std::optional<double> unit_in(std::span<const Group> header) {
  const std::map<std::string_view, double> units{{"1", 0.0254}, {"2", 0.3048}, {"4", 0.001},
                                                 {"5", 0.01},   {"6", 1},      {"14", 0.1}};
  const auto name = std::ranges::find(header, "$INSUNITS", &Group::value);
  if (header.end() - name < 2 || !units.contains(name[1].value)) return std::nullopt;
  return units.at(name[1].value);
}

bool is_part_of_plan(std::span<const Group> entity) {
  constexpr int kPaperSpace = 67;
  return is_listed(entity.front().value,
                   "BLOCK ENDBLK INSERT POINT LINE ARC CIRCLE LWPOLYLINE POLYLINE VERTEX SEQEND TEXT MTEXT "
                   "ATTRIB") &&
         (entity.front().value.find("BL") != std::string_view::npos ||
          std::ranges::none_of(
              entity, [](const Group& group) { return group.code == kPaperSpace && group.value == "1"; }));
}

void feed(std::span<const Group> entity, const std::string& file, DL_Dxf& parser, DxfEntities& entities) {
  constexpr int kX = 10;
  constexpr int kVertexCount = 90;
  constexpr int kEmbeddedObject = 101;
  constexpr int kFirstExtraCode = 300;
  constexpr std::size_t kLongestValue = 1000;
  entities.set_line(entity.front().line);
  std::stringstream groups;
  const auto put = [&](int code, std::string_view value) {
    groups << code << '\n' << value.substr(0, kLongestValue) << '\n';
  };
  put(0, entity.front().value);
  // dxflib trusts this count with its memory, so it is given the true one.
  if (entity.front().value == "LWPOLYLINE")
    put(kVertexCount, std::to_string(std::ranges::count(entity, kX, &Group::code)));
  for (const auto& [code, value, line] : entity.subspan(1)) {
    if (code == kEmbeddedObject) break;
    if (code == kVertexCount || code < 0 || code == 9 || code >= kFirstExtraCode) continue;
    const bool is_length = code >= kX && code < 60;
    const std::optional<double> number = is_length ? parse_number(value) : std::nullopt;
    if (is_length && !number)
      throw Refusal({file, line + 1, fmt::format("expected a number, but found {}", cited(value))});
    put(code, number ? fmt::format("{}", *number) : std::string(value));
  }
  // An entity is handed over when the next begins.
  put(0, "EOF");
  parser.in(groups, &entities);
}

}  // namespace

Drawing read_dxf(std::string_view text, const std::string& file) {
  Drawing drawing{.file = file};
  GroupReader reader(text, file);
  DL_Dxf parser;
  DxfEntities entities(file);
  std::string_view section;
  for (std::span<const Group> entity = reader.next_entity(); !entity.empty(); entity = reader.next_entity()) {
    if (entity.front().value == "SECTION") {
      section = entity.size() > 1 ? entity[1].value : "";
      if (section == "HEADER") drawing.unit_m = unit_in(entity);
    } else if ((section == "BLOCKS" || section == "ENTITIES") && is_part_of_plan(entity)) {
      feed(entity, file, parser, entities);
    }
  }
  drawing.strokes = entities.strokes();
  return drawing;
}

}  // namespace wardsim::importing
