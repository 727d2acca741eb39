#include "view/ui/fonts.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>

#include "base/files.h"
#include "base/paths.h"

namespace wardsim {
namespace {

struct Typeface {
  float em = 0;
  bool bold = false;
};

constexpr std::array<Typeface, kTypeCount> kTypefaces{
    {{52, true}, {30, true}, {20, true}, {17, true}, {17, false}, {14.5f, true}, {14.5f, false}, {12, true}}};

/// ImGui sizes a font from its descender to its ascender.
constexpr float kInterHeightEm = 1.21f;

// Latin with its extensions, Greek, Cyrillic, Vietnamese, punctuation, and the replacement character.
constexpr std::array<ImWchar, 13> kAlphabets{0x20,   0x24f,  0x370,  0x3ff,  0x400,  0x52f, 0x1e00,
                                             0x1eff, 0x2010, 0x2026, 0xfffd, 0xfffd, 0};

}  // namespace

Fonts::Fonts(std::string title_letters)
    : title_letters_(std::move(title_letters)),
      files_{require(read_file(font_path("Regular"))), require(read_file(font_path("SemiBold")))} {}

void Fonts::fit(PixelSize window) {
  // In steps, so that dragging the window's edge does not rasterise at every pixel.
  const int steps =
      std::min(window.width * 20 / kCanvasUnits.width, window.height * 20 / kCanvasUnits.height);
  const float scale = std::clamp(steps, 8, 80) / 20.f;
  if (std::exchange(scale_, scale) == scale) return;

  ImFontGlyphRangesBuilder letters;
  for (ImWchar letter = ' '; letter <= '~'; ++letter) letters.AddChar(letter);
  letters.AddText(title_letters_.c_str());
  letters.AddText("…");
  ImVector<ImWchar> title_ranges;
  letters.BuildRanges(&title_ranges);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.SetTexID(nullptr);
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = scale < 1.5f ? 2 : 1;
  config.RasterizerMultiply = scale < 1.5f ? 1.15f : 1;
  for (std::size_t i = 0; i < kTypeCount; ++i) {
    std::string& file = files_[kTypefaces[i].bold ? 1 : 0];
    fonts_[i] = atlas.AddFontFromMemoryTTF(
        file.data(), static_cast<int>(file.size()), std::round(kTypefaces[i].em * kInterHeightEm * scale),
        &config, static_cast<Type>(i) <= Type::Title ? title_ranges.Data : kAlphabets.data());
  }
  atlas.Build();
}

}  // namespace wardsim
