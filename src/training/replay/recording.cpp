#include "training/replay/recording.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"
#include "training/replay/wire.h"

namespace wardsim {
namespace {

constexpr std::string_view kRecordingMagic = "wardsim recording\n";
constexpr unsigned char kRecordingVersion = 1;

// Each of these both writes and reads, as `wire` is a WireWriter or a WireReader.

void transfer_person(auto& wire, auto& person) {
  wire.text(person.name);
  wire.choice(person.role, kRoleNames, Role::Other);
  wire.text(person.likeness.face);
  wire.real(person.likeness.physique.height_m);
  wire.real(person.likeness.physique.male);
  wire.real(person.likeness.physique.heavy);
  wire.whole(person.likeness.skin);
  wire.whole(person.likeness.hair);
  wire.whole(person.likeness.top);
  wire.track(person.track);
}

void transfer_line(auto& wire, auto& line) {
  wire.id(line.speaker);
  wire.text(line.text);
  wire.real(line.start_s);
  wire.real(line.duration_s);
}

void transfer_touch(auto& wire, auto& touch) {
  wire.real(touch.time_s);
  wire.text(touch.agent);
  // A crossing stands for a kind that has gone, since it is no contact.
  wire.choice(touch.kind, kTouchKindNames, TouchKind::Enter);
  wire.text(touch.zone);
}

void transfer_site(auto& wire, auto& site) {
  wire.maybe(site.place, [&](auto& place) {
    for (int axis = 0; axis < 3; ++axis) wire.real(place[axis]);
  });
  wire.text(site.object);
  wire.text(site.activity);
}

void transfer_recording(auto& wire, auto& recording) {
  wire.text(recording.ward);
  wire.whole(recording.is_night);
  wire.whole(recording.start);
  wire.whole(recording.frames);
  wire.list(recording.names, [&](auto& name) { wire.text(name); });
  wire.list(recording.people, [&](auto& person) { transfer_person(wire, person); });
  wire.list(recording.items, [&](auto& item) { wire.track(item); });
  wire.track(recording.observer);
  wire.list(recording.lines, [&](auto& line) { transfer_line(wire, line); });
  wire.list(recording.touches, [&](auto& touch) { transfer_touch(wire, touch); });
  wire.list(recording.sites, [&](auto& site) { transfer_site(wire, site); });
  wire.list(recording.zone_kinds, [&](auto& kind) { wire.text(kind); });
}

bool holds_together(const Recording& recording) {
  constexpr Tick kLatestStart = Tick{1} << 40;
  return recording.frames > 0 && recording.start > -kLatestStart && recording.start < kLatestStart &&
         recording.touches.size() == recording.sites.size() &&
         std::ranges::is_sorted(recording.touches, {}, &Touch::time_s) &&
         std::ranges::all_of(
             recording.lines,
             [&](const RecordedLine& line) { return line.speaker.index() < recording.people.size(); });
}

}  // namespace

replay::Frame Recording::frame_at(double time_s) const {
  const double frame = std::floor((time_s * kTicksPerSecond - start) / kTicksPerFrame + 1e-6);
  return static_cast<replay::Frame>(std::clamp<double>(frame, 0, frames - 1));
}

std::optional<AgentId> Recording::find_person(std::string_view name) const {
  const std::string wanted = folded(name);
  for (const AgentId id : people.ids())
    if (folded(people[id].name) == wanted) return id;
  return std::nullopt;
}

std::string recording_bytes(const Recording& recording) {
  replay::WireWriter wire;
  transfer_recording(wire, recording);
  return std::string(kRecordingMagic) + static_cast<char>(kRecordingVersion) + wire.deflated();
}

Result<Recording> read_recording(std::string_view bytes) {
  if (bytes.empty()) return failure({.message = "this session has no recording"});
  return attempt([&] {
    if (bytes.size() <= kRecordingMagic.size() || !bytes.starts_with(kRecordingMagic))
      replay::refuse_damaged("it does not begin as one should");
    const int version = static_cast<unsigned char>(bytes[kRecordingMagic.size()]);
    if (version == 0) replay::refuse_damaged("it has no version");
    if (version > kRecordingVersion)
      throw Refusal(
          {.message = fmt::format("the recording is of version {}; it needs a newer wardsim", version)});
    replay::WireReader wire(bytes.substr(kRecordingMagic.size() + 1));
    Recording recording;
    transfer_recording(wire, recording);
    if (!wire.at_end() || !holds_together(recording)) replay::refuse_damaged("its parts do not agree");
    return recording;
  });
}

}  // namespace wardsim
