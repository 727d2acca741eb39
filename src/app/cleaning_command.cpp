#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "app/session_result.h"
#include "app/window_options.h"
#include "base/files.h"
#include "base/text.h"
#include "model/cleaning/pack.h"
#include "model/cleaning/strokes_file.h"
#include "sim/cleaning/marking.h"
#include "training/cleaning/careful_cleaner.h"
#include "training/cleaning/cleaning_json.h"
#include "training/cleaning/cleaning_session.h"
#include "training/cleaning/dry_run.h"
#include "training/records/hand_in.h"
#include "view/application.h"
#include "view/cleaning_page.h"

namespace wardsim {
namespace {

using ExercisePointer = std::shared_ptr<const cleaning::Exercise>;

const CLI::Option* add_exercise_option(CLI::App& command, const std::string& names = "--scenario") {
  return command.add_option(names)
      ->description("A cleaning scenario, or a .cleaning assignment (default: the isolation room)")
      ->type_name("FILE");
}

ExercisePointer exercise_named_by(const CLI::Option& option) {
  ExercisePointer exercise = require(cleaning::read_exercise(
      option ? std::filesystem::path(option.as<std::string>()) : cleaning::default_exercise()));
  print_warnings(exercise->evaluation.warnings);
  return exercise;
}

void add_sitting_option(CLI::App& command, std::optional<bool>& is_exam, const std::string& description) {
  command
      .add_option_function<std::string>(
          "--mode", [&is_exam](const std::string& mode) { is_exam = mode == "exam"; }, description)
      ->check(CLI::IsMember({"practice", "exam"}));
}

/// With no digits, the latest.
Record stored_cleaning(const std::string& id) {
  const RecordStore store = require(RecordStore::open());
  std::vector<RecordHead> heads = require(choose_heads(store, {.ids = {id}}));
  std::erase_if(heads, [](const RecordHead& head) { return !is_cleaning(head); });
  return require(store.load(require(only_id(heads, id, "cleaning"))));
}

void add_cleaning_train(CLI::App& parent) {
  const auto launch = std::make_shared<Launch>();
  const auto is_exam = std::make_shared<std::optional<bool>>();
  CLI::App* command =
      parent.add_subcommand("train", "Opens the room, and prints the score when it is cleaned");
  command->footer("Example:\n  wardsim cleaning train --mode exam --trainee \"Student 12\"");
  const CLI::Option* scenario = add_exercise_option(*command);
  add_sitting_option(*command, *is_exam, "Otherwise the scenario's, or the trainee chooses");
  command->add_option("--trainee", launch->trainee, "Whose result it is; otherwise the name in the settings")
      ->type_name("NAME");
  add_size_option(*command, "Of the window (default: what suits the display)", kSmallestWindow,
                  [launch](PixelSize size) { launch->window.size = size; });
  add_quality_option(*command, "what suits the machine", launch->window.quality);
  command->callback([launch, is_exam, scenario] {
    // Before any window opens, so that a script gets its error and its exit status.
    const ExercisePointer exercise = exercise_named_by(*scenario);
    if (exercise->is_exam && *is_exam && exercise->is_exam != *is_exam)
      throw Refusal({exercise->file.string(), 0, "this was set in the other mode; leave out --mode"});
    launch->setup = require(stage_cleaning(*exercise));
    launch->first_page = [&](const Launch& given) {
      return make_cleaning_page(given, {exercise, *is_exam, given.setup->stage});
    };
    launch->on_finish = print_session_result;
    run_application(*launch);
  });
}

cleaning::Tracker replay_of_file(const std::string& file, ExercisePointer exercise) {
  cleaning::Tracker tracker =
      tracker_after(require(cleaning::read_strokes(Sheet(file))), std::move(exercise));
  if (tracker.events().empty())
    print_warnings(
        {{{file, 0,
           "no stroke cleans anything; positions are in metres with y up, and in the scenario's room"}}});
  return tracker;
}

void add_cleaning_replay(CLI::App& parent) {
  CLI::App* command = parent.add_subcommand("replay", "Scores recorded strokes, with no window");
  command->footer(
      "Example:\n  wardsim cleaning demo > strokes.csv\n  wardsim cleaning replay strokes.csv --json");
  CLI::Option* file = command->add_option("STROKES")->description("time_s,tool,x_m,y_m,z_m,dx,dy,dz");
  const CLI::Option* scenario = add_exercise_option(*command);
  const CLI::Option* session =
      command->add_option("--session")
          ->description("A stored session in place of a file, on the scenario that it had")
          ->type_name("ID")
          ->excludes(file, "--scenario");
  const CLI::Option* json = command->add_flag("--json")->description("Print JSON");
  command->callback([=] {
    if (!*file && !*session) throw CLI::RequiredError("STROKES or --session");
    const cleaning::Tracker tracker =
        *file ? replay_of_file(file->as<std::string>(), exercise_named_by(*scenario))
              : require(replay_cleaning(stored_cleaning(session->as<std::string>())));
    print_result((*json ? cleaning_json : cleaning::text_record)(tracker));
  });
}

std::string weights_text(const cleaning::WeighedFile& file) {
  const cleaning::Priorities& priorities = file.priorities;
  std::string text;
  for (std::size_t i = 0; i < priorities.weights.size(); ++i)
    text += fmt::format("{:.4f}  {}\n", priorities.weights[i],
                        file.names.empty() ? fmt::format("row {}", i + 1) : one_line(file.names[i]));
  return text + fmt::format("principal eigenvalue {:.4f}, consistency ratio {:.4f}\n", priorities.lambda_max,
                            priorities.consistency_ratio);
}

void add_cleaning_weights(CLI::App& parent) {
  CLI::App* command =
      parent.add_subcommand("weights", "Weights from a pairwise matrix, by the analytic hierarchy process");
  command->footer("Example:\n  printf '1,3\\n1/3,1\\n' > matrix.csv\n  wardsim cleaning weights matrix.csv");
  const CLI::Option* file = command->add_option("MATRIX")
                                ->description("A square matrix; fractions such as 1/3 are allowed")
                                ->required();
  const CLI::Option* json = command->add_flag("--json")->description("Print JSON");
  command->callback([=] {
    const cleaning::WeighedFile weighed = require(cleaning::weigh_file(file->as<std::string>()));
    if (weighed.priorities.warning) print_warnings({{*weighed.priorities.warning}});
    print_result((*json ? weights_json : weights_text)(weighed));
  });
}

std::string exercise_summary(const cleaning::Exercise& exercise) {
  std::string text =
      fmt::format("{}\n{}; pass mark {:g}%; an exam lasts {:g} s\n\nOrder\n", one_line(exercise.title),
                  !exercise.is_exam   ? "practice or exam"
                  : *exercise.is_exam ? "exam"
                                      : "practice",
                  100 * exercise.pass_mark, exercise.time_limit_s);
  for (const cleaning::ComponentId id : exercise.components.ids())
    text += fmt::format("{:4}. {}{}\n", id.index() + 1, one_line(exercise.label_of(id)),
                        exercise.components[id].electronic ? " (wipe only)" : "");
  text +=
      fmt::format("\nWeights (highest consistency ratio {:.3f})\n", exercise.evaluation.consistency_ratio);
  for (const cleaning::Weight& weight : exercise.evaluation.weights)
    text += fmt::format("{:6.1f}%  {}\n", 100 * weight.share, title_of(weight.criterion));
  return text;
}

/// Refuses an exercise that nobody could finish.
std::string trial_text(const ExercisePointer& exercise) {
  const DryRun run = dry_run(exercise);
  print_warnings(run.out_of_reach);
  if (run.refusal) throw Refusal(*run.refusal);
  if (run.overruns(*exercise))
    print_warnings(
        {{{exercise->file.string(), 0,
           fmt::format("a careful cleaner needs {:.0f} s, but an exam stops after {:g} s; raise the "
                       "time limit",
                       run.time_s, exercise->time_limit_s)}}});
  return fmt::format("\nA careful synthetic cleaner scores {:.0f}% in {:.0f} s\n", 100 * run.score,
                     run.time_s);
}

void add_cleaning_check(CLI::App& parent) {
  CLI::App* command =
      parent.add_subcommand("check", "Checks a scenario and its equipment, and that it can be done");
  command->footer("Example:\n  wardsim cleaning check my-room.xml");
  const CLI::Option* scenario = add_exercise_option(*command, "FILE,--scenario");
  command->callback([=] {
    const ExercisePointer exercise = exercise_named_by(*scenario);
    print_result(exercise_summary(*exercise) + trial_text(exercise));
  });
}

void write_cleaning_assignment(const cleaning::Exercise& exercise, const cleaning::Terms& terms,
                               std::filesystem::path out) {
  if (out.empty() || std::filesystem::is_directory(out))
    out /= titled_file_name(terms.title, cleaning::kPackExtension);
  const std::string bytes = require(cleaning::pack(exercise, terms));
  const ExercisePointer packed = require(cleaning::unpack_exercise(bytes, exercise.file.string()));
  const std::string summary = exercise_summary(*packed) + trial_text(packed);
  require(write_file(out, bytes));
  print_result(fmt::format("{}Wrote {}\n", summary, out.string()));
}

void add_cleaning_assign(CLI::App& parent) {
  CLI::App* command =
      parent.add_subcommand("assign", "Packs a scenario and all that it needs, to set for a class");
  command->footer(
      "Example:\n  wardsim cleaning assign --title \"Week 4\" --pass-mark 0.85 --out week-4.cleaning");
  const auto terms = std::make_shared<cleaning::Terms>(cleaning::Terms{.is_exam = true});
  const auto out = std::make_shared<std::string>();
  const CLI::Option* scenario = add_exercise_option(*command);
  command->add_option("--title", terms->title, "What reports and gradebooks call it")->required();
  add_sitting_option(*command, terms->is_exam, "Default: exam");
  const CLI::Option* mark = command->add_option("--pass-mark", terms->pass_mark, "Default: the scenario's")
                                ->check(number_from(0.0, 1.0));
  const CLI::Option* limit =
      command->add_option("--time-limit", terms->time_limit_s, "Seconds (default: the scenario's)")
          ->check(number_from(1.0, cleaning::kLongestCleaningS));
  command->add_option("--out", *out, "The file to write, or a folder for it (default: TITLE.cleaning)");
  command->callback([=] {
    const ExercisePointer exercise = exercise_named_by(*scenario);
    if (!*mark) terms->pass_mark = exercise->pass_mark;
    if (!*limit) terms->time_limit_s = exercise->time_limit_s;
    write_cleaning_assignment(*exercise, *terms, *out);
  });
}

void add_cleaning_demo(CLI::App& parent) {
  const auto habits = std::make_shared<CleanerHabits>();
  CLI::App* command = parent.add_subcommand("demo", "Prints the strokes of a careful synthetic cleaner");
  command->footer("Example:\n  wardsim cleaning demo --rate 30 > strokes.csv");
  const CLI::Option* scenario = add_exercise_option(*command);
  command->option_defaults()->always_capture_default();
  command->add_option("--seed", habits->seed, "Of its tremor");
  command->add_option("--rate", habits->poses_per_s, "Rows a second")->check(number_from(1.0, 240.0));
  command->add_option("--speed", habits->speed_mps, "Of its strokes, in m/s")->check(number_from(0.05, 20.0));
  command->add_option("--tremor", habits->tremor_deg, "How far its aim strays, in degrees")
      ->check(number_from(0.0, 20.0));
  command->callback([=] {
    const Demonstration shown = clean_carefully(exercise_named_by(*scenario), *habits);
    print_warnings(shown.out_of_reach);
    print_result(cleaning::strokes_csv(shown.strokes));
  });
}

void add_cleaning_strokes(CLI::App& parent) {
  const auto id = std::make_shared<std::string>();
  CLI::App* command = parent.add_subcommand("strokes", "Prints the strokes of a stored session");
  command->footer("Example:\n  wardsim cleaning strokes 3fa85f64 > strokes.csv");
  command->add_option("ID", *id, "Its first digits are enough (default: the latest cleaning)");
  command->callback([id] { print_result(require(recorded_strokes_csv(stored_cleaning(*id)))); });
}

}  // namespace

void add_cleaning_command(CLI::App& app) {
  CLI::App* command = app.add_subcommand("cleaning", "Cleaning mode: decontaminates a room's equipment");
  command->require_subcommand(1);
  command->footer("Example:\n  wardsim cleaning train");
  for (const auto add : {add_cleaning_train, add_cleaning_replay, add_cleaning_weights, add_cleaning_check,
                         add_cleaning_assign, add_cleaning_demo, add_cleaning_strokes})
    add(*command);
}

}  // namespace wardsim
