#include <map>
#include <memory>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "app/window_options.h"
#include "base/files.h"
#include "base/text.h"
#include "model/mocap/clip_export.h"
#include "model/mocap/fit_report.h"
#include "model/mocap/lines.h"
#include "view/application.h"
#include "view/mocap_page.h"

namespace wardsim {
namespace {

struct MocapArguments {
  std::string file;
  mocap::FitOptions fit;
  mocap::ClipOptions clip;
  std::optional<std::filesystem::path> out;
  std::optional<std::filesystem::path> angles;
  bool json = false;
};

void add_capture_options(CLI::App& command, mocap::FitOptions& options) {
  command
      .add_option("--unit", options.capture.unit_m, "The file's unit of length; otherwise told from the file")
      ->type_name("METRES")
      ->check(number_from(1e-6, 1000));
  command.add_option("--rate", options.capture.rate_hz, "Frames a second, where the file has it wrong")
      ->type_name("FPS")
      ->check(number_from(mocap::kLeastRateHz, mocap::kMostRateHz));
  const auto take_up = [&options](const std::string& name) {
    options.capture.up = mocap::Mat3d(name.size() == 1 ? 1 : -1)[name.back() - 'x'];
  };
  command
      .add_option_function<std::string>("--up", take_up, "The vertical axis; otherwise told from the body")
      ->transform(CLI::IsMember({"x", "y", "z", "-x", "-y", "-z"}, CLI::ignore_case));
  command
      .add_option("--names", options.names,
                  "Which markers and bones are which limb, for assets/mocap/names.xml")
      ->type_name("F");
  command.add_option("--body", options.body, "The chains to fit, for assets/mocap/body.xml")->type_name("F");
}

mocap::CapturedTouch parse_touch(const std::string& text) {
  const std::vector<std::string> parts = CLI::detail::split(text, ',');
  const bool has_hand = parts.size() == 4 && is_listed(parts[0], "left right");
  const std::optional<double> from_s = has_hand ? parse_number(parts[2]) : std::nullopt;
  const std::optional<double> to_s = has_hand ? parse_number(parts[3]) : std::nullopt;
  if (!from_s || !to_s || *to_s <= *from_s)
    throw CLI::ValidationError(
        "--touch", "expected left or right, a place, and two times: right,patient.shoulder,1.5,3");
  return {parts[0] == "left" ? Side::Left : Side::Right, parts[1], static_cast<float>(*from_s),
          static_cast<float>(*to_s)};
}

void add_clip_options(CLI::App& command, MocapArguments& arguments) {
  mocap::ClipOptions& clip = arguments.clip;
  CLI::Option* out = command.add_option("--out", arguments.out, "Writes a clip that any activity can play")
                         ->type_name("CLIP");
  const auto take_touches = [&clip](const std::vector<std::string>& given) {
    for (const std::string& text : given) clip.touches.push_back(parse_touch(text));
  };
  for (CLI::Option* option :
       {command.add_option("--from", clip.from_s, "The second of the capture at which it starts")
            ->check(number_from(0, 1e5)),
        command.add_option("--to", clip.to_s, "The second at which it ends")->check(number_from(0, 1e5)),
        command.add_flag("--upper-body", clip.upper_body, "Leaves the legs standing or walking as they were"),
        command.add_option("--turn", clip.turn_deg, "Degrees to the left that it sets off")
            ->check(number_from(-180, 180)),
        command.add_option("--shape", clip.shape, "Of the hands: relaxed, open, flat, shake and so on"),
        command.add_option("--stance", clip.stance, "Where it is done; with --touch, bedside by default"),
        command
            .add_option_function<std::vector<std::string>>("--touch", take_touches,
                                                           "Brings a hand to a place; may be repeated")
            ->type_name("HAND,PLACE,FROM,TO")
            ->allow_extra_args(false)})
    option->needs(out)->group("The clip");
}

void check_not_input(const std::optional<std::filesystem::path>& output, const std::filesystem::path& input) {
  if (std::error_code error; output && std::filesystem::equivalent(*output, input, error))
    throw Refusal({output->string(), 0, "this is the capture itself; give the output another name"});
}

void run_mocap_fit(const MocapArguments& arguments) {
  check_not_input(arguments.out, arguments.file);
  check_not_input(arguments.angles, arguments.file);
  const mocap::SkeletonFit fit = require(mocap::fit_skeleton(arguments.file, arguments.fit));
  print_warnings(fit_warnings(fit));
  if (arguments.out) {
    mocap::ExportedClip clip = require(export_clip(fit, arguments.clip));
    if (arguments.out->extension() != ".xml")
      clip.warnings.push_back(
          {arguments.out->string(), 0, "the ward finds a clip only if its name ends in .xml"});
    print_warnings(clip.warnings);
    require(write_file(*arguments.out, clip.xml));
  }
  if (arguments.angles) require(write_file(*arguments.angles, joint_angles_csv(fit)));
  print_result(arguments.json ? fit_report_json(fit) : fit_report_text(fit));
}

void add_mocap_fit(CLI::App& group) {
  const auto arguments = std::make_shared<MocapArguments>();
  CLI::App* fit = group.add_subcommand("fit", "Finds the skeleton and its motion in a BVH or TRC file");
  fit->add_option("file", arguments->file, "BVH or TRC")->required();
  add_capture_options(*fit, arguments->fit);
  fit->add_flag("--json", arguments->json, "Print JSON");
  fit->add_option("--angles", arguments->angles, "Writes each frame's joint angles")->type_name("F.csv");
  add_clip_options(*fit, *arguments);
  fit->footer(
      "Examples:\n  wardsim mocap fit assets/mocap/synthetic-wave.trc\n"
      "  wardsim mocap fit walk.bvh --unit 0.056444 --json\n"
      "  wardsim mocap fit comfort.trc --touch right,patient.shoulder,2,4 --out ours/clips/comfort.xml");
  fit->callback([arguments] { run_mocap_fit(*arguments); });
}

void add_mocap_view(CLI::App& group) {
  const auto arguments = std::make_shared<MocapArguments>();
  const auto launch = std::make_shared<Launch>();
  CLI::App* view =
      group.add_subcommand("view", "Shows a capture, the recovered motion, both, and the skeleton");
  view->add_option("file", arguments->file, "BVH or TRC; otherwise a synthetic sample");
  add_capture_options(*view, arguments->fit);
  add_size_option(*view, "Of the window (default: what suits the display)", kSmallestWindow,
                  [launch](PixelSize size) { launch->window.size = size; });
  view->footer("Example:\n  wardsim mocap view walk.bvh --unit 0.056444");
  view->callback([arguments, launch] {
    // Before any window opens, so that a script gets its error and its exit status.
    const auto fit = std::make_shared<const mocap::SkeletonFit>(require(mocap::fit_skeleton(
        arguments->file.empty() ? mocap::sample_capture() : std::filesystem::path(arguments->file),
        arguments->fit)));
    launch->first_page = [&](const Launch&) { return make_mocap_page(fit, arguments->fit); };
    run_application(*launch);
  });
}

}  // namespace

void add_mocap_command(CLI::App& app) {
  CLI::App* group = app.add_subcommand("mocap", "Turns motion capture into a skeleton and a clip");
  group->require_subcommand(1);
  group->footer("Example:\n  wardsim mocap fit walk.bvh --out ours/clips/walk.xml");
  add_mocap_fit(*group);
  add_mocap_view(*group);
}

}  // namespace wardsim
