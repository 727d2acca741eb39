// Findings played back in the ward, one at a time, with or without the germ view.
#pragma once

#include <memory>
#include <span>

#include "view/debrief/findings.h"
#include "view/page.h"

namespace wardsim {

struct ReplayRequest {
  std::span<const Finding> findings;  ///< Not empty. "Next" goes round them.
  std::size_t first = 0;
  bool germs = false;
};

/// It loads the recording's ward if the scene has another. The recording and the findings must outlive it.
std::unique_ptr<Page> make_replay_page(const Recording& recording, const ReplayRequest& request);

}  // namespace wardsim
