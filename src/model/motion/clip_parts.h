// What clips share, from the files of assets/clips/parts: named hand shapes, and named runs of keys.
#pragma once

#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <span>
#include <string>

#include "base/xml.h"
#include "model/motion/hand_shape.h"

namespace wardsim::motion {

/// Use inside attempt().
class ClipParts {
 public:
  explicit ClipParts(std::span<const std::filesystem::path> paths);

  /// The shape that `user`'s attribute "shape" names.
  const HandShape& shape(const XmlElement& user) const;
  /// The <part> that `user`'s attribute "part" names.
  const XmlElement& part(const XmlElement& user) const;

 private:
  std::list<XmlFile> files_;
  std::map<std::string, HandShape, std::less<>> shapes_{{"relaxed", HandShape{}}};
  std::map<std::string, XmlElement, std::less<>> parts_;
};

}  // namespace wardsim::motion
