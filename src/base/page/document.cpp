#include "base/page/document.h"

#include <array>
#include <numeric>

#include <fmt/core.h>

namespace wardsim {
namespace {

constexpr std::string_view kStyleSheet = R"css(
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
html { font: 15px/1.45 Inter, system-ui, sans-serif; color: #14303a; background: #eff5f5 }
body { max-width: 64rem; margin: 1.5rem auto; padding: 2.2rem 2.6rem; background: #fff; border-radius: .6rem;
       overflow-wrap: break-word }
header { border-bottom: 3px solid #0b7078; padding-bottom: .8rem }
h1 { font-size: 2rem; line-height: 1.2; margin: 0 0 .2rem }
h2 { font-size: 1.35rem; margin: 2.2rem 0 .2rem; color: #08565d }
h3 { font-size: 1rem; margin: 1.2rem 0 .4rem }
h2, h3, .lead { break-after: avoid }
header p, .lead { margin: 0 0 .6rem; color: #51666d }
small, figcaption { font-size: .85rem; color: #51666d }
figure { margin: 0; break-inside: avoid; min-width: 0 }
figure > svg { display: block; max-width: 100%; height: auto }
figcaption { margin-top: .3rem }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2rem; break-inside: avoid }
.keys { display: flex; flex-wrap: wrap; gap: .7rem; margin: 1rem 0; break-inside: avoid }
.keys div { flex: 1 1 7rem; padding: .6rem .9rem; background: #eff5f5; border-radius: .4rem }
.keys small { display: block }
.keys b { display: block; font-size: 1.55rem; line-height: 1.25; white-space: nowrap }
.notice { padding: .6rem .9rem; border-left: 4px solid #9a4a06; background: #fdf0da; border-radius: .3rem }
.scroll { overflow-x: auto; margin: .8rem 0 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .55rem; text-align: left; border-bottom: 1px solid #d3dfe1 }
th { font-size: .85rem; color: #51666d; vertical-align: bottom }
td svg { vertical-align: middle }
tr, li, .lead { break-inside: avoid }
li { margin: .2rem 0; white-space: pre-line }
.number { text-align: right }
th.number { width: 7% }
td.number { white-space: nowrap }
.badge { padding: .08rem .5rem; border-radius: 1rem; font-size: .85rem; font-weight: 600; white-space: nowrap }
.good { color: #17713c; background: #e1f3e7 }
.bad { color: #9a4a06; background: #fdf0da }
.neutral { color: #51666d; background: #eff5f5 }
.matrix th, .matrix td { text-align: center; vertical-align: middle; border: 2px solid #fff; padding: .3rem .2rem }
.matrix td { background: #f7fafa }
.matrix .agree { font-weight: 700; box-shadow: inset 0 0 0 1.5px #0b7078 }
@media screen and (max-width: 44rem) { body { margin: 0; padding: 1rem } .pair { display: block } }
@page { margin: 15mm 13mm }
@media print {
  html { font-size: 9pt; background: none }
  body { margin: 0; padding: 0; max-width: none }
  .scroll { overflow: visible }
}
)css";

Html table_cell(std::string_view name, const HtmlColumn& column, const Html& content) {
  return column.is_number ? tag(name, {{"class", "number"}}, content) : tag(name, content);
}

Html matrix_cell(int count, int row_total, bool agree) {
  if (count == 0) return tag("td", Html());
  const double depth = 0.1 + 0.4 * count / row_total;
  const std::string shade =
      fmt::format("background:rgba({},{:.2f})", agree ? "11,140,150" : "230,130,20", depth);
  return tag("td", {{"class", agree ? "agree" : ""}, {"style", shade}}, std::to_string(count));
}

Html line_break() { return Html::verbatim("\n"); }

}  // namespace

std::string html_document(std::string_view title, const Html& subtitle, const Html& body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{}
<style>{}</style>
</head>
<body>
{}
{}</body>
</html>
)",
                     tag("title", title).markup(), kStyleSheet,
                     tag("header", tag("h1", title) + tag("p", subtitle)).markup(), body.markup());
}

Html html_section(std::string_view heading, const Html& lead, const Html& content) {
  return tag("section", tag("h2", heading) + tag("p", {{"class", "lead"}}, lead) + content) + line_break();
}

Html html_figure(std::string_view heading, const Html& content, const Html& caption) {
  return tag("figure",
             tag("h3", heading) + content + (caption.empty() ? Html() : tag("figcaption", caption)));
}

Html html_pair(const Html& left, const Html& right) { return tag("div", {{"class", "pair"}}, left + right); }

Html html_notice(const Html& content) { return tag("p", {{"class", "notice"}}, content); }

Html html_aside(const Html& content) { return tag("small", content); }

Html html_key_figures(const std::vector<KeyFigure>& figures) {
  Html tiles;
  for (const KeyFigure& figure : figures)
    tiles += tag("div", tag("b", figure.value) + html_aside(figure.label));
  return tag("div", {{"class", "keys"}}, tiles);
}

Html html_badge(std::string_view text, BadgeTone tone) {
  constexpr std::array<std::string_view, 3> kClasses = {"good", "bad", "neutral"};
  constexpr std::array<std::string_view, 3> kSigns = {"✓ ", "✗ ", ""};
  const auto index = static_cast<std::size_t>(tone);
  return tag("span", {{"class", fmt::format("badge {}", kClasses[index])}}, Html(kSigns[index]) + text);
}

Html html_table(const std::vector<HtmlColumn>& columns, const std::vector<std::vector<Html>>& rows) {
  Html head;
  for (const HtmlColumn& column : columns) head += table_cell("th", column, column.heading);
  Html body;
  for (const std::vector<Html>& row : rows) {
    Html cells;
    for (std::size_t i = 0; i < row.size(); ++i) cells += table_cell("td", columns.at(i), row[i]);
    body += line_break() + tag("tr", cells);
  }
  return tag("div", {{"class", "scroll"}}, tag("table", tag("thead", tag("tr", head)) + tag("tbody", body)));
}

Html html_matrix(const CountMatrix& matrix) {
  Html names = tag("th", matrix.rows_title);
  for (const std::string& column : matrix.columns) names += tag("th", {{"scope", "col"}}, column);
  Html lines = tag("tr", tag("th", Html()) + tag("th", {{"colspan", std::to_string(matrix.columns.size())}},
                                                 matrix.columns_title)) +
               tag("tr", names);
  for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
    const std::vector<int>& counts = matrix.counts[row];
    const int total = std::accumulate(counts.begin(), counts.end(), 0);
    Html cells = tag("th", {{"scope", "row"}}, matrix.rows[row]);
    for (std::size_t column = 0; column < counts.size(); ++column)
      cells += matrix_cell(counts[column], total, matrix.rows[row] == matrix.columns[column]);
    lines += line_break() + tag("tr", cells);
  }
  return tag("table", {{"class", "matrix"}}, lines);
}

}  // namespace wardsim
