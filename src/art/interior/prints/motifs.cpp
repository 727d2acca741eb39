// The artwork of each Motif.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

#include "art/interior/prints/atlas.h"
#include "art/interior/tone.h"
#include "base/random.h"

namespace wardsim::interior {
namespace {

constexpr Vec3 kPaperInk(1);
constexpr Vec3 kDarkInk(0.17, 0.22, 0.26);
constexpr Vec3 kGreyInk(0.66, 0.69, 0.71);
constexpr Vec3 kTealInk(0.18, 0.47, 0.51);
constexpr Vec3 kBlueInk(0.18, 0.45, 0.74);
constexpr Vec3 kPaleInk(0.85, 0.92, 0.96);
constexpr Vec3 kAmberInk(0.91, 0.6, 0.22);
constexpr Vec3 kRedInk(0.8, 0.32, 0.27);
constexpr Vec3 kGreenInk(0.07, 0.63, 0.35);
constexpr Vec3 kYellowInk(1, 0.84, 0.22);
constexpr std::array kAccentInks{kTealInk, kBlueInk, kAmberInk, kRedInk, kGreenInk};

class Printer {
 public:
  Printer(const Typeface& typeface, std::string words)
      : typeface_(&typeface), words_(std::move(words)), random_(0, words_) {}

  Canvas draw(Motif motif) {
    // In the order of the enumeration.
    constexpr std::array kDrawings{
        &Printer::sign,      &Printer::door_plate, &Printer::label,       &Printer::exit,
        &Printer::gloves,    &Printer::drop,       &Printer::bin,         &Printer::fire,
        &Printer::pump,      &Printer::buttons,    &Printer::socket,      &Printer::vent,
        &Printer::keyboard,  &Printer::frosted,    &Printer::notice,      &Printer::observations,
        &Printer::hand_wash, &Printer::moments,    &Printer::clean_hands, &Printer::care_board,
        &Printer::bed_board, &Printer::record,     &Printer::drinks,      &Printer::isolation,
        &Printer::wet_floor, &Printer::sharps};
    static_assert(kDrawings.size() == static_cast<std::size_t>(Motif::Sharps) + 1);
    (this->*kDrawings[static_cast<std::size_t>(motif)])();
    return std::move(page_);
  }

 private:
  void write(std::string_view words, Vec2 at, float size_px, Vec3 colour, float anchor = 0.5f) {
    page_.text(*typeface_, words, at, {size_px, colour, anchor});
  }

  void start(int width, int height, Vec3 colour = kPaperInk) { page_ = Canvas(width, height, colour); }

  void heading(std::string_view words, float height, Vec3 colour) {
    page_.rect({0, 0}, {page_.size().x, height}, colour);
    write(words, {page_.size().x / 2, height * 0.71f}, height * 0.64f, kPaperInk);
  }

  /// Stands for a line of small print.
  void small_print(Vec2 at, float longest) {
    page_.rect(at, {longest * random_.between(0.55, 1), 3}, kGreyInk);
  }

  Vec3 any_accent() { return kAccentInks[random_.below(kAccentInks.size())]; }

  void hand(Vec2 at, float scale, float turn_rad, Vec3 colour) {
    const auto point = [&](float x, float y) { return Placement{at, turn_rad}.apply(Vec2(x, y) * scale); };
    page_.line(point(0, 4), point(0, 10), 11 * scale, colour);
    page_.line(point(0, 10), point(0, 22), 7 * scale, colour);
    for (const float x : {-8.f, -2.7f, 2.7f, 8.f})
      page_.line(point(x, 2), point(x * 1.4f, std::abs(x) * 0.7f - 23), 2.6f * scale, colour);
    page_.line(point(-7, 12), point(-19, 0), 3 * scale, colour);
  }

  void droplet(Vec2 tip, float radius, Vec3 colour) {
    for (int step = 1; step <= 24; ++step)
      page_.dot(tip + Vec2(0, radius * step / 12), radius * step / 24, colour);
  }

  void sign() {
    start(512, 64, kDarkInk);
    write(words_, {256, 47}, 48, kPaperInk);
  }

  void door_plate() {
    start(256, 112);
    write(words_, {128, words_.size() > 6 ? 72 : 87}, 104, kDarkInk);
  }

  void label() {
    start(96, 40);
    write(words_, {48, 29}, 30, kDarkInk);
  }

  void exit() {
    start(192, 72, kGreenInk);
    write("EXIT", {96, 57}, 70, kPaperInk);
  }

  void gloves() {
    start(192, 96);
    page_.rect({0, 0}, {52, 96}, words_ == "S" ? kTealInk : words_ == "M" ? kBlueInk : from_hex(0x6B5BA8));
    write(words_, {26, 62}, 48, kPaperInk);
    write("Nitrile gloves", {122, 23}, 21, kDarkInk);
    page_.rect({78, 40}, {84, 36}, from_hex(0x4B3585), 18);
  }

  void drop() {
    start(56, 100, words_ == "SOAP" ? kTealInk : kBlueInk);
    droplet({28, 14}, 14, kPaperInk);
    write(words_, {28, 86}, 24, kPaperInk);
  }

  void bin() {
    start(128, 96);
    write(words_, {64, 44}, 34, kDarkInk);
    write("waste", {64, 74}, 28, kDarkInk);
  }

  void fire() {
    start(64, 64, from_hex(0xDE4B3C));
    write("FIRE", {32, 20}, 22, kPaperInk);
    page_.rect({6, 27}, {52, 30}, kPaperInk, 2);
    page_.dot({32, 42}, 6, kDarkInk);
  }

  void pump() {
    start(96, 48, from_hex(0xBFE6F2));
    write("125 mL/h", {48, 32}, 23, kDarkInk);
  }

  void buttons() {
    start(96, 32, from_hex(0x56626B));
    for (int i = 0; i < 4; ++i) page_.dot({15 + i * 22, 16}, 8, i == 3 ? from_hex(0x62C98A) : kPaperInk);
  }

  void socket() {
    start(64, 36);
    for (const float x : {15.f, 45.f})
      for (const Vec2 pin : {Vec2(0, 10), Vec2(-7, 23), Vec2(7, 23)})
        page_.rect(pin + Vec2(x, 0), {4, 5}, kDarkInk);
  }

  void vent() {
    start(128, 128);
    for (int i = 0; i < 9; ++i)
      page_.rect(Vec2(12 + i * 5.5f), Vec2(104.f - i * 11), Vec3(i % 2 == 0 ? 0.74f : 1));
  }

  void keyboard() {
    start(160, 56, kGreyInk);
    for (int row = 0; row < 5; ++row)
      for (int key = 0; key < 14; ++key)
        page_.rect({3 + key * 11.1, 2 + row * 10.6}, {9.3, 9}, kPaperInk, 1.5);
    page_.rect({47.4, 44.4}, {53.7, 9}, kPaperInk, 1.5);
  }

  void frosted() {
    start(8, 64);
    page_.shade(
        [](Vec2 uv, Vec3 /*colour*/) { return glm::mix(from_hex(0xDFEBEF), from_hex(0xA6BEC4), uv.y); });
  }

  void notice() {
    start(128, 180);
    const Vec3 accent = words_.starts_with("Fire") ? kRedInk : any_accent();
    heading(words_, 38, accent);
    for (int line = 0; line < 10; ++line) small_print({12, 52 + line * 12}, 104);
    if (random_.chance(0.5)) page_.rect({12, 48}, {104, 50}, glm::mix(accent, kPaperInk, 0.65f), 4);
  }

  void plot(Vec2 from, Vec2 step, int points, float jitter, Vec3 colour) {
    Vec2 last = from;
    for (int i = 1; i <= points; ++i) {
      const Vec2 next = from + step * static_cast<float>(i) + Vec2(0, random_.between(-jitter, jitter));
      page_.line(std::exchange(last, next), next, 1.1, colour);
    }
  }

  void observations() {
    start(128, 180);
    write("Observations", {64, 30}, 19, kDarkInk);
    for (int row = 0; row < 11; ++row)
      page_.rect({10, 42 + row * 12}, {108, 10}, row % 4 == 0 ? from_hex(0xFBE7B8) : kPaleInk);
    for (const float y : {68.f, 116.f, 156.f}) plot({14, y}, {12, 0}, 7, 7, kBlueInk);
  }

  void hand_wash() {
    start(256, 256);
    heading("Wash your hands", 48, kBlueInk);
    const std::array steps{"1 Wet", "2 Soap", "3 Palms", "4 Fingers", "5 Rinse", "6 Dry"};
    for (int i = 0; i < 6; ++i) {
      const int row = i / 3;
      const Vec2 at(48 + i % 3 * 80, 94 + row * 96);
      page_.dot(at, 33, kPaleInk);
      hand(at, 1, (i - 2.5f) * 0.3f, kBlueInk);
      write(steps[i], at + Vec2(0, 51), 17, kDarkInk);
    }
  }

  void moments() {
    start(256, 352);
    heading("Five moments", 56, kTealInk);
    const std::array<std::array<const char*, 2>, 5> lines{{{"Before", "touching a patient"},
                                                           {"Before", "a clean procedure"},
                                                           {"After", "a body fluid risk"},
                                                           {"After", "touching a patient"},
                                                           {"After", "their surroundings"}}};
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const float y = 90 + i * 56.f;
      page_.dot({38, y}, 22, kAmberInk);
      write(std::to_string(i + 1), {38, y + 11}, 36, kPaperInk);
      write(lines[i][0], {72, y - 3}, 23, kTealInk, 0);
      write(lines[i][1], {72, y + 17}, 21, kDarkInk, 0);
    }
  }

  void clean_hands() {
    start(256, 256, kBlueInk);
    page_.dot({128, 100}, 82, kPaperInk);
    hand({120, 112}, 2.1, -0.25, kBlueInk);
    droplet({176, 56}, 13, kTealInk);
    write("Clean hands", {128, 230}, 44, kPaperInk);
  }

  void care_board() {
    start(256, 192);
    heading("My care today", 42, kTealInk);
    float y = 72;
    for (const char* topic : {"Nurse", "Doctor", "Meals", "Plan"}) {
      write(topic, {12, y}, 21, kDarkInk, 0);
      page_.rect({12, y + 8}, {232, 1}, kGreyInk);
      plot({92, y - 6}, {4, 0}, 18 + static_cast<int>(random_.below(18)), 5, kBlueInk);
      y += 33;
    }
  }

  void bed_board() {
    start(384, 216, from_hex(0xEDF3F6));
    heading("Ward overview", 30, kDarkInk);
    for (int bed = 0; bed < 24; ++bed) {
      const int row = bed / 3;
      const Vec2 corner(7 + bed % 3 * 125, 37 + row * 22);
      page_.rect(corner, {120, 18}, kPaperInk, 3);
      page_.rect(corner, {20, 18}, any_accent(), 3);
      small_print(corner + Vec2(27, 8), 66);
      page_.dot(corner + Vec2(108, 9), 4, random_.chance(0.7) ? kGreenInk : kAmberInk);
    }
  }

  void record() {
    start(256, 152, from_hex(0xEDF3F6));
    heading("Patient record", 22, kTealInk);
    page_.rect({0, 22}, {56, 130}, from_hex(0xD3E0E6));
    page_.rect({63, 29}, {186, 58}, kPaperInk, 4);
    plot({70, 48}, {17, 0}, 10, 9, kRedInk);
    plot({70, 72}, {17, 0}, 10, 6, kBlueInk);
    for (int row = 0; row < 8; ++row) small_print({7, 33 + row * 14}, 42);
    for (int row = 0; row < 4; ++row) {
      page_.dot({70, 99 + row * 14}, 4, any_accent());
      small_print({80, 98 + row * 14}, 165);
    }
  }

  void drinks() {
    start(144, 312, from_hex(0xDCE8EC));
    for (int shelf = 0; shelf < 5; ++shelf) {
      const float floor = 56 + shelf * 62.f;
      page_.rect({0, floor}, {144, 7}, kDarkInk);
      for (int slot = 0; slot < 6; ++slot) {
        const float x = 7 + slot * 22.5f;
        const Vec3 colour = any_accent();
        page_.rect({x + 5, floor - 46}, {7, 14}, colour, 2);
        page_.rect({x, floor - 36}, {17, 36}, colour, 5);
        page_.rect({x, floor - 24}, {17, 11}, kPaperInk);
      }
    }
  }

  void isolation() {
    start(288, 416);
    page_.rect({0, 0}, {288, 104}, from_hex(0xC62F26));
    write("STOP", {144, 86}, 108, kPaperInk);
    page_.rect({0, 104}, {288, 118}, kYellowInk);
    write("Contact", {144, 154}, 62, kDarkInk);
    write("isolation", {144, 208}, 62, kDarkInk);
    for (const float x : {76.f, 212.f}) page_.dot({x, 292}, 58, kBlueInk);
    page_.line({58, 266}, {94, 266}, 9, kPaperInk);
    for (const float side : {-1.f, 1.f}) {
      page_.line({76 + side * 19, 266}, {76 + side * 38, 298}, 7, kPaperInk);
      page_.line({76 + side * 7, 272}, {76 + side * 13, 324}, 13, kPaperInk);
    }
    page_.dot({76, 255}, 9, kBlueInk);
    hand({215, 291}, 1.6, 0, kPaperInk);
    write("Gown", {76, 394}, 46, kDarkInk);
    write("Gloves", {212, 394}, 46, kDarkInk);
  }

  void warning_triangle(Vec2 tip, float side, float stroke) {
    const std::array corners{tip, tip + side * Vec2(0.5, 0.866), tip + side * Vec2(-0.5, 0.866)};
    for (std::size_t i = 0; i < corners.size(); ++i)
      page_.line(corners[i], corners[(i + 1) % corners.size()], stroke, kDarkInk);
  }

  void wet_floor() {
    start(160, 268, kYellowInk);
    write("CAUTION", {80, 38}, 40, kDarkInk);
    warning_triangle({80, 58}, 124, 4.5);
    // Someone slipping.
    page_.dot({70, 103}, 7, kDarkInk);
    const std::array<Segment, 5> limbs{{{{72, 114}, {78, 135}},
                                        {{73, 117}, {92, 110}},
                                        {{72, 117}, {59, 130}},
                                        {{78, 135}, {104, 138}},
                                        {{78, 135}, {86, 154}}}};
    for (const auto& [from, to] : limbs) page_.line(from, to, 3.6, kDarkInk);
    write("WET", {80, 214}, 50, kDarkInk);
    write("FLOOR", {80, 256}, 50, kDarkInk);
  }

  void sharps() {
    start(128, 128, kYellowInk);
    page_.rect({0, 0}, {128, 5}, kDarkInk);
    write("Fill line", {64, 24}, 21, kDarkInk);
    warning_triangle({64, 35}, 54, 3);
    write("!", {64, 77}, 36, kDarkInk);
    write("SHARPS", {64, 118}, 38, kDarkInk);
  }

  const Typeface* typeface_;
  std::string words_;
  Random random_;
  Canvas page_{0, 0};
};

}  // namespace

Canvas draw_print(const Print& print, const Typeface& typeface) {
  return Printer(typeface, print.words).draw(print.motif);
}

}  // namespace wardsim::interior
