#include "view/render/ward/ward_view.h"

namespace wardsim {

class WardView::Parts {};

WardView::WardView(Ogre::SceneManager&, const Ward&, const interior::WardArt&, const Quality&) {}
WardView::~WardView() = default;
void WardView::update(const Viewpoint&, double) {}
bool WardView::sees(Vec2, float) const { return true; }

}  // namespace wardsim
