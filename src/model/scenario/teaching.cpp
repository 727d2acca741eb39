#include "model/scenario/teaching.h"

#include "base/xml.h"

namespace wardsim {

void read_teaching(const XmlElement& element, Teaching& teaching) {
  element.allow({"mode"});
  teaching.mode = element.choice<Mode>("mode", kModeNames, teaching.mode);
}

}  // namespace wardsim
