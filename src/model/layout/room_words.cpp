#include "model/layout/room_words.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace wardsim {
namespace {

/// Folded runs of letters, and runs of digits.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char c : folded(text)) {
    const bool counts = is_digit(c) || (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
    if (!words.back().empty() && (!counts || is_digit(c) != is_digit(words.back().back())))
      words.emplace_back();
    if (counts) words.back() += c;
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace

std::optional<RoomUse> use_from_words(std::string_view words) {
  // The first that fits wins, so that a "patient toilet" has no bed and a "staff lounge" no visitors.
  constexpr std::array<std::pair<RoomUse, std::string_view>, 6> kTelling{{
      {RoomUse::Utility,
       "utility store storage stores supply supplies sluice linen medication meds pharmacy treatment wc "
       "toilet "
       "bath bathroom shower ensuite kitchen pantry cleaner janitor equipment plant lift elevator stair "
       "stairs shaft"},
      {RoomUse::Station, "station reception"},
      {RoomUse::Corridor, "corridor hall hallway lobby passage entrance alcove foyer"},
      {RoomUse::Staff, "staff office meeting conference seminar lockers"},
      {RoomUse::Lounge, "lounge day dayroom waiting family visitors"},
      {RoomUse::Patient, "patient pt bedroom bed beds single double isolation"},
  }};
  const std::vector<std::string> all = words_in(words);
  for (const auto& telling : kTelling)
    if (std::ranges::any_of(all, [&](const std::string& word) { return is_listed(word, telling.second); }))
      return telling.first;
  return std::nullopt;
}

std::optional<std::size_t> beds_from_words(std::string_view words) {
  const std::vector<std::string> all = words_in(words);
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] == "single") return 1;
    if (all[i] == "double" || all[i] == "twin") return 2;
    if (i > 0 && is_listed(all[i], "bed beds bedded") && is_listed(all[i - 1], "1 2 3 4 5 6 7 8"))
      return all[i - 1][0] - '0';
  }
  return std::nullopt;
}

}  // namespace wardsim
