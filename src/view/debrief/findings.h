// A record as the things that a debrief has to say, each of which can be replayed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "training/records/record.h"
#include "training/replay/recording.h"
#include "view/ui/screen_text.h"
#include "view/ui/verdict_style.h"

namespace wardsim {

/// What a replay is to show. Times are on the log's clock.
struct ReplayCue {
  double time_s = 0;
  std::string agent;              ///< Empty for a thing.
  std::optional<Vec3> thing;      ///< Where it is.
  Moments moments;                ///< Those that fall due at `time_s`.
  std::optional<double> cause_s;  ///< What must be seen besides, such as the rub.
  std::optional<double> entry_s;
};

struct Finding {
  VerdictStyle style;
  std::string title;
  std::string heading;   ///< When, who and where.
  std::string happened;  ///< It and `recorded` are empty where there is nothing to compare.
  std::string recorded;
  std::string why;
  std::vector<std::string> reasons;  ///< The director's.
  bool counts = true;
  bool is_miss = false;  ///< The worker did not clean their hands.
  ReplayCue cue;
};

/// Its opportunities and false entries, or its safety finds, or the entries of a session that was broken off.
/// Those that count come first, in order of time.
std::vector<Finding> findings_of(const ScreenText& text, const Record& record);

/// Each time that hands brought one patient's flora to another's bed, between the start and `end_s`.
std::vector<Finding> germ_findings_of(const ScreenText& text, const Recording& recording, double end_s);

/// All that the debrief of one record shows.
struct Debrief {
  Debrief(const ScreenText& text, Record from);

  Record record;
  Result<Recording> recording;
  std::vector<Finding> findings;
  std::vector<Finding> germ_findings;
};

}  // namespace wardsim
