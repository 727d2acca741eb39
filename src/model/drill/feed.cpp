#include "model/drill/feed.h"

#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "base/platform.h"
#include "base/split.h"
#include "base/text.h"
#include "model/drill/reading_rows.h"

namespace wardsim {
namespace {

constexpr std::size_t kMostPipedBytes = std::size_t{4} << 20;
constexpr std::size_t kLongestLiveLine = 4096;
constexpr std::size_t kMostLiveNotices = 20;

/// Until the pipe ends. If it is given up first, `why` says so and a half-written line is dropped.
std::string drain(const Drill& drill, std::string& why) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  constexpr int kWaitMs = 50;
  LiveFile pipe = require(LiveFile::open(*drill.feed));
  std::string bytes;
  const Clock::time_point began = Clock::now();
  for (Clock::time_point heard = began; !pipe.has_ended() && why.empty();) {
    const std::string more = pipe.read(kWaitMs);
    bytes += more;
    if (!more.empty()) heard = Clock::now();
    if (Clock::now() - heard > Seconds(drill.patience_s))
      why = fmt::format("was silent for {} s", drill.patience_s);
    if (Clock::now() - began > Seconds(drill.limit_s))
      why = fmt::format("outlasted the drill's {} s", drill.limit_s);
    if (bytes.size() > kMostPipedBytes) why = fmt::format("gave over {} MB", kMostPipedBytes >> 20);
  }
  if (!why.empty()) bytes.erase(bytes.rfind('\n') + 1);
  return bytes;
}

}  // namespace

bool has_piped_feed(const Drill& drill) {
  std::error_code error;
  return drill.feed && std::filesystem::is_other(*drill.feed, error);
}

Result<FeedBatch> read_feed(const Drill& drill) {
  return attempt([&] {
    ReadingRows rows(drill);
    std::string why;
    std::size_t count = 0;
    if (!has_piped_feed(drill))
      count = rows.add(Sheet(*drill.feed));
    else if (std::string bytes = drain(drill, why); !trimmed(bytes).empty())
      count = rows.add(Sheet(std::move(bytes), drill.feed->string()));
    FeedBatch batch = rows.take(0);
    if (!why.empty())
      batch.notices.push_back(
          {drill.feed->string(), 0,
           fmt::format("the pipe {}, so the drill goes on with the {} readings that came", why, count)});
    else if (count == 0)
      batch.notices.push_back(
          {drill.feed->string(), 0, "there are no readings here, so the fed sensors go stale"});
    if (!batch.readings.empty() && batch.readings.front().time_s > drill.limit_s)
      throw Refusal(
          {drill.feed->string(), 0,
           fmt::format(
               "the earliest timestamp is {} s, and the drill ends at {} s; write seconds from its start, "
               "or dates and times",
               batch.readings.front().time_s, drill.limit_s)});
    return batch;
  });
}

struct LiveFeed::Parts {
  /// Each line is read as a table of its own, under the header if one has come.
  void add_line(std::string_view text) {
    ++line;
    if (trimmed(text).empty() || trimmed(text).starts_with('#')) return;
    const std::string table = fmt::format("{}{}\n", header, text);
    const Result<std::size_t> count = attempt([&] { return rows.add(Sheet(table, name)); });
    if (count && *count == 0 && header.empty()) header = table;
    if (!count && complaints++ < kMostLiveNotices) notices.push_back({name, line, count.error().message});
  }

  LiveFile pipe;
  std::string name;
  ReadingRows rows;
  std::string unread;
  std::string header;
  int line = 0;
  std::size_t complaints = 0;
  std::vector<Diagnostic> notices;
};

LiveFeed::LiveFeed(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
LiveFeed::LiveFeed(LiveFeed&& other) noexcept = default;
LiveFeed& LiveFeed::operator=(LiveFeed&& other) noexcept = default;
LiveFeed::~LiveFeed() = default;

Result<LiveFeed> LiveFeed::open(const Drill& drill) {
  return attempt([&] {
    return LiveFeed(std::make_unique<Parts>(
        Parts{require(LiveFile::open(*drill.feed)), drill.feed->string(), ReadingRows(drill)}));
  });
}

FeedBatch LiveFeed::take(double now_s) {
  std::string& unread = parts_->unread;
  unread += parts_->pipe.read(0);
  const std::size_t whole = unread.rfind('\n') + 1;
  const bool takes_all = parts_->pipe.has_ended() || unread.size() - whole > kLongestLiveLine;
  const std::size_t size = takes_all ? unread.size() : whole;
  for (std::string_view lines = std::string_view(unread).substr(0, size); !lines.empty();)
    parts_->add_line(take_line(lines));
  unread.erase(0, size);
  FeedBatch batch = parts_->rows.take(now_s);
  // These have the line numbers of their own small tables.
  for (Diagnostic& notice : batch.notices) notice.line = 0;
  batch.notices.insert(batch.notices.end(), parts_->notices.begin(), parts_->notices.end());
  parts_->notices.clear();
  return batch;
}

}  // namespace wardsim
