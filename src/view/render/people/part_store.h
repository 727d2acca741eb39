// Every part of every person on the graphics card, in buffers that they share, so that one call can draw any
// of them.
#pragma once

#include <map>
#include <vector>

#include "art/people/people_art.h"
#include "view/window/multi_draw.h"

namespace wardsim {

class PartStore {
 public:
  explicit PartStore(const people::PeopleArt& art);

  /// The store's own part that stands in for a far figure.
  people::PartId speck(people::PartId figure) const { return specks_.at(figure); }
  /// For no instances as yet.
  DrawCommand command(people::PartId part, bool with_legs) const;

  /// For drawing parts that have morphs, or any without their morphs.
  std::vector<VertexStream> streams(bool morphing) const;
  const GlBuffer& indices() const { return indices_; }

 private:
  struct Place {
    DrawCommand whole;
    std::uint32_t indices_above_legs = 0;
  };

  void upload(const std::vector<const people::Part*>& parts);

  GlBuffer vertices_;
  GlBuffer morphs_;  ///< For the first of the vertices.
  GlBuffer indices_;
  std::vector<Place> places_;  ///< By PartId.
  std::map<people::PartId, people::PartId> specks_;
};

}  // namespace wardsim
