#include "view/drills_page.h"

#include "view/sheets.h"

namespace wardsim {

std::unique_ptr<Page> make_drills_page(const Launch& /*launch*/) {
  return make_sheet("drills", [](const PageFrame& frame) { frame.go.close(); });
}

}  // namespace wardsim
