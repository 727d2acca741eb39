// An evacuation drill as its file gives it, checked against its ward. docs/drill-files.md has the format.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/scenario/stage.h"

namespace wardsim {

using SensorId = Id<struct SensorTag>;
using ExitId = Id<struct ExitTag>;

enum class SensorKind { Temperature, Humidity, Acceleration, Smoke };
constexpr std::array<std::string_view, 4> kSensorKindNames{"temperature", "humidity", "acceleration",
                                                           "smoke"};
constexpr std::array<std::string_view, 4> kSensorUnits{"°C", "%", "m/s²", "%/m"};
/// What each kind reads on a quiet ward.
constexpr std::array<float, 4> kQuietValues{21, 45, 0, 0};

struct Sensor {
  std::string name;
  SensorKind kind = SensorKind::Smoke;
  Vec2 position{0};
  float threshold = 0;   ///< Its alarm sounds at this value and above.
  float period_s = 1;    ///< Between its readings.
  float stale_s = 5;     ///< A reading older than this is stale.
  float range_m = 7.5f;  ///< How far it counts as covering, round corners and through doors.
  bool fed = false;      ///< Its readings come from the file or pipe, not from the simulated air.
};

struct Reading {
  SensorId sensor;
  float value = 0;
  double time_s = 0;  ///< When it was measured, on the drill's clock.
};

enum class DangerKind { Fire, Fumes, Flood, Quake };
constexpr std::array<std::string_view, 4> kDangerKindNames{"fire", "fumes", "flood", "quake"};

/// A hazard that spreads from one place.
struct Danger {
  DangerKind kind = DangerKind::Fire;
  Vec2 position{0};
  double start_s = 0;
  float speed_mps = 0;
  float reach_m = 0;  ///< Its strength falls to nothing this far away.
  float seat_m = 0;   ///< Nobody can pass within this of it.
};

/// By DangerKind: what a file leaves unsaid.
constexpr std::array<Danger, 4> kUsualDangers{
    {{.kind = DangerKind::Fire, .speed_mps = 0.3f, .reach_m = 25, .seat_m = 0.75f},
     {.kind = DangerKind::Fumes, .speed_mps = 0.4f, .reach_m = 25},
     {.kind = DangerKind::Flood, .speed_mps = 0.15f, .reach_m = 15},
     {.kind = DangerKind::Quake, .speed_mps = 100, .reach_m = 200}}};

/// Somewhere to keep out of in an emergency, such as an oxygen store.
struct RiskArea {
  std::string name;
  Polygon outline;
};

struct DrillExit {
  std::string name;  ///< No two are the same.
  DoorwayId doorway;
};

/// One line of the event script.
struct Incident {
  enum class Kind {
    Reading,  ///< `sensor` reads `value` from now on.
    Failure,  ///< `sensor` falls silent.
    Close,
    Open,
    Sound,
  };

  double time_s = 0;
  Kind kind = Kind::Reading;
  SensorId sensor;
  float value = 0;
  float age_s = 0;  ///< How old the reading is when it comes.
  DoorwayId doorway;
  std::string name;  ///< Of the door or the sound.
  Vec2 position{0};  ///< Of the sound.
  float duration_s = 0;
};

/// What someone does while there is no alarm.
enum class Occupation { Wander, Stand, Talk, Notes };
constexpr std::array<std::string_view, 4> kOccupationNames{"wander", "stand", "talk", "notes"};

enum class Mobility { Walk, Wheelchair, Bed };
constexpr std::array<std::string_view, 3> kMobilityNames{"walk", "wheelchair", "bed"};

/// What a patient needs who waits to be fetched.
struct Dependence {
  ZoneId zone;
  Mobility mobility = Mobility::Bed;
  float prepare_s = 0;
};

struct Participant {
  std::string name;  ///< No two are the same.
  Role role = Role::Visitor;
  std::optional<Placement> start;  ///< Otherwise the seed picks a place in `rooms`.
  std::vector<RoomId> rooms;       ///< Where they start and wander. Empty for the whole ward.
  Occupation occupation = Occupation::Wander;
  std::optional<float> speed_mps;  ///< When calm. Otherwise the seed picks it.
  std::optional<float> delay_s;    ///< From knowing of the danger to moving. Likewise.
  std::optional<ExitId> exit;      ///< The one to use while it can be reached.
  bool leads = false;
  bool fetches = false;
  std::optional<Dependence> dependence;
  int line = 0;
};

/// What a route costs besides its length.
struct RouteCosts {
  bool crowding = true;
  bool hazards = true;
};

struct Behaviour {
  float earshot_m = 14;   ///< An alarm's effect falls by a factor of e over this distance.
  float dawning_s = 150;  ///< In this time an alarm anywhere takes everyone to the top level.
  float panic = 0.3f;     ///< From 0 to 1: how often people under high stress hesitate and choose badly.
};

struct Drill {
  std::filesystem::path file;
  std::string title;
  std::string description;
  /// The ward, the cast and the clips. If `beds_move`, the beds are left out of its room types, to be drawn
  /// as items.
  std::shared_ptr<const Stage> stage;
  bool beds_move = false;
  double limit_s = 900;  ///< A run ends here at the latest.
  RouteCosts costs;
  Behaviour behaviour;
  Table<ExitId, DrillExit> exits;
  Table<SensorId, Sensor> sensors;
  std::optional<std::filesystem::path> feed;  ///< A file or pipe of readings.
  float patience_s = 3;                       ///< How long a pipe may be silent before it is given up.
  std::vector<Danger> dangers;
  std::vector<RiskArea> risk_areas;
  std::vector<Incident> script;     ///< In order of time.
  std::vector<Participant> people;  ///< An AgentId is an index of this.

  const Ward& ward() const { return stage->ward; }
};

/// Whether staff wheel this kind of fixture away when they move a bed.
bool is_wheeled_away(const FixtureKind& kind);

/// `feed` replaces the one that the file names, if any.
Result<Drill> read_drill(const std::filesystem::path& path,
                         const std::optional<std::filesystem::path>& feed = {});

/// For a menu.
struct DrillHeading {
  std::filesystem::path file;
  std::string title;
  std::string description;
};

/// Quick: it reads no ward.
Result<DrillHeading> read_drill_heading(const std::filesystem::path& path);

}  // namespace wardsim
