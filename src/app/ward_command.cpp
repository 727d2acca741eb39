#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "app/commands.h"
#include "app/console.h"
#include "base/files.h"
#include "base/names.h"
#include "model/floor/region.h"
#include "model/import/importer.h"
#include "model/layout/generator.h"
#include "model/layout/plan_picture.h"

namespace wardsim {
namespace {

std::string describe_ward(const Ward& ward) {
  const auto rooms_of = [&](RoomUse use) { return std::ranges::count(ward.rooms, use, &Room::use); };
  const auto doorways_of = [&](OpeningKind kind) {
    return std::ranges::count(ward.doorways, kind, &Doorway::kind);
  };
  return fmt::format(
      "Ward:           {}\n"
      "Patient rooms:  {}, with {} beds\n"
      "Other rooms:    {}\n"
      "Open areas:     {}\n"
      "Exits:          {}\n"
      "Fixtures:       {}\n"
      "Free floor:     {:.0f} m2\n"
      "Waypoints:      {}, with {} links\n",
      ward.name, rooms_of(RoomUse::Patient), ward.zones.size(),
      doorways_of(OpeningKind::Door) - rooms_of(RoomUse::Patient),
      rooms_of(RoomUse::Corridor) + rooms_of(RoomUse::Station), doorways_of(OpeningKind::Exit),
      ward.fixtures.size(), area_m2(rings_of(ward.floor.parts.front())), ward.graph.waypoints.size(),
      ward.graph.links.size());
}

void add_ward_check(CLI::App& ward) {
  struct Arguments {
    std::string file;
    std::string plan;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* check = ward.add_subcommand("check", "Says what is in a ward, and lists what cannot be reached");
  check->add_option("FILE", arguments->file, "The ward's XML")->required();
  check->add_option("--plan,--out", arguments->plan,
                    "Draw the plan and its waypoint graph into this SVG file");
  check->footer("Example:\n  wardsim ward check assets/wards/default.xml --plan plan.svg");
  check->callback([arguments] {
    const WardSurvey survey = require(survey_ward(arguments->file));
    if (!arguments->plan.empty()) require(write_file(arguments->plan, plan_svg(survey)));
    print_result(describe_ward(survey.ward));
    if (survey.out_of_reach.empty()) {
      print_result("Every door, exit and fixture can be reached from the entrance.\n");
      return;
    }
    for (const OutOfReach& place : survey.out_of_reach) fmt::print(stderr, "{}\n", place.diagnostic.text());
    throw Refusal({arguments->file, 0,
                   fmt::format("{} of its places cannot be reached; {}", survey.out_of_reach.size(),
                               arguments->plan.empty() ? "--plan plan.svg draws where"
                                                       : arguments->plan + " shows where")});
  });
}

void add_ward_generate(CLI::App& ward) {
  struct Arguments {
    std::size_t rooms = 26;
    std::string log;
    std::string out;
  };
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* generate =
      ward.add_subcommand("generate", "Prints a new ward of a given size, or one to fit a log");
  CLI::Option* rooms = generate->add_option("--rooms", arguments->rooms, "How many patient rooms")
                           ->check(CLI::Range(std::size_t{1}, kMostGeneratedRooms))
                           ->capture_default_str();
  generate->add_option("--for", arguments->log, "Give it the rooms of this log, by name")->excludes(rooms);
  generate->add_option("--out", arguments->out, "Write to this file instead");
  generate->footer("Example:\n  wardsim ward generate --for monday.csv --out our-ward.xml");
  generate->callback([arguments] {
    const std::string xml =
        require(arguments->log.empty() ? generate_ward(arguments->rooms)
                                       : generate_ward(require(read_sensor_log(arguments->log))));
    if (arguments->out.empty())
      print_result(xml);
    else
      require(write_file(arguments->out, xml));
  });
}

struct ImportArguments {
  std::string file;
  std::string out;
  std::string plan;
  std::string units;
  ImportOptions options;
};

void run_import(ImportArguments arguments) {
  if (const auto unit = value_named(kPlanUnitNames, arguments.units))
    arguments.options.unit_m = kPlanUnitsM[*unit];
  std::error_code no_such_file;
  if (std::filesystem::equivalent(arguments.file, arguments.out, no_such_file))
    throw Refusal({arguments.out, 0, "the ward would overwrite its own plan; give --out another name"});
  const ImportedWard imported = require(import_ward(arguments.file, arguments.options));
  require(write_file(arguments.out, imported.xml));
  if (!arguments.plan.empty()) require(write_file(arguments.plan, plan_svg({imported.ward})));
  for (const Diagnostic& note : imported.notes) fmt::print(stderr, "{}\n", note.text());
  print_result(fmt::format("Read:           {}\n{}", fmt::join(imported.reading, "\n                "),
                           describe_ward(imported.ward)));
}

void add_ward_import(CLI::App& ward) {
  // By LayerRole.
  constexpr std::array kLayerHelp{"a closed outline for each room",
                                  "a closed outline for each corridor",
                                  "a line, a box, a swing or a point at each door",
                                  "the same at each way off the ward",
                                  "a line along each window",
                                  "each room's name, as text inside it",
                                  "walls with gaps for doors, if rooms have no outlines",
                                  "the outline of the floor, likewise"};
  const auto arguments = std::make_shared<ImportArguments>();
  CLI::App* import =
      ward.add_subcommand("import", "Makes a furnished ward of a floor plan, and says what did not fit");
  import
      ->add_option("FILE", arguments->file, "The plan: DXF, WKT, or a CSV with columns wkt, layer and label")
      ->required();
  import->add_option("--out", arguments->out, "The ward file to write")->required();
  import->add_option("--plan", arguments->plan, "Also draw the ward into this SVG file");
  import->add_option("--name", arguments->options.name, "The ward's name, rather than the file's");
  import->add_option("--units", arguments->units, "The plan's unit of length, rather than what its file says")
      ->check(CLI::IsMember(std::vector<std::string>(kPlanUnitNames.begin(), kPlanUnitNames.end())));
  for (std::size_t role = 0; role < kLayerRoleNames.size(); ++role)
    import
        ->add_option(fmt::format("--{}", kLayerRoleNames[role]), arguments->options.layers[role],
                     fmt::format("Has {}", kLayerHelp[role]))
        ->type_name("LAYER")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->group("Layers (guessed from their names unless given; \"none\" turns a guess off)");
  import->footer(
      "Examples:\n  wardsim ward import docs/examples/angled-ward.dxf --out ward.xml --plan ward.svg\n"
      "  wardsim ward import level4.dxf --rooms A-AREA --doors A-DOOR --labels A-ANNO --out ward.xml");
  import->callback([arguments] { run_import(*arguments); });
}

}  // namespace

void add_ward_command(CLI::App& app) {
  CLI::App* ward = app.add_subcommand("ward", "Makes and checks ward files");
  ward->require_subcommand(1);
  ward->footer("Example:\n  wardsim ward check assets/wards/default.xml");
  add_ward_check(*ward);
  add_ward_generate(*ward);
  add_ward_import(*ward);
}

}  // namespace wardsim
