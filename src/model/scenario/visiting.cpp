#include "model/scenario/visiting.h"

#include "base/xml.h"

namespace wardsim {

void read_visiting(const XmlElement& element, Visiting& /*visiting*/) { element.allow({}); }

}  // namespace wardsim
