#include "training/replay/replay_stage.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <tinyxml2.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/paths.h"

namespace wardsim {
namespace {

std::string ward_file_name(const Recording& recording) {
  return fmt::format("recorded-ward-{:016x}.xml", stable_hash(recording.ward));
}

bool can_be_shown(const tinyxml2::XMLElement& element, const FixtureKinds& kinds) {
  const std::string_view name = element.Name();
  const char* kind = element.Attribute("kind");
  return name != "prop" && (name != "fixture" || kind == nullptr || find_kind(kinds, kind).has_value());
}

void prune(tinyxml2::XMLElement& parent, const FixtureKinds& kinds) {
  for (tinyxml2::XMLElement* next = parent.FirstChildElement(); next;) {
    tinyxml2::XMLElement* element = std::exchange(next, next->NextSiblingElement());
    if (can_be_shown(*element, kinds))
      prune(*element, kinds);
    else
      parent.DeleteChild(element);
  }
}

/// Text that does not parse is left as it is, for the ward's reader to say what is wrong.
std::string pruned_ward(const std::string& text) {
  tinyxml2::XMLDocument document;
  if (document.Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS || !document.RootElement())
    return text;
  prune(*document.RootElement(), require(read_fixture_kinds(shipped_path("assets/fixtures.xml"))));
  tinyxml2::XMLPrinter printer;
  document.Print(&printer);
  return printer.CStr();
}

}  // namespace

bool is_stage_of(const Recording& recording, const Stage& stage) {
  return stage.is_night == recording.is_night &&
         std::ranges::equal(stage.scenario.zone_kinds, recording.zone_kinds, {}, &Reference::name) &&
         (stage.scenario.ward.filename() == ward_file_name(recording) ||
          read_file(stage.scenario.ward) == recording.ward);
}

Result<std::shared_ptr<const Stage>> load_stage_of(const Recording& recording) {
  if (recording.ward.empty()) return failure({.message = "the recording does not hold its ward"});
  return attempt([&]() -> std::shared_ptr<const Stage> {
    const std::filesystem::path file = cache_folder() / ward_file_name(recording);
    require(write_file(file, pruned_ward(to_utf8(recording.ward))));
    const auto stage = std::make_shared<Stage>(*require(load_stage({.ward = file}, std::nullopt)));
    stage->is_night = recording.is_night;
    for (const std::string& kind : recording.zone_kinds) stage->scenario.zone_kinds.push_back({kind});
    return stage;
  });
}

}  // namespace wardsim
