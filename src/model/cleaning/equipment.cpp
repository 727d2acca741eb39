#include "model/cleaning/equipment.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <glm/common.hpp>

#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "base/xml.h"
#include "model/cleaning/component_reader.h"
#include "model/cleaning/shape_reader.h"

namespace wardsim::cleaning {
namespace {

constexpr std::size_t kMostShapes = 1000;
constexpr std::size_t kMostParts = 50;

/// What a group hands down to whatever is in it.
struct Inheritance {
  Frame frame;
  Material material;
  bool electronic = false;
};

class EquipmentReader {
 public:
  Equipment read(const XmlElement& root) {
    root.allow({"version", "name", "electronic"},
               {"material", "solid", "group", "component", "box", "card", "cylinder", "disc", "tube", "ball",
                "hoop", "tyre", "lathe"});
    equipment_.name = root.text("name");
    for (const XmlElement& material : root.children("material"))
      if (!materials_.emplace(material.text("id"), read_material(material)).second)
        material.refuse(fmt::format("there is already a material {}", cited(material.text("id"))));
    for (const XmlElement& solid : root.children("solid")) add_solid(solid);
    add_contents(root, {.electronic = root.flag("electronic")});
    if (equipment_.shapes.empty()) root.refuse("this equipment has no shapes");
    for (const auto& [element, from] : components_) add_component(element, from);
    return std::move(equipment_);
  }

 private:
  void add_solid(const XmlElement& element) {
    element.allow({"from", "to"});
    const Vec3 from = element.vec3("from");
    const Vec3 to = element.vec3("to");
    if (std::max(glm::length(from), glm::length(to)) > kLargestMeasureM)
      element.refuse(fmt::format("it goes past the limit of {} m; are these metres?", kLargestMeasureM));
    if (equipment_.solids.size() == kMostParts)
      element.refuse(fmt::format("the limit is {} solids", kMostParts));
    equipment_.solids.push_back({glm::min(from, to), glm::max(from, to)});
  }

  Inheritance inherit(const XmlElement& element, Inheritance from) const {
    from.electronic = element.flag("electronic", from.electronic);
    if (!element.has("material")) return from;
    const auto found = materials_.find(element.text("material"));
    if (found == materials_.end())
      element.refuse(
          fmt::format("this file has no <material> with the id {}", cited(element.text("material"))));
    from.material = found->second;
    return from;
  }

  void add_contents(const XmlElement& parent, const Inheritance& from) {
    for (const XmlElement& child : parent.children()) {
      if (is_listed(child.name(), "material solid")) continue;
      const Inheritance own = inherit(child, from);
      const std::size_t first = equipment_.shapes.size();
      if (child.name() == "component")
        components_.emplace_back(child, own);
      else if (child.name() == "group")
        add_group(child, own);
      else
        add_shape(child, own);
      if (child.flag("mirror"))
        for (std::size_t i = first, end = equipment_.shapes.size(); i < end; ++i)
          equipment_.shapes.push_back(mirrored(equipment_.shapes[i], from.frame));
      if (equipment_.shapes.size() > kMostShapes)
        child.refuse(fmt::format("the limit is {} shapes", kMostShapes));
    }
  }

  void add_group(const XmlElement& element, Inheritance own) {
    element.allow(
        {"at", "yaw", "pitch", "roll", "material", "electronic", "mirror"},
        {"group", "component", "box", "card", "cylinder", "disc", "tube", "ball", "hoop", "tyre", "lathe"});
    own.frame = read_frame(element, own.frame);
    add_contents(element, own);
  }

  void add_shape(const XmlElement& element, const Inheritance& own) {
    Shape& shape = equipment_.shapes.emplace_back(read_shape(element, own.frame));
    shape.material = own.material;
    shape.electronic = own.electronic;
  }

  void add_component(const XmlElement& element, const Inheritance& own) {
    if (equipment_.components.size() == kMostParts)
      element.refuse(fmt::format("the limit is {} components", kMostParts));
    Component component = read_component(element, own.frame, equipment_.shapes);
    component.electronic = own.electronic;
    if (std::ranges::count(equipment_.components, component.id, &Component::id) > 0)
      element.refuse(fmt::format("there is already a component {}", cited(component.id)));
    equipment_.components.push_back(std::move(component));
  }

  Equipment equipment_;
  std::map<std::string, Material> materials_;
  /// They wait until every shape is known.
  std::vector<std::pair<XmlElement, Inheritance>> components_;
};

}  // namespace

Result<Equipment> read_equipment_text(std::string_view xml, const std::string& file) {
  return attempt([&] { return EquipmentReader().read(XmlFile(xml, file, "equipment", 1).root()); });
}

Result<Equipment> read_equipment(const std::filesystem::path& path) {
  return read_file(path).and_then(
      [&](std::string&& bytes) { return read_equipment_text(to_utf8(std::move(bytes)), path.string()); });
}

}  // namespace wardsim::cleaning
