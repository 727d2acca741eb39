#include "view/render/people/part_store.h"

#include <cstddef>
#include <deque>

#include "view/render/people/speck.h"

namespace wardsim {

using people::Part;
using people::PartId;
using people::PartMorphs;
using people::PartVertex;

PartStore::PartStore(const people::PeopleArt& art) {
  std::vector<const Part*> parts;
  parts.reserve(art.parts.size());
  for (const Part& part : art.parts) parts.push_back(&part);
  std::deque<Part> specks;
  for (const people::Wardrobe& wardrobe : art.wardrobes)
    for (const auto& costumes : {wardrobe.usual, wardrobe.gowned}) {
      const PartId figure = costumes[index_of(people::Detail::Far)].body;
      if (specks_.try_emplace(figure, parts.size()).second)
        parts.push_back(&specks.emplace_back(speck_of(art.part(figure))));
    }
  upload(parts);
}

void PartStore::upload(const std::vector<const Part*>& parts) {
  places_.resize(parts.size());
  std::uint32_t vertices = 0;
  std::uint32_t indices = 0;
  for (const bool morphing : {true, false}) {
    for (std::size_t id = 0; id < parts.size(); ++id) {
      const Part& part = *parts[id];
      if (part.morphs.empty() == morphing) continue;
      places_[id] = {{.index_count = static_cast<std::uint32_t>(part.indices.size()),
                      .first_index = indices,
                      .first_vertex = vertices},
                     part.indices_above_legs};
      vertices += part.vertices.size();
      indices += part.indices.size();
    }
    if (morphing) morphs_.reserve(vertices * sizeof(PartMorphs));
  }
  vertices_.reserve(vertices * sizeof(PartVertex));
  indices_.reserve(indices * sizeof(std::uint16_t));
  for (std::size_t id = 0; id < parts.size(); ++id) {
    const Part& part = *parts[id];
    const DrawCommand& place = places_[id].whole;
    vertices_.write(place.first_vertex * sizeof(PartVertex), std::as_bytes(std::span(part.vertices)));
    indices_.write(place.first_index * sizeof(std::uint16_t), std::as_bytes(std::span(part.indices)));
    if (!part.morphs.empty())
      morphs_.write(place.first_vertex * sizeof(PartMorphs), std::as_bytes(std::span(part.morphs)));
  }
}

DrawCommand PartStore::command(PartId part, bool with_legs) const {
  const Place& place = places_[part.index()];
  DrawCommand command = place.whole;
  if (!with_legs) command.index_count = place.indices_above_legs;
  return command;
}

std::vector<VertexStream> PartStore::streams(bool morphing) const {
  using enum VertexAttribute::Format;
  // Ogre gives each name in person.vert its location: position, blendWeights, normal, blendIndices, then uv0
  // on.
  std::vector<VertexStream> streams{{&vertices_,
                                     sizeof(PartVertex),
                                     {{0, Float3, offsetof(PartVertex, position)},
                                      {1, UnitBytes, offsetof(PartVertex, weights)},
                                      {2, UnitBytes, offsetof(PartVertex, normal)},
                                      {7, Bytes, offsetof(PartVertex, bones)},
                                      {8, UnitBytes, offsetof(PartVertex, tint)},
                                      {9, Bytes, offsetof(PartVertex, dyes)}}}};
  if (!morphing) return streams;
  VertexStream& morphs = streams.emplace_back(VertexStream{&morphs_, sizeof(PartMorphs)});
  for (unsigned morph = 0; morph < people::kMorphCount; ++morph)
    morphs.attributes.push_back({10 + morph, UnitShorts, morph * sizeof(PartMorphs::value_type)});
  return streams;
}

}  // namespace wardsim
