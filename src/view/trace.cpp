#include "view/trace.h"

#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>

#include "view/ui/coach.h"

namespace wardsim {

Trace::Trace() : on_(std::getenv("WARDSIM_TRACE") != nullptr) {}

void Trace::report(std::string_view subject, const std::string& value) {
  if (!on_) return;
  std::string& written = written_[std::string(subject)];
  if (written != value) fmt::print(stderr, "trace {} {}\n", subject, value);
  written = value;
}

void Trace::report(const Session& session) {
  if (!on_) return;
  const auto name = [&](std::optional<AgentId> agent) {
    return agent ? session.world().agents()[*agent].name : "-";
  };
  const Gaze gaze = session.gaze();
  report("remaining", fmt::format("{:.0f}", session.remaining_s()));
  report("position", fmt::format("{:.1f} {:.1f}", to_plan(gaze.eye).x, to_plan(gaze.eye).y));
  report("heading", fmt::format("{:.0f}", glm::degrees(wrap_angle(gaze.heading_rad))));
  report("following", name(session.followed()));
  report("walking", session.destination() ? "yes" : "no");
  report("next", name(worker_to_follow(session)));
  report("watching", name(session.watched()));
  report("entries", std::to_string(session.observations().size()));
}

void Trace::list(const std::vector<Control>& controls) {
  if (!on_) return;
  std::string ids;
  for (const Control& control : controls) ids += (ids.empty() ? "" : "\t") + control.id;
  report("controls", ids);
}

void Trace::report(const std::vector<Control>& controls, float pixels_per_unit) {
  if (!on_) return;
  for (const Control& control : controls) {
    const Vec2 middle = control.rect.centre() * pixels_per_unit;
    report("control " + control.id, fmt::format("{:.0f} {:.0f}", middle.x, middle.y));
  }
}

}  // namespace wardsim
