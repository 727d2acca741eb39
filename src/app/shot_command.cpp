#include <algorithm>
#include <memory>
#include <sstream>

#include "app/commands.h"
#include "app/console.h"
#include "app/display.h"
#include "app/session_options.h"
#include "app/window_options.h"
#include "base/names.h"
#include "view/shot.h"

namespace wardsim {
namespace {

ShotView parse_free_view(std::string numbers) {
  std::ranges::replace(numbers, ',', ' ');
  std::istringstream words(numbers);
  Vec3 eye{0};
  Vec3 target{0};
  words >> eye.x >> eye.y >> eye.z >> target.x >> target.y >> target.z;
  const float apart_m = glm::distance(Vec2(eye), Vec2(target));
  if (words.fail() || !words.eof() || apart_m < 0.01f || glm::length(eye) + glm::length(target) > 1e5f)
    throw CLI::ValidationError("--view",
                               "expected free:X,Y,HEIGHT,X,Y,HEIGHT, for the eye and then for a point to "
                               "look at that is not straight above or below it");
  return {.kind = ViewKind::Free, .eye = to_world(eye, eye.z), .target = to_world(target, target.z)};
}

ShotView parse_view(const std::string& text) {
  if (text == "first-person") return {ViewKind::FirstPerson};
  if (text == "top") return {ViewKind::Top};
  const std::string subject = text.substr(text.find(':') + 1);
  if (text.starts_with("room:") && !subject.empty()) return {ViewKind::Room, subject};
  if (text.starts_with("follow:") && !subject.empty()) return {ViewKind::Follow, subject};
  if (text.starts_with("free:")) return parse_free_view(subject);
  throw CLI::ValidationError("--view",
                             "expected first-person, top, room:ID, follow:AGENT or free:X,Y,H,X,Y,H");
}

}  // namespace

void add_shot_command(CLI::App& app) {
  const auto options = std::make_shared<ShotOptions>();
  const auto out = std::make_shared<std::string>();
  CLI::App* shot = app.add_subcommand("shot", "Saves one picture of the ward, or a strip of frames");
  shot->footer(
      "Examples:\n"
      "  wardsim shot --view room:RCP.4104 --at 3600 --out room.png\n"
      "  wardsim shot --view follow:123 --at 3710 --frames 8 --every 0.5 --size 400x500 --out strip.png");
  add_session_options(*shot, options->session);
  shot->add_option_function<std::string>(
          "--view", [options](const std::string& text) { options->view = parse_view(text); },
          "first-person (default), top, room:ID, follow:AGENT, or free:X,Y,H,X,Y,H from an eye to a point")
      ->type_name("VIEW");
  shot->add_option_function<double>(
          "--at", [options](double at_s) { options->at_s = at_s; },
          "The time, on the log's clock (default: where a training session would start)")
      ->type_name("SECONDS");
  shot->add_option("--out", *out, "The PNG file to write")->type_name("FILE")->required();
  add_size_option(*shot, "Of each frame (default: 1280x720)", {16, 16},
                  [options](PixelSize size) { options->size = size; });
  shot->add_option("--frames", options->frames, "How many frames to lay side by side")
      ->check(CLI::Range(1, 100));
  shot->add_option("--every", options->every_s, "Seconds between frames (default: 0.5)")
      ->check(number_from(0.03, 60));
  shot->add_option_function<float>(
          "--fov", [options](float degrees) { options->fov_y_rad = glm::radians(degrees); },
          "The vertical field of view, in degrees")
      ->check(number_from(2, 120));
  shot->add_flag("--overlay", options->overlay,
                 "Draws the waypoint graph, routes, lanes and radar cones on the floor");
  shot->add_flag("--plain", options->plain, "Draws everything in full detail, with no culling");
  add_quality_option(*shot, "what suits the machine", options->quality);
  shot->add_option_function<std::string>(
          "--stereo",
          [options](const std::string& name) {
            options->stereo = *value_named<StereoMode>(kStereoNames, name);
          },
          "A picture for each eye: side by side at half width, or mixed for red and cyan glasses")
      ->check(CLI::IsMember(std::vector<std::string>(kStereoNames.begin(), kStereoNames.end())));
  shot->callback([options, out] {
    ensure_display({640, 480});
    require(write_png(*out, require(take_shot(*options, console_progress()))));
  });
}

}  // namespace wardsim
