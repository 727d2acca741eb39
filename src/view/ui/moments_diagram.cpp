#include "view/ui/moments_diagram.h"

#include <array>

#include "view/ui/icons.h"

namespace wardsim {
namespace {

constexpr Colour kSkin{0xd9a580};
constexpr Colour kSteel{0x8c9ba1};
constexpr Colour kBlanket{0x7baab8};
constexpr Colour kOak{0xd9bd9a};

/// Where a moment's number stands, and the arrow that shows which way the hands go.
struct MomentMark {
  Vec2 badge;
  Segment arrow;
};

constexpr std::array<MomentMark, kMomentNames.size()> kMomentMarks{{
    {{40, 150}, {{40, 150}, {204, 150}}},
    {{130, 216}, {{130, 216}, {202, 196}}},
    {{334, 306}, {{300, 262}, {322, 291}}},
    {{442, 190}, {{282, 190}, {421, 190}}},
    {{442, 78}, {{362, 78}, {421, 78}}},
    {{62, 250}, {{62, 378}, {62, 272}}},
    {{122, 372}, {{122, 270}, {122, 351}}},
}};

void draw_dashes(Canvas& canvas, const Rect& rect, Colour colour) {
  const std::array<Vec2, 4> corners{
      {rect.corner(), {rect.right(), rect.y}, {rect.right(), rect.bottom()}, {rect.x, rect.bottom()}}};
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Segment edge = edge_of(corners, side);
    const int dashes = static_cast<int>(edge.length() / 16);
    const Vec2 step = (edge.b - edge.a) / static_cast<float>(dashes);
    for (int i = 0; i < dashes; ++i)
      canvas.line(edge.a + step * (i + 0.2f), edge.a + step * (i + 0.8f), colour, 2);
  }
}

/// A patient in bed, from above, with a drip, a drainage bag and a bedside cabinet.
void draw_bedside(Canvas& canvas, Vec2 origin) {
  const auto box = [&](Rect rect, Colour colour, float radius) {
    canvas.fill({origin.x + rect.x, origin.y + rect.y, rect.width, rect.height}, colour, radius);
  };
  box({312, 48, 54, 56}, kOak, 6);
  canvas.disc(origin + Vec2(328, 66), 8, kPaper);
  box({338, 78, 20, 16}, kPaper, 2);
  box({187, 44, 112, 248}, kSteel, 12);
  box({192, 52, 102, 232}, kPaper, 9);
  box({207, 60, 72, 44}, Colour{0xe2e8ee}, 14);
  box({236, 96, 14, 20}, kSkin, 4);
  box({207, 108, 72, 60}, Colour{0xbcd7ee}, 20);
  box({192, 156, 102, 128}, kBlanket, 9);
  box({192, 150, 102, 14}, Colour{0xe2e8ee}, 3);
  for (const float x : {205.f, 266.f}) {
    box({x, 126, 15, 72}, kSkin, 7);
    canvas.disc(origin + Vec2(x + 7.5f, 200), 9, kSkin);
    box({x - 1, 114, 17, 28}, Colour{0xa8c9e6}, 6);
  }
  canvas.disc(origin + Vec2(243, 81), 19, Colour{0x6d625b});
  canvas.disc(origin + Vec2(243, 87), 16, kSkin);
  for (const float x : {237.f, 249.f}) canvas.disc(origin + Vec2(x, 86), 1.7f, kInk);
  canvas.stroke(std::array{origin + Vec2(238, 94), origin + Vec2(243, 96), origin + Vec2(248, 94)}, kInk,
                1.2f);

  canvas.stroke(std::array{origin + Vec2(153, 96), origin + Vec2(156, 168), origin + Vec2(172, 184),
                           origin + Vec2(212, 184)},
                kSteel, 2);
  box({139, 54, 28, 44}, kSteel, 8);
  box({141, 56, 24, 40}, kPaper, 6);
  box({141, 70, 24, 26}, Colour{0xa8c9e6}, 6);
  box({206, 179, 13, 10}, kPaper, 2);
  box({290, 226, 24, 34}, kSteel, 7);
  box({292, 228, 20, 30}, Colour{0xf2d16b}, 5);
}

}  // namespace

void draw_moments_diagram(Ui& ui, const Rect& area, Rules rules, std::optional<Moment> only) {
  Canvas& canvas = ui.canvas;
  const Rect frame = Rect::around(area.centre(), kDiagramSize);
  const Vec2 origin = frame.corner();
  canvas.fill(frame, kMist, 14);
  if (rules == Rules::Who) {
    const Rect zone{origin.x + 92, origin.y + 26, 300, 330};
    canvas.fill(zone, Colour{0xcfe9e9});
    draw_dashes(canvas, zone, kTeal);
    canvas.label({zone.x + 14, zone.bottom() - 34, 220, 26}, ui.text("diagram.zone"),
                 {Type::SmallStrong, kDeepTeal});
    canvas.label({frame.x + 16, frame.bottom() - 36, 448, 28}, ui.text("diagram.area"),
                 {Type::SmallStrong, kMuted});
  } else {
    const std::array<Vec2, 6> wall{{{34, 322}, {18, 322}, {18, 22}, {462, 22}, {462, 322}, {152, 322}}};
    for (std::size_t i = 0; i + 1 < wall.size(); ++i)
      canvas.line(origin + wall[i], origin + wall[i + 1], kMuted, 5);
    canvas.label({frame.x + 170, frame.bottom() - 56, 280, 28}, ui.text("diagram.corridor"),
                 {Type::SmallStrong, kMuted}, Align::Right);
  }
  draw_bedside(canvas, origin);
  int number = 0;
  for (const Moment moment : moments_under(rules)) {
    ++number;
    if (only && moment != only) continue;
    const MomentMark& mark = kMomentMarks[static_cast<std::size_t>(moment)];
    draw_arrow(canvas, origin + mark.arrow.a, origin + mark.arrow.b, kAmber, 5);
    draw_badge(canvas, std::to_string(number), Type::Heading, origin + mark.badge, 18, kAmber);
  }
}

std::vector<Moment> moments_under(Rules rules) {
  if (rules == Rules::InOut) return {Moment::In, Moment::Out};
  return {Moment::BeforePatient, Moment::BeforeAseptic, Moment::AfterFluid, Moment::AfterPatient,
          Moment::AfterSurroundings};
}

void draw_moments(Ui& ui, Rect area, Rules rules) {
  area = Rect::around(area.centre(), {area.width, kDiagramSize.y});
  draw_moments_diagram(ui, area.cut_left(kDiagramSize.x, 36), rules);
  int number = 0;
  for (const Moment moment : moments_under(rules)) {
    Rect row = area.cut_top(rules == Rules::Who ? 62 : 110, 4);
    draw_badge(ui.canvas, std::to_string(++number), Type::Strong,
               row.cut_left(32, 14).corner() + Vec2(16, 20), 16, kAmber);
    ui.canvas.paragraph(row, ui.text.of("moment.title", name_of(moment)), {Type::Strong});
    ui.canvas.paragraph(row, ui.text.of("moment.detail", name_of(moment)), {Type::Small, kMuted});
  }
  Rect note = area.cut_bottom(66);
  ui.canvas.fill(note, kPaleAmber, 10);
  note = note.inset(16, 13);
  ui.canvas.paragraph(note, ui.text.of("moment.note", kRulesNames[static_cast<std::size_t>(rules)]),
                      {Type::Small});
}

}  // namespace wardsim
