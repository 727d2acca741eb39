#include "view/instructor/steps.h"

namespace wardsim {
namespace {

class PreviewStep : public InstructorStep {
 public:
  std::string_view name() const override { return "preview"; }
  bool shows_preview() const override { return true; }

  void enter(const PageFrame& frame, InstructorDesk& desk) override {
    desk.preview().play(frame, desk.draft(), desk.signature());
  }

  Ogre::Camera* draw(const PageFrame& frame, Rect area, InstructorDesk& desk) override {
    return desk.preview().show(frame, area);
  }
};

}  // namespace

std::unique_ptr<InstructorStep> make_preview_step() { return std::make_unique<PreviewStep>(); }

}  // namespace wardsim
