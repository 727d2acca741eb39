// Frame rate against the number of agents, after Gupta et al., section 4. docs/performance.md gives the
// method.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/parallel.h"
#include "training/setup.h"
#include "view/window/frame_meter.h"
#include "view/window/picture.h"
#include "view/window/quality.h"

namespace wardsim {

enum class BenchView { Top, FirstPerson, None };
constexpr std::array<std::string_view, 3> kBenchViewNames{"top", "first-person", "none"};

enum class BenchMode { Default, Plain };
constexpr std::array<std::string_view, 2> kBenchModeNames{"default", "plain"};

constexpr std::size_t kMostBenchAgents = 10'000;
/// More than this are only simulated: their ward would take too long to light.
constexpr std::size_t kMostDrawnAgents = 2'000;

constexpr std::string_view name_of(BenchView view) { return kBenchViewNames[static_cast<std::size_t>(view)]; }
constexpr std::string_view name_of(BenchMode mode) { return kBenchModeNames[static_cast<std::size_t>(mode)]; }

struct BenchOptions {
  SessionOptions session;
  std::vector<std::size_t> agents{10, 50, 200};
  bool as_played = false;  ///< In place of `agents`, the session's own people.
  std::vector<BenchView> views{BenchView::Top};
  std::vector<BenchMode> modes{BenchMode::Default};
  std::optional<QualityLevel> quality;  ///< Otherwise low in software, and high on a GPU.
  PixelSize size{1280, 720};
  double warmup_s = 30;
  double seconds = 60;
  bool pictures = false;
};

struct BenchSample {
  double time_s = 0;  ///< At its end, since the warm-up's.
  FrameFigures figures;
};

/// One count of agents, in one view and mode.
struct BenchRow {
  std::size_t agents = 0;
  BenchView view = BenchView::Top;
  BenchMode mode = BenchMode::Default;
  std::string ward;
  std::size_t beds = 0;
  bool generated_ward = false;
  FrameFigures figures;
  std::vector<BenchSample> samples;
  std::optional<Picture> picture;  ///< Of the last frame.
};

/// How frames were drawn.
struct BenchDisplay {
  std::string driver;
  Renderer renderer = Renderer::Software;
  QualityLevel quality = QualityLevel::Low;
  PixelSize size;
};

struct BenchResults {
  std::optional<BenchDisplay> display;  ///< Absent if nothing was drawn.
  std::vector<BenchRow> rows;
};

struct BenchListener {
  Progress progress;
  std::function<void(const std::string&)> note;
};

Result<BenchResults> run_bench(const BenchOptions& options, const BenchListener& listener);

}  // namespace wardsim
