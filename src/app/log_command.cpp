#include <memory>
#include <utility>

#include "app/commands.h"
#include "app/console.h"
#include "base/files.h"
#include "base/paths.h"
#include "model/sensorlog/log_report.h"
#include "model/sensorlog/sensor_log.h"
#include "model/sensorlog/shift_generator.h"
#include "model/ward/ward.h"

namespace wardsim {
namespace {

struct LogArguments {
  std::string file;
  std::string date_order;
  bool skip_bad_rows = false;
  bool json = false;
  std::string out;
  std::string ward;
  std::uint64_t seed = 1;
  bool night = false;

  SensorLog read() const {
    LogOptions options{.skip_bad_rows = skip_bad_rows};
    if (!date_order.empty())
      options.date_order = date_order == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    return require(read_sensor_log(file, options));
  }

  void write(const SensorLog& log) const {
    if (out.empty())
      print_result(sensor_log_csv(log));
    else
      require(write_file(out, sensor_log_csv(log)));
  }
};

std::vector<ShiftRoom> patient_rooms_of(const std::filesystem::path& path) {
  const Ward ward = require(read_ward(path));
  std::vector<ShiftRoom> rooms;
  for (const Room& room : ward.rooms)
    if (room.use == RoomUse::Patient && room.door && !room.zones.empty())
      rooms.push_back({room.name, ward.doorways[*room.door].span.middle(), room.zones.size()});
  if (rooms.empty()) throw Refusal({path.string(), 0, "the ward has no patient room with a bed"});
  return rooms;
}

CLI::App* add_log_reader(CLI::App& log, const std::string& name, const std::string& description,
                         LogArguments& arguments) {
  CLI::App* command = log.add_subcommand(name, description);
  command->add_option("FILE", arguments.file, "The log, as CSV or xlsx")->required();
  command
      ->add_option("--date-order", arguments.date_order, "How to read 01/02/2024, if the log does not show")
      ->check(CLI::IsMember({"dmy", "mdy"}));
  command->add_flag("--skip-bad-rows", arguments.skip_bad_rows, "Report and drop rows that cannot be read");
  return command;
}

}  // namespace

void add_log_command(CLI::App& app) {
  CLI::App* log = app.add_subcommand("log", "Works with door-sensor logs");
  log->require_subcommand(1);
  log->footer("Example:\n  wardsim log check sensorlogs/day-01.csv");
  const auto arguments = std::make_shared<LogArguments>();

  CLI::App* check = add_log_reader(*log, "check", "Says what is in a log, and lists its repairs", *arguments);
  check->add_flag("--json", arguments->json, "Print JSON");
  check->callback([arguments] {
    (arguments->json ? write_log_report_json : write_log_report_text)(arguments->read(), print_result);
  });

  CLI::App* clean =
      add_log_reader(*log, "clean", "Prints a log repaired and sorted, in the six columns", *arguments);
  clean->add_option("--out", arguments->out, "Write to this file instead");
  clean->footer("Example:\n  wardsim log clean export.xlsx --out monday.csv");
  clean->callback([arguments] {
    SensorLog repaired = arguments->read();
    // There may be a million, which need not be held while the log is written.
    print_warnings({}, std::exchange(repaired.repairs, {}));
    arguments->write(repaired);
  });

  CLI::App* generate = log->add_subcommand("generate", "Prints a synthetic 12-hour shift");
  generate->add_option("--seed", arguments->seed, "The same seed gives the same log")->capture_default_str();
  generate->add_flag("--night", arguments->night, "From 19:00, rather than from 07:00");
  generate->add_option("--ward", arguments->ward,
                       "Use this ward's patient rooms, rather than the default ward's");
  generate->add_option("--out", arguments->out, "Write to this file instead");
  generate->footer("Example:\n  wardsim log generate --seed 7 --night --out night.csv");
  generate->callback([arguments] {
    const std::vector<ShiftRoom> rooms = patient_rooms_of(
        arguments->ward.empty() ? shipped_path("assets/wards/default.xml").string() : arguments->ward);
    arguments->write(
        generate_shift(rooms, arguments->night ? ShiftKind::Night : ShiftKind::Day, arguments->seed));
  });
}

}  // namespace wardsim
