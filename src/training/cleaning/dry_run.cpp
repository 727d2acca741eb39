#include "training/cleaning/dry_run.h"

#include <utility>

#include "sim/cleaning/marking.h"
#include "training/cleaning/careful_cleaner.h"

namespace wardsim {

cleaning::Tracker tracker_after(std::span<const cleaning::ToolPose> strokes,
                                std::shared_ptr<const cleaning::Exercise> exercise) {
  cleaning::Tracker tracker(std::move(exercise));
  for (const cleaning::ToolPose& pose : strokes) tracker.feed(pose);
  if (!strokes.empty()) tracker.feed({.time_s = strokes.back().time_s});
  return tracker;
}

DryRun dry_run(const std::shared_ptr<const cleaning::Exercise>& exercise) {
  Demonstration shown = clean_carefully(exercise);
  const cleaning::Tracker tracker = tracker_after(shown.strokes, exercise);
  DryRun run{cleaning::mark(tracker).score, tracker.time_s(), std::move(shown.out_of_reach)};
  if (!run.out_of_reach.empty())
    run.refusal = {exercise->file.string(), 0,
                   "some areas are out of reach; move the equipment, or widen the limits"};
  return run;
}

}  // namespace wardsim
