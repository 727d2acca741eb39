// Real processes that are killed, run out of room, and race each other.
#include <array>
#include <cerrno>
#include <csignal>
#include <functional>

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "training/records/database.h"
#include "training/records/hand_in.h"
#include "training/records/live_record.h"
#include "training/records/made_records.h"

namespace wardsim {
namespace {

/// A copy of this process that runs `body`, which can report numbers to its parent.
class ForkedCopy {
 public:
  using Tell = std::function<void(int)>;

  explicit ForkedCopy(const std::function<void(const Tell&)>& body) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    id_ = fork();
    REQUIRE(id_ >= 0);
    if (id_ == 0) {
      const Tell tell = [&](int number) {
        if (write(ends[1], &number, sizeof number) < 0) _exit(2);
      };
      _exit(attempt([&] { body(tell); }) ? 0 : 1);
    }
    close(ends[1]);
    news_ = ends[0];
  }
  ForkedCopy(const ForkedCopy&) = delete;
  ForkedCopy& operator=(const ForkedCopy&) = delete;
  ~ForkedCopy() {
    kill_now();
    close(news_);
  }

  /// Waits for one. Nothing once the copy has ended.
  std::optional<int> next() const {
    int number = 0;
    return read(news_, &number, sizeof number) > 0 ? std::optional(number) : std::nullopt;
  }
  /// Waits for the end.
  int last(int so_far) const {
    while (const std::optional<int> number = next()) so_far = *number;
    return so_far;
  }
  /// Waits for the end.
  bool succeeds() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return status == 0;
  }
  void kill_now() {
    if (id_ > 0 && kill(id_, SIGKILL) == 0) succeeds();
  }

 private:
  pid_t id_ = 0;
  int news_ = -1;
};

/// From SQLite's write number `count` on, in this process, `mishap` is called in its place.
void from_write(int count, ssize_t (*mishap)()) {
  static int writes_left = 0;
  static ssize_t (*instead)() = nullptr;
  writes_left = count;
  instead = mishap;
  const auto counted = +[](int file, const void* bytes, std::size_t size, off_t offset) {
    return writes_left-- > 0 || !instead ? pwrite(file, bytes, size, offset) : instead();
  };
  sqlite3_vfs* disk = sqlite3_vfs_find(nullptr);
  for (const char* call : {"pwrite", "pwrite64"})
    disk->xSetSystemCall(disk, call, reinterpret_cast<sqlite3_syscall_ptr>(counted));
}

/// Of the session that was begun last, in a database that must be sound.
Record latest_record(const std::filesystem::path& path) {
  const RecordStore store = require(RecordStore::open(path));
  REQUIRE(Database(path).value("PRAGMA integrity_check") == "ok");
  return require(store.load(require(store.list()).back().id));
}

int entries_in(const Record& record) { return static_cast<int>(record.outcome.results.observations.size()); }

}  // namespace

TEST_CASE("kill -9 loses no entry, and turns a running session into a broken-off one") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.path("db");
  Random random(1);
  for (int round = 0; round < 5; ++round) {
    ForkedCopy copy([&](const ForkedCopy::Tell& tell) {
      LiveRecord live({}, path);
      for (int count = 1; count <= 50; tell(count++)) require(live.save_entries(numbered_entries(count)));
      pause();
    });
    int saved = 0;
    for (const int wanted = 1 + static_cast<int>(random.below(10)); saved < wanted;)
      saved = copy.next().value();
    if (round == 0) CHECK(latest_record(path).head.state == RecordState::Running);
    copy.kill_now();
    saved = copy.last(saved);

    const Record record = latest_record(path);
    CHECK(record.head.state == RecordState::BrokenOff);
    CHECK((entries_in(record) == saved || entries_in(record) == saved + 1));
  }
}

TEST_CASE("kill -9 at each write of a save leaves the save before it") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.path("db");
  int writes = 0;
  for (;; ++writes) {
    ForkedCopy copy([&](const ForkedCopy::Tell&) {
      LiveRecord live({}, path);
      require(live.save_entries(numbered_entries(3)));
      from_write(writes, []() -> ssize_t { return raise(SIGKILL); });
      require(live.save_entries(numbered_entries(100)));
    });
    const bool survived = copy.succeeds();
    REQUIRE(entries_in(latest_record(path)) == (survived ? 100 : 3));
    if (survived) break;
  }
  CHECK(writes > 5);
}

TEST_CASE("no space at each write of a save says so, and the next save makes up for it") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.path("db");
  int writes = 0;
  for (;; ++writes) {
    LiveRecord live({}, path);
    require(live.save_entries(numbered_entries(3)));
    from_write(writes, []() -> ssize_t { return errno = ENOSPC, -1; });
    const Status saved = live.save_entries(numbered_entries(100));
    from_write(0, nullptr);
    if (saved) break;
    CHECK_THAT(saved.error().message, Catch::Contains("full"));
    REQUIRE(entries_in(latest_record(path)) == 3);
    require(live.save_entries(numbered_entries(101)));
    REQUIRE(entries_in(latest_record(path)) == 101);
  }
  CHECK(writes > 5);
}

TEST_CASE("a disk with no room for the replay keeps the score and everything before it") {
  const Scratch scratch;
  const std::filesystem::path path = scratch.path("db");
  store_of(path, {made_full_record()});
  const std::filesystem::path hand_in = scratch.write("hand-in", "the last one");
  ForkedCopy copy([&](const ForkedCopy::Tell& tell) {
    // The kernel's limit on the size of a file is a full disk that needs no privileges.
    const auto leave_room = [](rlim_t bytes) {
      const rlimit limit{bytes, bytes};
      std::signal(SIGXFSZ, SIG_IGN);
      setrlimit(RLIMIT_FSIZE, &limit);
    };
    leave_room(200'000);
    Record exam = made_exam("Ana", "cccm", 1);
    exam.outcome.recording.assign(1'000'000, 'x');
    tell(LiveRecord(exam.head.facts, path).finish(exam.head.attainment, exam.outcome) ? 1 : 0);
    leave_room(100);
    tell(export_hand_in(require(RecordStore::open(path)), {}, hand_in) ? 1 : 0);
  });
  CHECK(copy.next() == 0);
  CHECK(copy.next() == 0);
  REQUIRE(copy.succeeds());

  const Record record = latest_record(path);
  CHECK(record.head.attainment.score == 0.75);
  CHECK(record.outcome.recording.empty());
  CHECK(require(require(RecordStore::open(path)).load(made_full_record().head.id)).outcome.recording.size() ==
        10);
  CHECK(std::filesystem::file_size(hand_in) == 12);
}

TEST_CASE("copies that start at once on no database all keep everything") {
  constexpr int kCopies = 4;
  constexpr int kEntries = 15;
  const Scratch scratch;
  const std::filesystem::path path = scratch.path("new/db");
  std::array<std::optional<ForkedCopy>, kCopies> copies;
  for (std::optional<ForkedCopy>& copy : copies)
    copy.emplace([&](const ForkedCopy::Tell&) {
      LiveRecord live({}, path);
      for (int count = 0; count <= kEntries; ++count) {
        require(live.save_entries(numbered_entries(count)));
        for (const RecordHead& head : require(require(RecordStore::open(path)).list()))
          if (head.state == RecordState::BrokenOff) throw Refusal({});
      }
      require(live.finish({}, {.results = {.observations = numbered_entries(kEntries)}}));
    });
  for (std::optional<ForkedCopy>& copy : copies) CHECK(copy->succeeds());

  const RecordStore store = require(RecordStore::open(path));
  const std::vector<RecordHead> heads = require(store.list());
  CHECK(heads.size() == kCopies);
  for (const RecordHead& head : heads) {
    CHECK(head.state == RecordState::Finished);
    CHECK(entries_in(require(store.load(head.id))) == kEntries);
  }
}

}  // namespace wardsim
