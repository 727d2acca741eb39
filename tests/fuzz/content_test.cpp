#include <algorithm>

#include "base/files.h"
#include "base/paths.h"
#include "campaign.h"
#include "model/floor/mapped_floor.h"
#include "model/planning/pddl.h"
#include "model/scenario/activity.h"
#include "model/scenario/scenario.h"
#include "model/ward/ward.h"
#include "support/catch.h"
#include "support/one_room_ward.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

/// The shipped files of a folder, but for those that hold `word` and so need another beside them.
std::vector<std::string> shipped_seeds(const std::filesystem::path& folder, std::string_view word = {}) {
  std::vector<std::string> seeds;
  for (const std::filesystem::path& file : files_in(shipped_path(folder), ".xml"))
    if (std::string text = require(read_file(file)); word.empty() || text.find(word) == std::string::npos)
      seeds.push_back(std::move(text));
  return seeds;
}

FixtureKinds shipped_kinds() { return require(read_fixture_kinds(shipped_path("assets/fixtures.xml"))); }

}  // namespace

TEST_CASE("floors") {
  const std::vector<std::string> seeds = {
      require(read_file(shipped_path("docs/examples/clinic.wkt"))),
      "SRID=4326;GEOMETRYCOLLECTION(POLYGON Z((0 0 1,4 0 1,4 4 1,0 0 1)),\n"
      "MULTIPOLYGON(((3 0,9 0,9 4,3 4,3 0),(5 1,6 1,6 2,5 1)),((20 0,21 0,21 1,20 0))))"};
  run_campaign(Scratch().path("floor.wkt"),
               {seeds, [](const std::filesystem::path& file) { require(read_floor(file)); }});
}

TEST_CASE("wards") {
  run_campaign(Scratch().path("ward.xml"),
               {{std::string(kOneRoomWard)},
                [](const std::filesystem::path& file) { require(read_ward(file)); },
                100});
}

TEST_CASE("scenarios") {
  const Scratch scratch;
  std::filesystem::copy(shipped_path("scenarios"), scratch.path("scenarios"),
                        std::filesystem::copy_options::recursive);
  std::filesystem::create_directory_symlink(shipped_path("assets"), scratch.path("assets"));
  run_campaign(
      scratch.path("scenarios/input.xml"),
      {shipped_seeds("scenarios"), [](const std::filesystem::path& file) { require(read_scenario(file)); }});
}

TEST_CASE("planning domains and problems") {
  const std::string seed = R"((define (domain ward) (:requirements :strips :typing :fluents :equality)
  (:types nurse doctor - worker room) (:constants hall - room)
  (:predicates (at ?w - (either nurse doctor) ?r - room) (clean ?w - worker))
  (:functions (stress ?w - worker) (steps))
  (:action walk :parameters (?w - worker ?a ?b - room)
    :precondition (and (at ?w ?a) (not (= ?a ?b)) (< (* 2 (stress ?w)) 10.5))
    :effect (and (not (at ?w ?a)) (at ?w ?b) (increase (steps) 1))))
;;;
(define (problem p) (:domain ward) (:objects ana - nurse r1 - room)
  (:init (at ana hall) (= (stress ana) 1) (= (steps) 0))
  (:goal (and (at ana r1) (not (clean ana)))) (:metric minimize (steps))))";
  run_campaign(Scratch().path("both.pddl"),
               {{seed}, [](const std::filesystem::path& file) {
                  const std::string text = require(read_file(file));
                  const std::size_t split = std::min(text.find(";;;"), text.size());
                  const planning::Domain domain =
                      require(planning::parse_domain(text.substr(0, split), file));
                  require(planning::parse_problem(domain, text.substr(split), file));
                }});
}

TEST_CASE("clips") {
  const Scratch scratch;
  std::filesystem::create_directory(scratch.path("clips"));
  for (const char* name : {"gait.xml", "clips/parts"})
    std::filesystem::create_symlink(shipped_path("assets") / name, scratch.path(name));
  const FixtureKinds kinds = shipped_kinds();
  run_campaign(
      scratch.path("clips/input.xml"),
      {shipped_seeds("assets/clips", "twin="),
       [&](const std::filesystem::path&) { require(read_clip_library(scratch.path(), kinds)); }, 100});
}

TEST_CASE("activities") {
  const ClipLibrary clips = require(read_clip_library(shipped_path("assets"), shipped_kinds()));
  run_campaign(Scratch().path("activities/input.xml"),
               {shipped_seeds("assets/activities"), [&](const std::filesystem::path& file) {
                  require(read_activities(file.parent_path(), clips));
                }});
}

}  // namespace wardsim
