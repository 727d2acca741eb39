#include "view/mocap_page.h"

#include "view/sheets.h"

namespace wardsim {

std::unique_ptr<Page> make_mocap_page(const Launch& /*launch*/) {
  return make_sheet("mocap", [](const PageFrame& frame) { frame.go.close(); });
}

}  // namespace wardsim
