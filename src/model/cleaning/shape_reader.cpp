#include "model/cleaning/shape_reader.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

#include "base/colour.h"
#include "base/text.h"

namespace wardsim::cleaning {
namespace {

constexpr float kSmallestSizeM = 0.0005f;
constexpr float kCardThicknessM = 0.001f;
constexpr std::size_t kMostPathPoints = 32;
constexpr int kStepsInBend = 4;

std::vector<float> read_measures(const XmlElement& element, const char* attribute, std::size_t each,
                                 std::size_t least, std::size_t most) {
  std::vector<float> values = element.numbers(attribute);
  if (values.size() % each != 0 || values.size() < least * each || values.size() > most * each)
    element.refuse(
        most == 1
            ? fmt::format("'{}' must be {} numbers (write decimals with a point)", attribute, each)
            : fmt::format("'{}' must be {} points of {} numbers each", attribute,
                          least == most ? fmt::format("{}", most) : fmt::format("{} to {}", least, most),
                          each));
  if (std::ranges::any_of(values, [](float value) { return std::abs(value) > kLargestMeasureM; }))
    element.refuse(
        fmt::format("'{}' goes past the limit of {} m; are these metres?", attribute, kLargestMeasureM));
  return values;
}

std::vector<Vec3> read_points(const XmlElement& element, const char* attribute, std::size_t least,
                              std::size_t most) {
  const std::vector<float> values = read_measures(element, attribute, 3, least, most);
  std::vector<Vec3> points;
  for (std::size_t i = 0; i < values.size(); i += 3)
    points.emplace_back(values[i], values[i + 1], values[i + 2]);
  return points;
}

Vec3 read_point(const XmlElement& element, const char* attribute) {
  return read_points(element, attribute, 1, 1).front();
}

/// Each corner becomes a parabola that leaves the path `bend_m` before it.
std::vector<Vec3> with_round_bends(const std::vector<Vec3>& path, float bend_m) {
  std::vector<Vec3> round{path.front()};
  for (std::size_t i = 1; i + 1 < path.size(); ++i) {
    const auto towards = [&](Vec3 next) {
      return glm::mix(path[i], next, std::min(bend_m / glm::distance(path[i], next), 0.45f));
    };
    const Vec3 before = towards(path[i - 1]);
    const Vec3 after = towards(path[i + 1]);
    for (int step = 0; step <= kStepsInBend; ++step) {
      const float share = static_cast<float>(step) / kStepsInBend;
      round.push_back(glm::mix(glm::mix(before, path[i], share), glm::mix(path[i], after, share), share));
    }
  }
  round.push_back(path.back());
  return round;
}

Box read_box(const XmlElement& element) {
  const Vec3 size = element.name() == "card"
                        ? Vec3(read_pairs(element, "size", 1, 1).front(), kCardThicknessM)
                        : read_point(element, "size");
  const float thinnest_m = std::min({size.x, size.y, size.z});
  if (thinnest_m < kSmallestSizeM)
    element.refuse(fmt::format("each number of 'size' must be at least {}", kSmallestSizeM));
  return {size, std::min(element.number_in("bevel", 0, kLargestMeasureM, 0), thinnest_m / 2)};
}

Tube read_tube(const XmlElement& element) {
  const std::vector<Vec3> path = read_points(element, "path", 2, kMostPathPoints);
  constexpr float kShortestLegM = 0.002f;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec3 leg = path[i] - path[i - 1];
    if (glm::length(leg) < kShortestLegM) element.refuse("'path' repeats a point");
    if (i > 1 && glm::dot(glm::normalize(leg), glm::normalize(path[i - 1] - path[i - 2])) < -0.999f)
      element.refuse("'path' doubles back on itself; make it two tubes");
  }
  const float bend_m = element.number_in("bend", 0, kLargestMeasureM, 0);
  return {bend_m < kSmallestSizeM ? path : with_round_bends(path, bend_m), read_size_m(element, "radius")};
}

Tyre read_tyre(const XmlElement& element) {
  const float radius_m = read_size_m(element, "radius");
  return {radius_m, element.number_in("width", kSmallestSizeM, 2 * radius_m),
          element.number_in("bore", 0, radius_m, 0)};
}

Lathe read_lathe(const XmlElement& element) {
  Lathe lathe{read_pairs(element, "profile", 2, kMostPathPoints)};
  if (std::ranges::any_of(lathe.profile, [](Vec2 point) { return point.x < 0; }))
    element.refuse("a radius in 'profile' is below 0");
  return lathe;
}

Shape cylinder_between(const XmlElement& element, Vec3 from, Vec3 to, const Frame& outer) {
  const float length_m = glm::distance(from, to);
  if (!(length_m >= kSmallestSizeM / 2)) element.refuse("its two ends are at the same place");
  const Vec3 z = (to - from) / length_m;
  const Vec3 x = glm::normalize(glm::cross(std::abs(z.y) < 0.9f ? Vec3(0, 1, 0) : Vec3(0, 0, -1), z));
  const Mat4 own(glm::vec4(x, 0), glm::vec4(glm::cross(z, x), 0), glm::vec4(z, 0),
                 glm::vec4((from + to) / 2.f, 1));
  return {Cylinder{read_size_m(element, "radius"), length_m}, {outer.matrix * own}};
}

/// Every shape takes the same attributes besides these three.
void allow_shape(const XmlElement& element, std::string_view a, std::string_view b, std::string_view c) {
  element.allow({a, b, c, "at", "yaw", "pitch", "roll", "material", "electronic", "mirror"});
}
void allow_shape(const XmlElement& element, std::string_view a, std::string_view b) {
  element.allow({a, b, "at", "yaw", "pitch", "roll", "material", "electronic", "mirror"});
}
void allow_shape(const XmlElement& element, std::string_view a) {
  element.allow({a, "at", "yaw", "pitch", "roll", "material", "electronic", "mirror"});
}

}  // namespace

float read_size_m(const XmlElement& element, const char* attribute) {
  return element.number_in(attribute, kSmallestSizeM, kLargestMeasureM);
}

std::vector<Vec2> read_pairs(const XmlElement& element, const char* attribute, std::size_t least,
                             std::size_t most) {
  const std::vector<float> values = read_measures(element, attribute, 2, least, most);
  std::vector<Vec2> pairs;
  for (std::size_t i = 0; i < values.size(); i += 2) pairs.emplace_back(values[i], values[i + 1]);
  return pairs;
}

Frame read_frame(const XmlElement& element, const Frame& outer) {
  const auto angle_rad = [&](const char* name) {
    return glm::radians(element.number_in(name, -360, 360, 0));
  };
  Mat4 matrix = element.has("at") ? glm::translate(outer.matrix, read_point(element, "at")) : outer.matrix;
  matrix = glm::rotate(matrix, angle_rad("yaw"), {0, 1, 0});
  matrix = glm::rotate(matrix, angle_rad("pitch"), {1, 0, 0});
  return {glm::rotate(matrix, angle_rad("roll"), {0, 0, 1})};
}

Material read_material(const XmlElement& element) {
  element.allow({"id", "colour", "gloss", "glows", "grain"});
  const std::string colour = element.text("colour");
  const std::string_view digits = std::string_view(colour).substr(colour.starts_with('#') ? 1 : 0);
  unsigned rgb = 0;
  if (digits.size() != 6 || std::from_chars(digits.begin(), digits.end(), rgb, 16).ptr != digits.end())
    element.refuse(
        fmt::format("'colour' is {}, but must be six hexadecimal digits, such as DDE3E6", cited(colour)));
  return {from_hex(rgb), element.number_in("gloss", 0, 1, Material{}.gloss), element.flag("glows"),
          element.flag("grain")};
}

Shape read_shape(const XmlElement& element, const Frame& outer) {
  const std::string_view kind = element.name();
  const Frame frame = read_frame(element, outer);
  if (kind == "box" || kind == "card") {
    allow_shape(element, "size", "bevel");
    return {read_box(element), frame};
  }
  if (kind == "cylinder") {
    allow_shape(element, "from", "to", "radius");
    return cylinder_between(element, read_point(element, "from"), read_point(element, "to"), frame);
  }
  if (kind == "disc") {
    allow_shape(element, "axis", "radius", "height");
    const Vec3 axis = glm::normalize(element.vec3("axis", Vec3(0, 1, 0)));
    return cylinder_between(element, Vec3(0), axis * read_size_m(element, "height"), frame);
  }
  if (kind == "tube") {
    allow_shape(element, "path", "radius", "bend");
    return {read_tube(element), frame};
  }
  if (kind == "ball") {
    allow_shape(element, "radius");
    return {Tube{{Vec3(0)}, read_size_m(element, "radius")}, frame};
  }
  if (kind == "hoop") {
    allow_shape(element, "radius", "tube");
    return {Hoop{read_size_m(element, "radius"), read_size_m(element, "tube")}, frame};
  }
  if (kind == "tyre") {
    allow_shape(element, "radius", "width", "bore");
    return {read_tyre(element), frame};
  }
  allow_shape(element, "profile");
  return {read_lathe(element), frame};
}

Shape mirrored(Shape shape, const Frame& about) {
  // Reflecting its own x as well keeps the frame right-handed, and only a tube is changed by that.
  const Mat4 flip = glm::scale(Mat4(1), {-1, 1, 1});
  shape.frame.matrix = about.matrix * flip * glm::inverse(about.matrix) * shape.frame.matrix * flip;
  if (auto* tube = std::get_if<Tube>(&shape.form))
    for (Vec3& point : tube->path) point.x = -point.x;
  return shape;
}

}  // namespace wardsim::cleaning
