#include "view/ui/fonts.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>

#include "base/files.h"
#include "base/letters.h"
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

}  // namespace

Fonts::Fonts(std::string_view letters)
    : files_{require(read_file(font_path("Regular"))), require(read_file(font_path("SemiBold")))} {
  want("…\uFFFD");
  want(letters);
}

void Fonts::want(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t from = std::exchange(at, letter_after(text, at));
    const std::string_view letter = text.substr(from, at - from);
    if (letter.size() == 1 || letters_.find(letter) != std::string::npos) continue;
    letters_ += letter;
    stale_ = true;
  }
}

void Fonts::fit(PixelSize window, float text_size, bool squeezed) {
  // In steps, so that dragging the window's edge does not rasterise at every pixel.
  const int steps =
      std::min(window.width * 20 / kCanvasUnits.width, window.height * 20 / kCanvasUnits.height);
  const float scale = std::clamp(steps, 8, 80) / 20.f;
  if (std::exchange(squeezed_, squeezed) != squeezed) stale_ = true;
  if (!std::exchange(stale_, false) && scale == scale_ && text_size == text_size_) return;
  scale_ = scale;
  text_size_ = text_size;

  ImFontGlyphRangesBuilder letters;
  for (ImWchar letter = ' '; letter <= '~'; ++letter) letters.AddChar(letter);
  letters.AddText(letters_.c_str());
  ImVector<ImWchar> ranges;
  letters.BuildRanges(&ranges);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.SetTexID(nullptr);
  atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  // Squeezed, a pixel would span four texels, and thin strokes would fall between its samples.
  config.OversampleH = scale < 1.5f && !squeezed ? 2 : 1;
  config.RasterizerMultiply = scale < 1.5f ? 1.15f : 1;
  for (std::size_t i = 0; i < kTypeCount; ++i) {
    std::string& file = files_[kTypefaces[i].bold ? 1 : 0];
    // Titles are large enough already.
    const float em = kTypefaces[i].em * (static_cast<Type>(i) <= Type::Title ? 1 : text_size);
    fonts_[i] = atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                           std::round(em * kInterHeightEm * scale), &config, ranges.Data);
  }
  atlas.Build();
}

}  // namespace wardsim
