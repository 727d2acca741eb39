#include "base/page/html.h"

#include <fmt/core.h>

#include "base/markup.h"

namespace wardsim {

Html::Html(std::string_view text) : markup_(markup_text(text)) {}

Html Html::verbatim(std::string markup) {
  Html html;
  html.markup_ = std::move(markup);
  return html;
}

Html& Html::operator+=(const Html& more) {
  markup_ += more.markup_;
  return *this;
}

Html tag(std::string_view name, const Html& content) { return tag(name, {}, content); }

Html tag(std::string_view name, std::initializer_list<HtmlAttribute> attributes, const Html& content) {
  std::string opening(name);
  for (const HtmlAttribute& attribute : attributes)
    opening += fmt::format(" {}=\"{}\"", attribute.name, markup_text(attribute.value));
  return Html::verbatim(fmt::format("<{}>{}</{}>", opening, content.markup(), name));
}

}  // namespace wardsim
