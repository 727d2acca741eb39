// What a drill came to, and where its report is.
#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <optional>
#include <thread>
#include <vector>

#include "training/drill_report/findings.h"
#include "training/drill_report/weak_places.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class DrillSequel { Watch, Leave };

struct ReportPlace {
  std::filesystem::path folder;
  bool is_written = false;  ///< It holds this run already, and perhaps more.
  double tracks_hz = kUsualTracksHz;
};

class DrillResultsScreen {
 public:
  /// It writes the report. With `can_repeat`, it offers more seeds.
  DrillResultsScreen(DrillRuns watched, ReportPlace place, bool can_repeat);

  std::optional<DrillSequel> draw(Ui& ui);
  /// Empty until the report has been written.
  std::filesystem::path report() const;

 private:
  struct Figures {
    /// Writes their files, unless they are there already.
    Figures(DrillRuns runs, const ReportPlace& place);

    DrillRuns all;
    DrillFindings findings;
    std::vector<Bottleneck> bottlenecks;
    SensorCover cover;
    std::filesystem::path folder;
    Status saved;
  };

  void run_more_seeds();
  void draw_key_figures(Ui& ui, const Rect& row) const;
  void draw_exits(Ui& ui, Rect area) const;
  void draw_lessons(Ui& ui, Rect area) const;
  std::optional<DrillSequel> draw_footer(Ui& ui, Rect row);

  Figures figures_;
  ReportPlace place_;
  bool can_repeat_;
  bool browser_failed_ = false;
  std::atomic<float> done_ = 0;
  std::future<Result<Figures>> more_;
  std::jthread worker_;  ///< Last, so that it stops first.
};

}  // namespace wardsim
