// Why a file could not be used.
#pragma once

#include <optional>

#include "base/result.h"
#include "view/ui/widgets.h"

namespace wardsim {

enum class ErrorChoice { Dismiss, Retry };

/// `way_on` and `retry` are the ids of the buttons' text. Without `retry`, there is one button.
std::optional<ErrorChoice> draw_error_screen(Ui& ui, const Diagnostic& error, std::string_view way_on,
                                             std::string_view retry = {});

}  // namespace wardsim
