// A report's page and its furniture: one file that fetches nothing, runs nothing, and is fit to print.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/page/html.h"

namespace wardsim {

std::string html_document(std::string_view title, const Html& subtitle, const Html& body);

/// A heading, a sentence on how to read what follows, and the content.
Html html_section(std::string_view heading, const Html& lead, const Html& content);
/// Never split between printed pages. Two in html_pair() stand side by side.
Html html_figure(std::string_view heading, const Html& content, const Html& caption = {});
Html html_pair(const Html& left, const Html& right);
/// A paragraph that must not be missed.
Html html_notice(const Html& content);
/// Small and grey.
Html html_aside(const Html& content);

struct KeyFigure {
  std::string value;
  std::string label;
};

Html html_key_figures(const std::vector<KeyFigure>& figures);

enum class BadgeTone { Good, Bad, Neutral };

/// Marked by a sign as well as a colour.
Html html_badge(std::string_view text, BadgeTone tone);

struct HtmlColumn {
  Html heading;
  bool is_number = false;
};

/// The headings repeat on each printed page.
Html html_table(const std::vector<HtmlColumn>& columns, const std::vector<std::vector<Html>>& rows);

/// Counts, each shaded by its share of its row. Where a row and a column have one name, they agree: those
/// cells are outlined and shaded apart from the rest.
struct CountMatrix {
  std::string rows_title;
  std::string columns_title;
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  std::vector<std::vector<int>> counts;  ///< By row, then column.
};

Html html_matrix(const CountMatrix& matrix);

}  // namespace wardsim
