// Ten questions on the trainer itself, after the usability study of Gupta et al. None has to be answered.
#pragma once

#include <optional>
#include <utility>

#include "training/records/record.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class SurveyChoice { Skip, Save };

/// The six ratings, and then the four comments.
class SurveyScreen {
 public:
  explicit SurveyScreen(Survey answers) : answers_(std::move(answers)) {}

  const Survey& answers() const { return answers_; }
  /// Covers the whole window.
  std::optional<SurveyChoice> draw(Ui& ui);

 private:
  void draw_ratings(Ui& ui, Rect area);
  void draw_comments(Ui& ui, Rect area);

  Survey answers_;
  bool on_comments_ = false;
};

}  // namespace wardsim
