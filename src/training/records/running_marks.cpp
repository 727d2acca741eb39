#include "training/records/running_marks.h"

#include "base/hash.h"

namespace wardsim {
namespace {

std::uint64_t byte_for(const RecordId& id) { return stable_hash(id.text) >> 2; }

}  // namespace

RunningMarks::RunningMarks(const std::filesystem::path& database) : locks_(database.string() + "-running") {}

void RunningMarks::mark(const RecordId& id) const { locks_.lock(byte_for(id)); }

bool RunningMarks::is_marked(const RecordId& id) const { return locks_.is_locked(byte_for(id)); }

}  // namespace wardsim
