#include "model/scenario/teaching.h"

#include "base/xml.h"

namespace wardsim {

void read_teaching(const XmlElement& element, Teaching& /*teaching*/) { element.allow({}); }

}  // namespace wardsim
