// Which markers and bones belong to which limb, from assets/mocap/names.xml.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wardsim::mocap {

/// What the map says of one limb or landmark. In a pattern, '#' is any digits and '*' is anything.
struct Naming {
  std::vector<std::string> side_words;  ///< One must go with the pattern, if there are any.
  std::vector<std::string> markers;
  std::vector<std::string> spares;  ///< On a neighbour, but near enough to make up a cluster.
  std::vector<std::string> bones;   ///< The likeliest first.
};

struct NameMap {
  std::map<std::string, Naming, std::less<>> limbs;
  std::map<std::string, Naming, std::less<>> landmarks;

  /// A limb's own name always serves, whether or not the map has it.
  Naming of_limb(std::string_view name) const;
};

/// Use inside attempt().
NameMap read_name_map(const std::filesystem::path& path);

/// A file's names, without case, punctuation or the prefix that most of them share.
class Labels {
 public:
  explicit Labels(std::span<const std::string> names);

  /// The indices of those that match, in the order of the patterns.
  std::vector<std::size_t> matching(std::span<const std::string> patterns,
                                    std::span<const std::string> side_words) const;

 private:
  std::vector<std::string> keywords_;
};

}  // namespace wardsim::mocap
