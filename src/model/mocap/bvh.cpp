#include "model/mocap/bvh.h"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/core.h>

#include "base/text.h"
#include "model/mocap/lines.h"

namespace wardsim::mocap {
namespace {

constexpr std::size_t kMostBones = 1000;

class BvhReader {
 public:
  BvhReader(std::string_view text, const std::string& file) : lines_(text, file) {
    expect("HIERARCHY");
    std::string_view word = next_word("the first ROOT");
    for (; keyword(word) == "root"; word = next_word("MOTION")) read_bone(std::nullopt, read_name());
    if (bvh_.bones.empty() || keyword(word) != "motion")
      refuse_word(word, bvh_.bones.empty() ? "ROOT" : "MOTION");
    if (columns_ == 0) lines_.refuse("no bone has any CHANNELS");
    read_motion();
  }

  Bvh finish() && { return std::move(bvh_); }

 private:
  /// Braces and colons need no spaces round them.
  std::string_view next_word(std::string_view wanted) {
    while ((rest_ = trimmed(rest_)).empty()) rest_ = lines_.need(wanted);
    const std::size_t size = std::clamp<std::size_t>(rest_.find_first_of(" \t{}:"), 1, rest_.size());
    const std::string_view word = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return word == ":" ? next_word(wanted) : word;
  }

  [[noreturn]] void refuse_word(std::string_view word, std::string_view wanted) const {
    const bool is_last = trimmed(rest_).empty() && lines_.at_end();
    lines_.refuse(fmt::format("{}expected {} here, but found {}", is_last ? "the file is cut short: " : "",
                              wanted, cited(word)));
  }

  void expect(std::string_view wanted) {
    const std::string_view word = next_word(wanted);
    if (folded(word) != folded(wanted)) refuse_word(word, wanted);
  }

  double next_number(std::string_view what) { return lines_.number(next_word(what), what); }

  /// It may have spaces.
  std::string read_name() {
    const std::string_view name = rest_.substr(0, rest_.find('{'));
    rest_.remove_prefix(name.size());
    return std::string(trimmed(name));
  }

  void read_bone(std::optional<std::size_t> parent, std::string name) {
    const std::size_t index = bvh_.bones.size();
    if (index == kMostBones) lines_.refuse(fmt::format("this is past the limit of {} bones", kMostBones));
    bvh_.bones.push_back({std::move(name), parent});
    expect("{");
    expect("OFFSET");
    for (int axis = 0; axis < 3; ++axis) bvh_.bones[index].offset[axis] = next_number("an OFFSET");
    for (std::string_view word = next_word("a closing }"); word != "}"; word = next_word("a closing }")) {
      const std::string key = keyword(word);
      if (key == "channels" && bvh_.bones[index].channels.empty()) {
        read_channels(bvh_.bones[index]);
      } else if (is_listed(key, "joint end endsite")) {
        const std::string child = read_name();
        read_bone(index, key == "joint" ? child : "");
      } else {
        refuse_word(word, "JOINT, End Site or }");
      }
    }
  }

  void read_channels(BvhBone& bone) {
    constexpr std::array<std::string_view, 3> kKinds{"position", "rotation", "scale"};
    const std::size_t count = lines_.count(next_word("the number of CHANNELS"), "the number of CHANNELS");
    lines_.check_size(0, columns_ + count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::string_view word = next_word("a channel");
      const std::string key = keyword(word);
      const std::size_t axis = key.empty() ? std::string::npos : std::string_view("xyz").find(key.front());
      const auto* const kind = axis < 3 ? std::ranges::find(kKinds, key.substr(1)) : kKinds.end();
      if (kind == kKinds.end()) refuse_word(word, "a channel such as Xposition or Zrotation");
      bone.channels.push_back(
          {static_cast<BvhChannel::Kind>(kind - kKinds.begin()), static_cast<int>(axis), columns_++});
    }
  }

  void read_motion() {
    expect("Frames");
    const std::size_t promised = lines_.count(next_word("the number of frames"), "the number of frames");
    lines_.check_size(promised, columns_);
    expect("Frame");
    expect("Time");
    const double period_s = next_number("the Frame Time");
    if (period_s <= 0) lines_.refuse("the Frame Time must be more than 0");
    lines_.check_rate(bvh_.rate_hz = 1 / period_s);
    while (const std::optional<std::string_view> line = lines_.next()) read_row(word_views(*line));
    if (auto warning = lines_.check_count(bvh_.rows.size(), promised)) bvh_.warnings.push_back(*warning);
  }

  void read_row(std::span<const std::string_view> words) {
    lines_.check_size(bvh_.rows.size() + 1, columns_);
    if (words.size() != columns_)
      lines_.refuse(fmt::format("{}this frame has {} values, but the hierarchy has {} channels",
                                words.size() < columns_ && lines_.at_end() ? "the file is cut short: " : "",
                                words.size(), columns_));
    std::vector<float>& row = bvh_.rows.emplace_back();
    row.reserve(columns_);
    for (const std::string_view word : words)
      row.push_back(static_cast<float>(lines_.number(word, "a channel's value")));
  }

  Lines lines_;
  std::string_view rest_;  ///< Of the line.
  std::size_t columns_ = 0;
  Bvh bvh_;
};

/// Most programs write a position in place of the offset. Some add it, which shows as a small first value.
bool adds_position(const BvhBone& bone, const std::vector<float>& first_row) {
  Vec3d position = bone.offset;
  for (const BvhChannel& channel : bone.channels)
    if (channel.kind == BvhChannel::Kind::Position) position[channel.axis] = first_row[channel.column];
  return glm::length(position) < glm::distance(position, bone.offset);
}

}  // namespace

std::vector<DualQuat> Bvh::pose(std::size_t frame, double unit_m) const {
  std::vector<DualQuat> world;
  world.reserve(bones.size());
  for (const BvhBone& bone : bones) {
    const Vec3d base = adds_position(bone, rows.front()) ? bone.offset : Vec3d(0);
    Vec3d shift = bone.offset;
    Quatd turn(1, 0, 0, 0);
    for (const BvhChannel& channel : bone.channels) {
      const double value = rows[frame][channel.column];
      if (channel.kind == BvhChannel::Kind::Position) shift[channel.axis] = base[channel.axis] + value;
      if (channel.kind == BvhChannel::Kind::Rotation)
        turn *= glm::angleAxis(glm::radians(value), Mat3d(1)[channel.axis]);
    }
    const DualQuat local = DualQuat::of(turn, shift * unit_m);
    world.push_back(bone.parent ? world[*bone.parent] * local : local);
  }
  return world;
}

Bvh parse_bvh(std::string_view text, const std::string& file) { return BvhReader(text, file).finish(); }

}  // namespace wardsim::mocap
