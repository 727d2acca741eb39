#include "art/people/people_art.h"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "art/people/palette.h"
#include "base/paths.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim::people {
namespace {

std::size_t triangles_in(const PeopleArt& art, const Costume& costume) {
  std::size_t indices = art.part(costume.body).indices.size();
  for (const std::optional<PartId>& part : {costume.head, costume.bare_hands[0], costume.bare_hands[1]})
    if (part) indices += art.part(*part).indices.size();
  return indices / 3;
}

bool is_drawable(const Part& part) {
  const auto is_sound = [](const PartVertex& vertex) {
    return glm::length(vertex.position) < 2 && std::ranges::max(vertex.bones) < kBoneCount &&
           std::accumulate(vertex.weights.begin(), vertex.weights.end(), 0) == 255 &&
           std::max(vertex.dyes[0], vertex.dyes[1]) < kDyeCount;
  };
  // The shader for morphs reads only two bones.
  const auto has_two_bones = [](const PartVertex& vertex) { return vertex.weights[2] == 0; };
  return !part.indices.empty() && std::ranges::max(part.indices) < part.vertices.size() &&
         std::ranges::all_of(part.vertices, is_sound) &&
         (part.morphs.empty() || std::ranges::all_of(part.vertices, has_two_bones));
}

}  // namespace

TEST_CASE("The whole cast is drawable, and within its budgets of triangles and memory") {
  const Cast cast = require(read_cast(shipped_path("assets/cast.xml")));
  const PeopleArt art = make_people_art(cast, {});
  CHECK(std::ranges::all_of(art.parts, is_drawable));
  std::string bytes;
  pack(art, bytes);
  CHECK(bytes.size() < 50'000'000);

  std::array<std::size_t, kDetailCount> most{};
  for (const LookId look : cast.looks.ids())
    for (std::size_t detail = 0; detail < kDetailCount; ++detail)
      for (const bool gowned : {false, true})
        most[detail] =
            std::max(most[detail], triangles_in(art, art.costume(look, static_cast<Detail>(detail), gowned)));
  CHECK(most[0] < 16000);
  CHECK(most[1] < 3500);
  CHECK(most[2] < 420);
}

TEST_CASE("A new colour or height is read from the cache, and a new shape is sculpted") {
  Cast cast;
  const LookId only = cast.looks.add({.face = cast.faces.add({}), .outfit = Outfit::PatientGown});
  const Scratch scratch;
  const auto sculpts = [&] {
    std::atomic<bool> reported = false;
    make_people_art(cast, [&](std::string_view, float) { reported = true; }, ArtCache(scratch.path()));
    return reported.load();
  };
  CHECK(sculpts());
  cast.looks[only].colours.skin = 0x9a6644;
  cast.looks[only].physique.height_m = 1.6f;
  CHECK(!sculpts());
  cast.looks[only].skull.nose = 1;
  CHECK(sculpts());
}

}  // namespace wardsim::people
