#include "training/replay/wire.h"

#include <bit>
#include <cmath>
#include <limits>

#include <fmt/core.h>
#include <zlib.h>

#include "base/result.h"

namespace wardsim::replay {
namespace {

/// Once inflated, and again once read: many hours of a busy ward.
constexpr std::size_t kLargestBytes = std::size_t{256} << 20;

/// Foretells each value of a channel from the two before, so that steady motion is stored as zeros. It wraps.
class Predictor {
 public:
  std::int32_t error_of(std::int32_t value) {
    const auto error = static_cast<std::int32_t>(static_cast<std::uint32_t>(value) - last_ - step_);
    value_of(error);
    return error;
  }
  std::int32_t value_of(std::int32_t error) {
    step_ += static_cast<std::uint32_t>(error);
    last_ += step_;
    return static_cast<std::int32_t>(last_);
  }

 private:
  std::uint32_t last_ = 0;
  std::uint32_t step_ = 0;
};

std::string inflated(std::string_view deflated) {
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(deflated.data())),
                  .avail_in = static_cast<uInt>(std::min(deflated.size(), kLargestBytes))};
  std::string bytes;
  std::array<char, 1 << 16> chunk{};
  int status = inflateInit(&stream);
  while (status == Z_OK && bytes.size() <= kLargestBytes) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunk.size();
    status = inflate(&stream, Z_NO_FLUSH);
    bytes.append(chunk.data(), chunk.size() - stream.avail_out);
  }
  inflateEnd(&stream);
  if (status == Z_OK) refuse_damaged("it is larger than 256 MB");
  if (status == Z_BUF_ERROR) refuse_damaged("it is cut short");
  if (status != Z_STREAM_END) refuse_damaged("its bytes have been changed");
  return bytes;
}

}  // namespace

void refuse_damaged(std::string_view cause) {
  throw Refusal({.message = fmt::format("the recording is damaged: {}", cause)});
}

/// Zigzag, then seven bits a byte, the lowest first.
void WireWriter::whole(std::int64_t value) {
  std::uint64_t rest = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
  for (; rest >= 0x80; rest >>= 7) bytes_ += static_cast<char>(rest | 0x80);
  bytes_ += static_cast<char>(rest);
}

void WireWriter::real(double value) { whole(std::bit_cast<std::int64_t>(value)); }

void WireWriter::text(std::string_view value) {
  whole(std::ssize(value));
  bytes_ += value;
}

void WireWriter::track(const Track& value) {
  whole(std::ranges::count_if(value.channels, [](const Channel& one) { return !one.changes.empty(); }));
  for (std::size_t field = 0; field < value.channels.size(); ++field) {
    const std::vector<Channel::Change>& changes = value.channels[field].changes;
    if (changes.empty()) continue;
    text(kFieldFormats[field].name);
    Frame last = -1;
    list(changes, [&](const Channel::Change& change) {
      whole(change.frame - last);
      last = change.frame;
    });
    Predictor predictor;
    for (const Channel::Change& change : changes) whole(predictor.error_of(change.value));
  }
}

std::string WireWriter::deflated() const {
  uLongf size = compressBound(bytes_.size());
  std::string packed(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes_.data()),
               bytes_.size()) != Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  return packed;
}

WireReader::WireReader(std::string_view deflated) : bytes_(inflated(deflated)) {}

std::int64_t WireReader::next() {
  std::uint64_t value = 0;
  for (int shift = 0; shift < 64 && !at_end(); shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes_[read_++]);
    value |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return static_cast<std::int64_t>(value >> 1 ^ -(value & 1));
  }
  refuse_damaged("a number has no end");
}

double WireReader::next_real() {
  const auto value = std::bit_cast<double>(next());
  if (!std::isfinite(value) || std::abs(value) > 1e12) refuse_damaged("a number is out of range");
  return value;
}

std::size_t WireReader::next_count(std::size_t size) {
  const auto count = static_cast<std::size_t>(next());
  if (count > bytes_.size() - read_) refuse_damaged("a list runs past its end");
  allotted_ += count * size;
  if (allotted_ > kLargestBytes) refuse_damaged("it is larger than 256 MB");
  return count;
}

void WireReader::text(std::string& value) {
  const std::size_t size = next_count(1);
  value.assign(bytes_, read_, size);
  read_ += size;
}

Channel WireReader::next_channel() {
  Channel channel;
  std::int64_t last = -1;
  list(channel.changes, [&](Channel::Change& change) {
    const std::int64_t gap = next();
    if (gap < 1 || gap > std::numeric_limits<Frame>::max() - last)
      refuse_damaged("its frames are out of order");
    last += gap;
    change.frame = static_cast<Frame>(last);
  });
  Predictor predictor;
  for (Channel::Change& change : channel.changes)
    change.value = predictor.value_of(static_cast<std::int32_t>(next()));
  return channel;
}

void WireReader::track(Track& value) {
  for (std::size_t left = next_count(0); left > 0; --left) {
    std::string name;
    text(name);
    Channel channel = next_channel();
    const auto* format = std::ranges::find(kFieldFormats, name, &FieldFormat::name);
    if (format != kFieldFormats.end()) value.channels[format - kFieldFormats.begin()] = std::move(channel);
  }
}

}  // namespace wardsim::replay
