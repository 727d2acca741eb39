#include "training/records/running_marks.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/hash.h"

namespace wardsim {
namespace {

struct flock lock_for(const RecordId& id) {
  return {.l_type = F_WRLCK,
          .l_whence = SEEK_SET,
          .l_start = static_cast<off_t>(stable_hash(id.text) >> 2),
          .l_len = 1};
}

}  // namespace

RunningMarks::RunningMarks(const std::filesystem::path& database)
    : file_(open((database.string() + "-running").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {}

RunningMarks::~RunningMarks() {
  if (file_ >= 0) close(file_);
}

void RunningMarks::mark(const RecordId& id) const {
  struct flock lock = lock_for(id);
  fcntl(file_, F_OFD_SETLK, &lock);
}

bool RunningMarks::is_marked(const RecordId& id) const {
  struct flock lock = lock_for(id);
  return fcntl(file_, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace wardsim
