// Building HTML and SVG in which a user's text can only ever be text.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace wardsim {

/// A piece of markup. Any string that becomes one is escaped.
class Html {
 public:
  Html() = default;
  // NOLINTBEGIN(google-explicit-constructor): text should be the easy thing to pass.
  Html(std::string_view text);
  Html(const std::string& text) : Html(std::string_view(text)) {}
  Html(const char* text) : Html(std::string_view(text)) {}
  // NOLINTEND(google-explicit-constructor)

  /// For markup of our own alone.
  static Html verbatim(std::string markup);

  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return std::move(first += second); }

  const std::string& markup() const { return markup_; }
  bool empty() const { return markup_.empty(); }

 private:
  std::string markup_;
};

struct HtmlAttribute {
  std::string_view name;
  std::string value;
};

Html tag(std::string_view name, const Html& content);
Html tag(std::string_view name, std::initializer_list<HtmlAttribute> attributes, const Html& content = {});

}  // namespace wardsim
