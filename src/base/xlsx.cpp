#include "base/xlsx.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>
#include <functional>
#include <memory>
#include <set>
#include <vector>

#include <expat.h>
#include <fmt/core.h>

#include "base/text.h"
#include "base/zip.h"

namespace wardsim {
namespace {

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

struct XlsxTag {
  std::string_view name;
  const char** attributes = nullptr;

  std::string_view operator[](std::string_view wanted) const {
    for (const char** pair = attributes; *pair; pair += 2)
      if (local_name(pair[0]) == wanted) return pair[1];
    return {};
  }
};

/// A whole number from 0 to a hundred million; 0 for anything else.
std::size_t xlsx_index(std::string_view text) {
  const double value = text.empty() ? 0 : parse_number(text).value_or(0);
  return value >= 0 && value < 1e8 ? static_cast<std::size_t>(value) : 0;
}

/// What a streamed part of the workbook is fed to. `close` gets the text since the last opening tag.
struct XlsxHandlers {
  std::function<void(const XlsxTag&)> open;
  std::function<void(std::string_view name, const std::string& text)> close = [](auto, const auto&) {};
};

/// Expat is C, so an exception is carried round it.
class XlsxParser {
 public:
  explicit XlsxParser(const XlsxHandlers& handlers) : handlers_(&handlers) {
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), &on_open, &on_close);
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
      static_cast<XlsxParser*>(self)->text_.append(text, size);
    });
  }

  /// An empty block ends the part. False if it is not XML, or is nested absurdly.
  bool feed(const char* block, int size) {
    const bool parsed = XML_Parse(parser_.get(), block, size, size == 0 ? 1 : 0) == XML_STATUS_OK;
    if (thrown_) std::rethrow_exception(thrown_);
    return parsed && depth_ <= 100;
  }

 private:
  static void on_open(void* data, const char* name, const char** attributes) {
    auto& self = *static_cast<XlsxParser*>(data);
    ++self.depth_;
    self.text_.clear();
    self.guarded([&] { self.handlers_->open({local_name(name), attributes}); });
  }
  static void on_close(void* data, const char* name) {
    auto& self = *static_cast<XlsxParser*>(data);
    --self.depth_;
    self.guarded([&] { self.handlers_->close(local_name(name), self.text_); });
  }
  template <class Body>
  void guarded(const Body& body) {
    try {
      if (!thrown_) body();
    } catch (...) {
      thrown_ = std::current_exception();
    }
  }

  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr), &XML_ParserFree};
  const XlsxHandlers* handlers_;
  std::string text_;
  int depth_ = 0;
  std::exception_ptr thrown_;
};

class Workbook : public ZipArchive {
 public:
  Workbook(std::string_view bytes, const std::string& file) : ZipArchive(bytes, file, "workbook") {}

  /// False if the workbook has no such part.
  bool stream(const std::string& part, const XlsxHandlers& handlers) const {
    XlsxParser parser(handlers);
    return unpack(part, [&](std::string_view block) {
      return parser.feed(block.data(), static_cast<int>(block.size()));
    });
  }
};

std::string first_sheet_part(const Workbook& workbook) {
  std::string id;
  workbook.stream("xl/workbook.xml", {[&](const XlsxTag& tag) {
                    if (tag.name == "sheet" && id.empty() && !tag["state"].ends_with("idden")) id = tag["id"];
                  }});
  std::string target = "worksheets/sheet1.xml";
  workbook.stream("xl/_rels/workbook.xml.rels", {[&](const XlsxTag& tag) {
                    if (tag.name == "Relationship" && tag["Id"] == id) target = tag["Target"];
                  }});
  return target.starts_with('/') ? target.substr(1) : "xl/" + target;
}

std::vector<std::string> shared_strings(const Workbook& workbook) {
  std::vector<std::string> strings;
  bool phonetic = false;
  workbook.stream("xl/sharedStrings.xml", {[&](const XlsxTag& tag) {
                                             if (tag.name == "si") strings.emplace_back();
                                             if (tag.name == "si" || tag.name == "rPh")
                                               phonetic = tag.name == "rPh";
                                             workbook.check_size(strings.size() * sizeof(std::string));
                                           },
                                           [&](std::string_view name, const std::string& text) {
                                             if (name == "t" && !phonetic && !strings.empty())
                                               strings.back() += text;
                                           }});
  return strings;
}

bool is_date_format(std::string_view code) {
  char closer = 0;
  for (const char c : folded(code)) {
    if (closer == 0 && (c == 'd' || c == 'h' || c == 'y' || c == ':')) return true;
    if (c == closer)
      closer = 0;
    else if (closer == 0 && (c == '"' || c == '['))
      closer = c == '[' ? ']' : c;
  }
  return false;
}

/// For each cell style, whether it shows a number as a date or a time.
std::vector<bool> date_styles(const Workbook& workbook) {
  std::set<std::size_t> formats = {14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47};
  std::vector<bool> styles;
  bool of_cells = false;
  workbook.stream("xl/styles.xml", {[&](const XlsxTag& tag) {
                    if (tag.name == "numFmt" && is_date_format(tag["formatCode"]))
                      formats.insert(xlsx_index(tag["numFmtId"]));
                    if (tag.name.ends_with("Xfs")) of_cells = tag.name == "cellXfs";
                    if (tag.name == "xf" && of_cells)
                      styles.push_back(formats.contains(xlsx_index(tag["numFmtId"])));
                  }});
  return styles;
}

/// A workbook counts days from the end of 1899. Under a year of them is a time of day, or a duration.
std::string serial_as_text(const std::string& serial) {
  const double days = parse_number(serial).value_or(-1);
  if (days < 0 || days > 1e6) return serial;
  constexpr long long kDayMs = 86'400'000;
  long long ms = std::llround(days * kDayMs);
  std::string text;
  if (days > 366) {
    const std::chrono::year_month_day date(std::chrono::sys_days(std::chrono::days(ms / kDayMs - 25569)));
    text = fmt::format("{}-{:02}-{:02} ", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
    ms %= kDayMs;
  }
  return text +
         fmt::format("{:02}:{:02}:{:02}.{:03}", ms / 3'600'000, ms / 60'000 % 60, ms / 1000 % 60, ms % 1000);
}

/// Turns a worksheet's rows and cells into text as they stream past.
class WorksheetText {
 public:
  explicit WorksheetText(const Workbook& workbook)
      : workbook_(&workbook), strings_(shared_strings(workbook)), date_styles_(date_styles(workbook)) {}

  void open(const XlsxTag& tag) {
    if (tag.name == "row") {
      for (const std::size_t line = xlsx_index(tag["r"]); line_ < line; ++line_) text_ += '\n';
      column_ = 0;
    } else if (tag.name == "c") {
      for (const std::size_t column = column_of(tag["r"]); column_ < column; ++column_) text_ += '\t';
      const std::size_t style = xlsx_index(tag["s"]);
      type_ = tag["t"];
      dated_ = (type_.empty() || type_ == "n") && style < date_styles_.size() && date_styles_[style];
      value_.clear();
    }
    workbook_->check_size(text_.size());
  }

  void close(std::string_view name, const std::string& text) {
    if (name == "v" || name == "t") value_ += text;
    if (name == "c") write_cell();
    if (name != "row") return;
    text_ += '\n';
    ++line_;
  }

  std::string take() { return std::move(text_); }

 private:
  /// "C7" gives 2.
  static std::size_t column_of(std::string_view reference) {
    std::size_t number = 0;
    for (const char c : reference.substr(0, 3))
      if (c >= 'A' && c <= 'Z') number = number * 26 + (c - 'A' + 1);
    return std::max<std::size_t>(number, 1) - 1;
  }

  void write_cell() {
    if (type_ == "s" && !value_.empty()) {
      const std::size_t index = xlsx_index(value_);
      if (index >= strings_.size()) workbook_->refuse("the workbook is damaged: a cell's text is missing");
      value_ = strings_[index];
    }
    if (dated_) value_ = serial_as_text(value_);
    std::ranges::replace_if(value_, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    const bool quoted = value_.find('"') != std::string::npos;
    if (quoted) text_ += '"';
    for (const char c : value_) text_.append(c == '"' ? 2 : 1, c);
    text_ += quoted ? "\"\t" : "\t";
    ++column_;
  }

  const Workbook* workbook_;
  std::vector<std::string> strings_;
  std::vector<bool> date_styles_;
  std::string text_;
  std::size_t line_ = 1;
  std::size_t column_ = 0;
  std::string type_;
  std::string value_;
  bool dated_ = false;
};

}  // namespace

std::string first_sheet_as_text(std::string_view workbook, const std::string& file) {
  const Workbook archive(workbook, file);
  WorksheetText sheet(archive);
  const XlsxHandlers handlers = {
      [&](const XlsxTag& tag) { sheet.open(tag); },
      [&](std::string_view name, const std::string& text) { sheet.close(name, text); }};
  if (!archive.stream(first_sheet_part(archive), handlers))
    archive.refuse("a zip file, but not an xlsx workbook; unpack it, or save it as xlsx or CSV");
  return sheet.take();
}

}  // namespace wardsim
