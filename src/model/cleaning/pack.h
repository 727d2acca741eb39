// An exercise with all that it needs, in one zip: what an instructor hands out, and what a record keeps.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/cleaning/exercise.h"

namespace wardsim {
class XmlElement;
}

namespace wardsim::cleaning {

constexpr std::string_view kPackExtension = ".cleaning";

// The names of the files inside.
constexpr std::string_view kPackedTerms = "terms.xml";
constexpr std::string_view kPackedScenario = "scenario.xml";
constexpr std::string_view kPackedWard = "ward.xml";
std::string packed_equipment(PieceId id);

/// The exercise's sources under these terms, then `others`.
Result<std::string> pack(const Exercise& exercise, const Terms& terms, std::vector<ZipEntry> others = {});

/// The text of one file inside. `file` is for messages.
Result<std::string> unpack_file(std::string_view bytes, const std::string& file, std::string_view name);
Result<std::shared_ptr<const Exercise>> unpack_exercise(std::string_view bytes, const std::string& file);

/// Over `terms`, from the attributes `mode`, `pass-mark` and `time-limit`. Throws a Refusal.
void read_terms(const XmlElement& element, Terms& terms);

}  // namespace wardsim::cleaning
