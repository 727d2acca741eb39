#include "view/ui/duty.h"

#include "view/ui/observing_duty.h"
#include "view/ui/safety_duty.h"

namespace wardsim {
namespace {

class StrollDuty : public Duty {
 public:
  DutyState state(const Session& /*session*/) const override { return {}; }
  std::vector<Shortcut> shortcuts(const Session& /*session*/) const override { return {}; }
  Prompt advice(const ScreenText& text, const Session& /*session*/) const override {
    return {"", text("coach.stroll")};
  }
  std::optional<std::string> draw(DutyFrame& /*frame*/) override { return std::nullopt; }
};

}  // namespace

std::unique_ptr<Duty> make_duty(Session& session) {
  if (session.setup().stage->scenario.visiting.alone) return std::make_unique<StrollDuty>();
  return session.round() != nullptr ? make_safety_duty() : make_observing_duty(session);
}

}  // namespace wardsim
