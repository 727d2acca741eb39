#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "app/commands.h"
#include "app/console.h"
#include "base/text.h"
#include "training/class_report/figures.h"
#include "training/class_report/listing.h"
#include "training/class_report/report.h"
#include "training/records/calendar.h"
#include "training/records/hand_in.h"

namespace wardsim {
namespace {

RecordStore open_records() { return require(RecordStore::open()); }

void add_choice_options(CLI::App& command, RecordChoice& choice) {
  const auto is_day = [](const std::string& text) -> std::string {
    return parse_utc(text + "T00:00:00Z") ? "" : "write a day as 2025-03-01";
  };
  command.add_option("--trainee", choice.trainee, "Only this name or student id")->type_name("NAME");
  command.add_option("--title", choice.scenario, "Only scenarios with this in their title");
  command.add_option("--mode", choice.mode, "Only this mode, such as exam or cleaning-exam");
  command.add_option("--since", choice.since, "From this day, as 2025-03-01")
      ->type_name("DAY")
      ->check(is_day);
  command.add_option("--until", choice.until, "Up to and including this day")
      ->type_name("DAY")
      ->check(is_day);
  command.add_option("--session", choice.ids, "Only this session; may be repeated")
      ->type_name("ID")
      ->allow_extra_args(false);
}

template <class Enum>
void add_word_option(CLI::App& command, const std::string& name, Enum& value,
                     std::span<const std::string_view> words, const std::string& description) {
  const auto choose = [&value, words](const std::string& word) {
    value = static_cast<Enum>(std::ranges::find(words, word) - words.begin());
  };
  command.add_option_function<std::string>(name, choose, description)
      ->transform(CLI::IsMember(std::vector<std::string>(words.begin(), words.end()), CLI::ignore_case));
}

void add_records_list(CLI::App& records) {
  const auto choice = std::make_shared<RecordChoice>();
  CLI::App* list = records.add_subcommand("list", "Lists the sessions, oldest first");
  list->footer("Example:\n  wardsim records list --mode exam --since 2025-03-01");
  add_choice_options(*list, *choice);
  const CLI::Option* json = list->add_flag("--json")->description("Print JSON");
  list->callback([choice, json] {
    print_result((*json ? listing_json : listing_text)(require(choose_heads(open_records(), *choice))));
  });
}

void add_records_show(CLI::App& records) {
  const auto id = std::make_shared<std::string>();
  CLI::App* show = records.add_subcommand("show", "Prints one session, with the verdict on each entry");
  show->footer("Example:\n  wardsim records show 3fa85f64");
  show->add_option("ID", *id, "Its first digits are enough (default: the latest session)");
  const CLI::Option* json = show->add_flag("--json")->description("Print JSON");
  show->callback([id, json] {
    const RecordStore store = open_records();
    const std::vector<RecordHead> heads = require(choose_heads(store, {.ids = {*id}}));
    const RecordId chosen = require(only_id(heads, *id, "session"));
    print_result((*json ? session_json : session_text)(require(store.load(chosen, WithRecording::No))));
  });
}

void export_records(const HandInChoice& choice, std::string out) {
  if (out.empty() || std::filesystem::is_directory(out))
    out = std::filesystem::path(out) / hand_in_file_name(choice.sessions.trainee.value_or(choice.name));
  HandInSummary summary = require(export_hand_in(open_records(), choice, out));
  if (std::erase(summary.trainees, "") > 0 && choice.student_id.empty())
    summary.warnings.push_back({.message = "some sessions were played under no name; give one with --name"});
  print_warnings(summary.warnings);
  print_result(
      one_line(fmt::format("Wrote {}{}{} to {}", count_text(summary.sessions, "session"),
                           summary.trainees.empty() ? "" : " of ", fmt::join(summary.trainees, ", "), out)) +
      '\n');
}

void add_records_export(CLI::App& records) {
  const auto choice = std::make_shared<HandInChoice>();
  const auto out = std::make_shared<std::string>();
  CLI::App* command = records.add_subcommand("export", "Writes sessions to one file, to hand in");
  command->footer(
      "Example:\n  wardsim records export --trainee \"Ana Silva\" --student-id 20417 --out ana.wardsim");
  command->add_option("FILE,--out", *out, "The file to write, or a folder for it (default: NAME.wardsim)");
  add_choice_options(*command, choice->sessions);
  command->add_option("--name", choice->name,
                      "Hand in this name's sessions, and give it to those played under none");
  command->add_option("--student-id", choice->student_id, "For the gradebook, where sessions have none");
  command->add_flag_callback(
      "--replays", [choice] { choice->recordings = WithRecording::Yes; },
      "Include the 3D replays and cleaning strokes, which makes the file far larger");
  command->callback([choice, out] { export_records(*choice, *out); });
}

void import_records(const std::vector<std::string>& paths) {
  RecordStore store = open_records();
  const ImportSummary summary = require(import_hand_ins(store, {paths.begin(), paths.end()}));
  print_warnings(summary.warnings);
  for (const Diagnostic& fault : summary.faults) fmt::print(stderr, "error: {}\n", one_line(fault.text()));
  if (summary.hand_ins == 0) throw Refusal({.message = "no hand-in was taken; `records export` makes them"});
  print_result(fmt::format("{}: {}, {} updated, {} already here\n", count_text(summary.hand_ins, "hand-in"),
                           count_text(summary.added, "new session"), summary.completed, summary.known));
  if (!summary.faults.empty())
    throw Refusal(
        {.message = fmt::format("{} above; the rest was taken", count_text(summary.faults.size(), "fault"))});
}

void add_records_import(CLI::App& records) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  CLI::App* command = records.add_subcommand("import", "Takes in students' hand-ins; twice does no harm");
  command->footer("Example:\n  wardsim records import ~/Downloads/submissions.zip");
  command->add_option("PATH", *paths, "Hand-ins, folders of them, or zip files of them")->required();
  command->callback([paths] { import_records(*paths); });
}

void add_records_report(CLI::App& records) {
  const auto choice = std::make_shared<ReportChoice>();
  const auto out = std::make_shared<std::string>();
  CLI::App* command =
      records.add_subcommand("report", "Writes a page on a student or a class, or a file for a gradebook");
  command->footer(
      "Examples:\n  wardsim records report --out class.html\n"
      "  wardsim records report --format canvas --roster grades.csv --mode exam --out upload.csv");
  command->add_option("FILE,--out", *out, "The file to write, or a folder for it (default: print it)");
  add_word_option(*command, "--format", choice->format, kReportFormatNames, "What to write (default: html)");
  add_choice_options(*command, choice->sessions);
  add_word_option(*command, "--attempt", choice->counted, kCountedAttemptNames,
                  "Which finished attempt counts (default: best)");
  const auto set_roster = [choice](const std::string& file) { choice->roster = file; };
  command
      ->add_option_function<std::string>("--roster", set_roster,
                                         "The class list, such as an exported gradebook")
      ->type_name("FILE");
  command->add_option("--heading", choice->title, "At the top of the page");
  command
      ->add_option("--site", choice->site,
                   "For xAPI: the address of the site that has the students' accounts")
      ->type_name("URL")
      ->check([](const std::string& url) -> std::string {
        return url.find("://") == std::string::npos ? "write it as https://example.edu" : "";
      });
  command->callback([choice, out] {
    if (std::filesystem::is_directory(*out))
      *out = std::filesystem::path(*out) / report_file_name(choice->format);
    const RecordStore store = open_records();
    const ReportSummary report =
        require(out->empty() ? make_report(store, *choice) : write_report(store, *choice, *out));
    print_warnings(report.warnings);
    print_result(out->empty() ? report.text
                              : fmt::format("Wrote {} of {} to {}\n", count_text(report.sessions, "session"),
                                            count_text(report.students, "student"), *out));
  });
}

}  // namespace

void add_records_command(CLI::App& app) {
  CLI::App* records = app.add_subcommand("records", "Stored sessions, hand-ins and class reports");
  records->require_subcommand(1);
  records->footer("Example:\n  wardsim records import hand-ins/\n  wardsim records report --out class.html");
  for (const auto add :
       {add_records_list, add_records_show, add_records_export, add_records_import, add_records_report})
    add(*records);
}

}  // namespace wardsim
