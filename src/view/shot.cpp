#include "view/shot.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "base/text.h"
#include "training/session.h"
#include "view/render/framing.h"
#include "view/render/scene.h"
#include "view/ui/walking_overlay.h"

namespace wardsim {
namespace {

/// Gaits and blends depend on what came just before.
constexpr Tick kRunUpTicks = kTicksPerSecond;
constexpr int kWidestSheet = 8192;
constexpr int kSheetGap = 4;
constexpr long kMostSheetPixels = 64L << 20;

/// Gives the viewpoint of each frame.
using Framer = std::function<Viewpoint(const Snapshot&)>;

std::string staff_on_ward(const World& world) {
  std::vector<std::string> names;
  for (const Figure& figure : world.snapshot().figures)
    if (is_staff(figure.role) && names.size() < 12) names.push_back(cited(world.agents()[figure.id].name));
  return names.empty() ? "no staff are"
                       : fmt::format("{} {}", fmt::join(names, ", "), names.size() == 1 ? "is" : "are");
}

/// The camera keeps its place beside the person from frame to frame, for as long as that place is still good.
Framer follow_framer(const Stage& stage, const World& world, const std::string& name, PixelSize size) {
  const std::optional<AgentId> agent = world.find_agent(name);
  if (!agent || !world.snapshot().find(*agent))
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

/// As a trainee would see it, some seconds after pressing the key to follow the nearest visit.
Viewpoint trainee_view(const SessionSetup& setup, double at_s, PixelSize size) {
  constexpr double lead_s = 20;
  Session session({setup.stage, setup.seed, {at_s - lead_s, at_s}});
  while (!session.time_is_up()) {
    if (const std::optional<AgentId> worker = session.nearest_visit(); worker && !session.followed())
      session.follow(*worker);
    session.step({});
  }
  return eye_view(session.gaze().eye, session.gaze().direction(), size);
}

Viewpoint fixed_view(const ShotOptions& options, const SessionSetup& setup, const Snapshot& snapshot,
                     double at_s) {
  const ShotView& view = options.view;
  if (view.kind == ViewKind::FirstPerson) return trainee_view(setup, at_s, options.size);
  if (view.kind == ViewKind::Top) return top_view(setup.stage->ward, options.size);
  if (view.kind == ViewKind::Free)
    return eye_view(view.eye, glm::normalize(view.target - view.eye), options.size);
  const std::optional<RoomId> room = setup.stage->find_room(view.subject);
  if (!room)
    throw Refusal({.message = fmt::format("neither the log nor the ward has a room called {}; the log has {}",
                                          cited(view.subject), cited(setup.stage->log.rooms.begin()->name))});
  return room_view(*setup.stage, snapshot, *room, options.size);
}

/// As `simulate` would play it with the same flags, so that its times hold for the picture.
Period period_of(const ShotOptions& options, const SessionSetup& setup, double at_s) {
  const SensorLog& log = setup.stage->log;
  const double start_s = options.at_s && !options.session.start_s ? log.start_s() : setup.period.start_s;
  constexpr double slack_s = 3600;
  if (at_s < log.start_s() - slack_s || at_s > log.end_s() + slack_s)
    throw Refusal({setup.stage->log_file, 0,
                   fmt::format("--at {} is outside this log, which runs from {} to {} seconds", at_s,
                               log.start_s(), log.end_s())});
  return {std::min(start_s, at_s), std::max(log.end_s(), at_s + options.frames * options.every_s)};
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
  const double at_s = options.at_s.value_or(setup.period.start_s);
  World world(setup.stage, setup.seed, period_of(options, setup, at_s));
  world.run_until(to_ticks(at_s) - kRunUpTicks);
  std::vector<Snapshot> run_up;
  for (; world.now() < to_ticks(at_s); world.step()) run_up.push_back(world.snapshot());

  Framer framer;
  if (options.view.kind == ViewKind::Follow)
    framer = follow_framer(*setup.stage, world, options.view.subject, options.size);
  else
    framer = [view = fixed_view(options, setup, world.snapshot(), at_s)](const Snapshot&) { return view; };

  Window window({.size = PixelSize{64, 64}, .visible = false, .renderer = options.renderer});
  Scene scene(window, make_scenery(setup.stage, progress));
  Picture sheet(whole);
  for (int frame = 0; frame < options.frames; ++frame) {
    const Tick time = to_ticks(at_s + frame * options.every_s);
    world.run_until(time - kRunUpTicks);
    for (; world.now() < time; world.step()) run_up.push_back(world.snapshot());
    const Snapshot snapshot = world.snapshot();
    Viewpoint viewpoint = framer(snapshot);
    viewpoint.fov_y_rad = options.fov_y_rad.value_or(viewpoint.fov_y_rad);
    // The first of a later run-up is the last frame's own snapshot, or comes after a leap.
    for (std::size_t i = frame == 0 ? 0 : 1; i < run_up.size(); ++i)
      scene.arrange(run_up[i], viewpoint, kTickSeconds);
    run_up.clear();
    const std::vector<FloorMark> marks =
        options.overlay ? walking_marks(setup.stage->ward.graph, world) : std::vector<FloorMark>();
    sheet.paste(window.photograph(scene.arrange(snapshot, viewpoint, kTickSeconds, marks), options.size),
                frame % columns * cell.width, frame / columns * cell.height);
  }
  return sheet;
}

}  // namespace

Result<Picture> take_shot(const ShotOptions& options, const Progress& progress) {
  return attempt([&] { return photograph_frames(options, progress); });
}

}  // namespace wardsim
