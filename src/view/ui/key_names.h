// What the screens call keys and buttons. Each name is one word, and so one keycap.
#pragma once

#include <string>

#include "view/settings/bindings.h"
#include "view/ui/screen_text.h"

namespace wardsim {

std::string keycap_name(const ScreenText& text, Key key);
std::string keycap_name(const ScreenText& text, PadPress press);

/// Sets the line "key.ACTION" for each action, to what does it on this device, and "key.ACTION.other"
/// to its second key, if any.
void name_keys(ScreenText& text, const Bindings& bindings, InputDevice device);

}  // namespace wardsim
