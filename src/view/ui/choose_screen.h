// Choosing the scenario and the sensor log.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "view/ui/scroller.h"

namespace wardsim {

/// A file on offer.
struct Offer {
  std::filesystem::path path;
  std::string title;
  std::string detail;
};

struct Selection {
  std::filesystem::path scenario;
  std::filesystem::path log;

  bool operator==(const Selection&) const = default;
};

class ChooseScreen {
 public:
  ChooseScreen(std::vector<Offer> scenarios, std::vector<Offer> logs, Selection selection);

  /// Returns true when the user has finished. Going back puts the first selection back.
  bool draw(Ui& ui);
  const Selection& selection() const { return selection_; }

 private:
  void draw_scenarios(Ui& ui, const Rect& area);
  void draw_logs(Ui& ui, const Rect& area);

  std::vector<Offer> scenarios_;
  std::vector<Offer> logs_;
  Selection first_;
  Selection selection_;
  Scroller scenario_list_;
  Scroller log_list_;
};

}  // namespace wardsim
