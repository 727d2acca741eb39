#include "model/scenario/direction.h"

#include "base/xml.h"

namespace wardsim {

void read_direction(const XmlElement& element, Direction& /*direction*/) { element.allow({}); }

}  // namespace wardsim
