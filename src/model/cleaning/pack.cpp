#include "model/cleaning/pack.h"

#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/markup.h"
#include "base/xml.h"
#include "base/zip.h"

namespace wardsim::cleaning {
namespace {

constexpr std::size_t kLargestPackedFileBytes = std::size_t{64} << 20;

enum class Sitting { Either, Practice, Exam };
constexpr std::array<std::string_view, 3> kSittingNames{"either", "practice", "exam"};

std::string terms_xml(const Terms& terms) {
  const Sitting sitting = !terms.is_exam   ? Sitting::Either
                          : *terms.is_exam ? Sitting::Exam
                                           : Sitting::Practice;
  return fmt::format("<terms version=\"1\" title=\"{}\" mode=\"{}\" pass-mark=\"{}\" time-limit=\"{}\"/>\n",
                     markup_text(terms.title), kSittingNames.at(static_cast<std::size_t>(sitting)),
                     terms.pass_mark, terms.time_limit_s);
}

}  // namespace

std::string packed_equipment(PieceId id) { return fmt::format("equipment/{}.xml", id.index() + 1); }

Result<std::string> pack(const Exercise& exercise, const Terms& terms, std::vector<ZipEntry> others) {
  others.insert(others.begin(), exercise.sources.begin(), exercise.sources.end());
  others.insert(others.begin(), {std::string(kPackedTerms), terms_xml(terms)});
  return zip_of(others);
}

Result<std::string> unpack_file(std::string_view bytes, const std::string& file, std::string_view name) {
  return attempt([&] {
    const ZipArchive archive(bytes, file, "cleaning exercise");
    std::string text;
    const bool found = archive.unpack(std::string(name), [&](std::string_view block) {
      if (text.size() + block.size() > kLargestPackedFileBytes)
        archive.refuse(fmt::format("{} is past the limit of {} MB", name, kLargestPackedFileBytes >> 20));
      text += block;
      return true;
    });
    if (!found) archive.refuse(fmt::format("this is a zip, but not a cleaning exercise: it has no {}", name));
    return text;
  });
}

void read_terms(const XmlElement& element, Terms& terms) {
  const auto sitting = element.choice<Sitting>("mode", kSittingNames, Sitting::Either);
  terms.is_exam = sitting == Sitting::Either ? std::nullopt : std::optional(sitting == Sitting::Exam);
  // A float's 0.8 is a little more than 0.8, and would fail a score of exactly that.
  terms.pass_mark = std::round(1e6 * element.number_in("pass-mark", 0, 1, terms.pass_mark)) / 1e6;
  terms.time_limit_s = element.number_in("time-limit", 1, kLongestCleaningS, terms.time_limit_s);
}

}  // namespace wardsim::cleaning
