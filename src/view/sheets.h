// Pages that are only a sheet over the ward.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "view/page.h"

namespace wardsim {

/// `name` must outlive it.
std::unique_ptr<Page> make_sheet(std::string_view name, std::function<void(const PageFrame&)> draw,
                                 PageTraits traits = {});

/// The moments, the controls and the scoring. With `before_session`, going back from it closes the page
/// beneath too.
std::unique_ptr<Page> make_introduction(const Scenario& scenario, bool before_session);

/// Of the session beneath it.
std::unique_ptr<Page> make_briefing(bool asks_name);

/// Says why a result was not saved, until `save_again` finds no more trouble or the trainee goes on without
/// it.
std::unique_ptr<Page> make_unsaved_notice(Diagnostic trouble,
                                          std::function<std::optional<Diagnostic>()> save_again);

}  // namespace wardsim
