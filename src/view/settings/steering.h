// From keys, sticks and the mouse to walking and looking, as the user's settings have it.
#pragma once

#include "view/settings/settings.h"

namespace wardsim {

/// Forwards and to the left, each from -1 to 1.
Vec2 walk_of(const Input& input);

/// How far the keys and the right stick turn the head in `dt_s`: radians to the left, and up. While the
/// pointer shows, the stick moves that instead.
Vec2 look_of(const Input& input, const Settings& settings, float dt_s, bool pointer_shows = false);

/// The same for a hidden pointer's motion.
Vec2 mouse_look_rad(Vec2 motion_px, const Settings& settings);

/// The usual view's vertical angle, opened or narrowed to the user's field of view.
float widened(float fov_y_rad, const Settings& settings);

}  // namespace wardsim
