#include "view/shot.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "base/text.h"
#include "training/session.h"
#include "view/autopilot.h"
#include "view/render/framing.h"
#include "view/render/stage_scene.h"
#include "view/ui/walking_overlay.h"

namespace wardsim {
namespace {

/// Gaits and blends depend on what came just before.
constexpr Tick kRunUpTicks = kTicksPerSecond;
constexpr int kWidestSheet = 8192;
constexpr int kSheetGap = 4;
constexpr long kMostSheetPixels = 64L << 20;

/// All that one frame is drawn from.
struct Take {
  std::vector<Snapshot> ticks;  ///< The run-up, and last the frame's own.
  Viewpoint viewpoint;
  std::vector<FloorMark> marks;
};

/// Gives the viewpoint of each frame.
using Framer = std::function<Viewpoint(const Snapshot&)>;

std::string staff_on_ward(const World& world) {
  std::vector<std::string> names;
  for (const Figure& figure : world.snapshot().figures)
    if (is_staff(figure.role) && names.size() < 12) names.push_back(cited(world.agents()[figure.id].name));
  return names.empty() ? "no staff are"
                       : fmt::format("{} {}", fmt::join(names, ", "), names.size() == 1 ? "is" : "are");
}

/// The camera keeps still for as long as the person does.
Framer follow_framer(const Stage& stage, const World& world, const std::string& name, PixelSize size) {
  const std::optional<AgentId> agent = world.find_agent(name);
  if (!agent || world.snapshot().find(*agent) == nullptr)
    throw Refusal({.message = fmt::format("{} is not {} at that time; {} on the ward", cited(name),
                                          agent ? "there" : "in the log", staff_on_ward(world))});
  return [&stage, agent, size, view = Viewpoint(),
          place = std::optional<Placement>()](const Snapshot& snapshot) mutable {
    const Figure* figure = snapshot.find(*agent);
    if (!figure) return view;
    const Placement& now = figure->motion.placement;
    if (!place || glm::distance(place->position, now.position) > 0.05f ||
        std::abs(wrap_angle(place->heading_rad - now.heading_rad)) > 0.2f) {
      view = follow_view(stage, snapshot, *figure, size);
      place = now;
    }
    return view;
  };
}

Framer framer_for(const ShotOptions& options, const Stage& stage, const World& world) {
  const ShotView& view = options.view;
  const auto fixed = [](const Viewpoint& viewpoint) {
    return [viewpoint](const Snapshot&) { return viewpoint; };
  };
  if (view.kind == ViewKind::Follow) return follow_framer(stage, world, view.subject, options.size);
  if (view.kind == ViewKind::Top) return fixed(top_view(stage.ward, options.size));
  if (view.kind == ViewKind::Free)
    return fixed(eye_view(view.eye, glm::normalize(view.target - view.eye), options.size));
  const std::optional<RoomId> room = stage.find_room(view.subject);
  if (!room)
    throw Refusal({.message = fmt::format(
                       "neither the log nor the ward has a room called {}; one that the log has is {}",
                       cited(view.subject), cited(stage.log.rooms.begin()->name))});
  return fixed(room_view(stage, world.snapshot(), *room, options.size));
}

Tick time_of(const ShotOptions& options, double at_s, int frame) {
  return to_ticks(at_s + frame * options.every_s);
}

void finish_take(Take& take, const ShotOptions& options, const Ward& ward, const World& world) {
  if (take.ticks.empty()) take.ticks.push_back(world.snapshot());
  take.viewpoint.fov_y_rad = options.fov_y_rad.value_or(take.viewpoint.fov_y_rad);
  take.viewpoint.plain = options.plain;
  if (options.overlay) take.marks = walking_marks(ward.graph, world, to_plan(take.viewpoint.eye));
}

/// As a trainee sees it who has just followed the nearest visit.
std::vector<Take> trainee_takes(const ShotOptions& options, const SessionSetup& setup, double at_s) {
  constexpr double lead_s = 25;
  Session session({setup.stage, setup.seed, {at_s - lead_s, at_s + options.frames * options.every_s}});
  std::vector<Take> takes(options.frames);
  for (int frame = 0; frame < options.frames; ++frame) {
    Take& take = takes[frame];
    for (Tick left = time_of(options, at_s, frame) - session.world().now(); left > 0; --left) {
      step_on_autopilot(session);
      if (left <= kRunUpTicks) take.ticks.push_back(session.snapshot());
    }
    take.viewpoint = eye_view(session.gaze().eye, session.gaze().direction(), options.size);
    finish_take(take, options, setup.stage->ward, session.world());
  }
  return takes;
}

/// As `simulate` plays it with the same flags, so that its times hold for the picture.
std::vector<Take> world_takes(const ShotOptions& options, const SessionSetup& setup, double at_s) {
  const Stage& stage = *setup.stage;
  const double start_s =
      options.at_s && !options.session.start_s ? stage.log.start_s() : setup.period.start_s;
  World world(setup.stage, setup.seed, {std::min(start_s, at_s), std::max(stage.log.end_s(), at_s)});
  Framer framer;
  std::vector<Take> takes(options.frames);
  for (int frame = 0; frame < options.frames; ++frame) {
    Take& take = takes[frame];
    const Tick time = time_of(options, at_s, frame);
    for (world.run_until(time - kRunUpTicks); world.now() < time;) {
      world.step();
      take.ticks.push_back(world.snapshot());
    }
    if (!framer) framer = framer_for(options, stage, world);
    take.viewpoint = framer(world.snapshot());
    finish_take(take, options, stage.ward, world);
  }
  return takes;
}

double shot_time_s(const ShotOptions& options, const SessionSetup& setup) {
  constexpr double slack_s = 3600;
  const SensorLog& log = setup.stage->log;
  const double at_s = options.at_s.value_or(setup.period.start_s);
  // Put this way round, a NaN is refused too.
  if (at_s >= log.start_s() - slack_s && at_s <= log.end_s() + slack_s) return at_s;
  throw Refusal({setup.stage->log_file, 0,
                 fmt::format("{} s is outside this log, which runs from {} s to {} s", at_s, log.start_s(),
                             log.end_s())});
}

/// About twice as wide as high, in full rows if that can be.
int columns_for(int frames, PixelSize size) {
  const int most = std::max(kWidestSheet / size.width, 1);
  const int ideal =
      std::min({static_cast<int>(std::ceil(std::sqrt(2 * frames / size.aspect()))), frames, most});
  const int rows = (frames + ideal - 1) / ideal;
  return (frames + rows - 1) / rows;
}

Picture photograph_frames(const ShotOptions& options, const Progress& progress) {
  const int columns = columns_for(options.frames, options.size);
  const PixelSize cell{options.size.width + kSheetGap, options.size.height + kSheetGap};
  const PixelSize whole{columns * cell.width - kSheetGap,
                        (options.frames + columns - 1) / columns * cell.height - kSheetGap};
  if (static_cast<long>(whole.width) * whole.height > kMostSheetPixels)
    throw Refusal({.message = "that is over 64 megapixels; ask for fewer --frames or a smaller --size"});

  const SessionSetup setup = require(prepare_session(options.session));
  const double at_s = shot_time_s(options, setup);
  const std::vector<Take> takes = options.view.kind == ViewKind::FirstPerson
                                      ? trainee_takes(options, setup, at_s)
                                      : world_takes(options, setup, at_s);

  Window window(
      {.size = PixelSize{64, 64}, .visible = false, .quality = options.quality, .stereo = options.stereo});
  StageScene scene(window, make_scenery(setup.stage, progress));
  Picture sheet(whole);
  for (int frame = 0; frame < options.frames; ++frame) {
    const Take& take = takes[frame];
    for (const Snapshot& tick : std::span(take.ticks).first(take.ticks.size() - 1))
      scene.arrange(tick, take.viewpoint, kTickSeconds);
    Ogre::Camera& camera = scene.arrange(take.ticks.back(), take.viewpoint, kTickSeconds, take.marks);
    sheet.paste(window.photograph(camera, options.size), frame % columns * cell.width,
                frame / columns * cell.height);
  }
  return sheet;
}

}  // namespace

Result<Picture> take_shot(const ShotOptions& options, const Progress& progress) {
  return attempt([&] { return photograph_frames(options, progress); });
}

}  // namespace wardsim
