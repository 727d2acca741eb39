#include "model/motion/clips.h"

#include <algorithm>
#include <cmath>
#include <list>
#include <map>

#include <fmt/format.h>

#include "model/motion/choreography.h"
#include "model/motion/clip_reader.h"
#include "model/motion/gait.h"

namespace wardsim {
namespace {

// A short playing first hurries the whole clip a little, then leaves out steps, then squeezes what is left of
// the stretch, and only then hurries further.
constexpr float kEasyHurry = 0.8f;
constexpr float kTightestStretch = 0.5f;

struct Paces {
  float stretch;  ///< Seconds of the playing for each second of the clip.
  float rest;
  float span_s;  ///< The part of the stretch that is played.
};

Paces paces_of(const Clip& clip, float played_for_s) {
  const float fixed_s = clip.duration_s - (clip.stretch_to_s - clip.stretch_from_s);
  const float easy = clip.loops ? 1 : std::clamp(played_for_s / clip.duration_s, kEasyHurry, 1.f);
  float span_s = clip.stretch_to_s - clip.stretch_from_s;
  for (auto stop = clip.stops_s.rbegin();
       stop != clip.stops_s.rend() && (fixed_s * easy + span_s * kEasyHurry > played_for_s + 1e-3f); ++stop)
    span_s = *stop - clip.stretch_from_s;
  const float tightest = clip.loops ? 0.01f : kTightestStretch;
  const float rest = std::clamp(played_for_s / (fixed_s + tightest * span_s), 1e-4f, easy);
  return {std::max((played_for_s - fixed_s * rest) / span_s, 1e-6f), rest, span_s};
}

/// In order of name. Hidden files, such as an editor's, are passed over.
std::vector<std::filesystem::path> xml_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::filesystem::path& path = entry.path();
    const bool is_xml = path.extension() == ".xml" || path.extension() == ".XML";
    if (is_xml && !path.filename().string().starts_with('.')) paths.push_back(path);
  }
  if (error) throw Refusal({folder.string(), 0, fmt::format("cannot read this folder: {}", error.message())});
  std::ranges::sort(paths, {}, [](const std::filesystem::path& path) { return path.stem(); });
  return paths;
}

/// Likewise, from the folder `inner` of `assets` and of each of `own` that has one.
std::vector<std::filesystem::path> xml_files_among(const std::filesystem::path& assets,
                                                   std::span<const std::filesystem::path> own,
                                                   const char* inner) {
  std::map<std::filesystem::path, std::filesystem::path> by_name;
  for (const std::filesystem::path& path : xml_files_in(assets / inner)) by_name[path.stem()] = path;
  for (const std::filesystem::path& folder : own)
    if (std::error_code error; std::filesystem::exists(folder / inner, error))
      for (const std::filesystem::path& path : xml_files_in(folder / inner)) by_name[path.stem()] = path;
  std::vector<std::filesystem::path> paths;
  paths.reserve(by_name.size());
  for (const auto& [name, path] : by_name) paths.push_back(path);
  return paths;
}

Vec3 hips_anchor(const FixtureKinds& kinds, const std::filesystem::path& assets) {
  const std::optional<FixtureKindId> bed = find_kind(kinds, "bed");
  if (!bed || !kinds[*bed].anchors.contains("hips"))
    throw Refusal(
        {(assets / "fixtures.xml").string(), 0, R"(patients need a kind "bed" with an anchor "hips")"});
  return kinds[*bed].anchors.at("hips");
}

ClipId twin_of(const XmlElement& root, const Clip& clip, const ClipLibrary& library) {
  const std::string name = root.text("twin");
  const std::optional<ClipId> twin = library.find(name);
  if (!twin) root.refuse(fmt::format("its twin needs a file {}.xml in this folder", name));
  if (!library[*twin].lying) root.refuse(fmt::format(R"(its twin, {}, needs lying="yes")", name));
  if (!clip.loops && library[*twin].duration_s != clip.duration_s)
    root.refuse(fmt::format("its twin, {}, must last as long as it does", name));
  return *twin;
}

}  // namespace

float Clip::when(float at_s, float played_for_s) const {
  const Paces paces = paces_of(*this, played_for_s);
  const float stretched_s = std::clamp(at_s, stretch_from_s, stretch_to_s) - stretch_from_s;
  return std::min(stretched_s, paces.span_s) * paces.stretch + (at_s - stretched_s) * paces.rest;
}

float Clip::instant(float time_s, float played_for_s) const {
  if (loops) return std::fmod(std::max(time_s, 0.f), duration_s);
  const Paces paces = paces_of(*this, played_for_s);
  const float in_stretch_s = time_s - stretch_from_s * paces.rest;
  const float after_s = in_stretch_s - paces.span_s * paces.stretch;
  if (in_stretch_s <= 0) return std::max(time_s, 0.f) / paces.rest;
  if (after_s < 0) return stretch_from_s + in_stretch_s / paces.stretch;
  return std::min(stretch_to_s + after_s / paces.rest, duration_s);
}

float Clip::stop_s(float played_for_s) const { return stretch_from_s + paces_of(*this, played_for_s).span_s; }

std::optional<ClipId> ClipLibrary::find(std::string_view name) const {
  const auto found = std::ranges::find(clips, name, &Clip::name);
  return found == clips.end() ? std::nullopt : std::optional(ClipId(found - clips.begin()));
}

Result<ClipLibrary> read_clip_library(const std::filesystem::path& assets, const FixtureKinds& kinds,
                                      std::span<const std::filesystem::path> own) {
  return attempt([&] {
    ClipLibrary library{.gait = std::make_shared<const motion::Gait>(motion::read_gait(assets / "gait.xml")),
                        .hips_in_bed = hips_anchor(kinds, assets)};
    const motion::ClipParts parts(xml_files_among(assets, own, "clips/parts"));
    std::list<XmlFile> files;
    for (const std::filesystem::path& path : xml_files_among(assets, own, "clips")) {
      Clip clip = motion::read_clip(files.emplace_back(path, "clip", 1).root(), parts, kinds);
      clip.name = path.stem().string();
      library.clips.add(std::move(clip));
    }
    auto clip = library.clips.begin();
    for (const XmlFile& file : files) {
      if (file.root().has("twin")) clip->twin = twin_of(file.root(), *clip, library);
      ++clip;
    }
    return library;
  });
}

Status check_clip(std::string_view xml, const std::filesystem::path& assets, const FixtureKinds& kinds) {
  return attempt([&] {
    const motion::ClipParts parts(xml_files_in(assets / "clips/parts"));
    motion::read_clip(XmlFile(xml, "", "clip", 1).root(), parts, kinds);
  });
}

}  // namespace wardsim
