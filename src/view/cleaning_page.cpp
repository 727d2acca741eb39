#include "view/cleaning_page.h"

#include "view/sheets.h"

namespace wardsim {

std::unique_ptr<Page> make_cleaning_page(const Launch& /*launch*/) {
  return make_sheet("cleaning", [](const PageFrame& frame) { frame.go.close(); });
}

}  // namespace wardsim
