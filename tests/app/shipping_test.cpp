// The installed program, and the manual that comes with it.
#include <regex>
#include <set>

#include "base/files.h"
#include "base/paths.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

std::set<std::string> captured_in(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), std::sregex_token_iterator()};
}

std::set<std::string> listed_commands() {
  const std::string help = run_wardsim({"--help"}).out;
  const std::size_t list = help.find("Subcommands:");
  return captured_in(help.substr(list, help.find("Example:") - list), std::regex("\n  ([a-z]+) "));
}

}  // namespace

TEST_CASE("an installation can be moved, and reads its own files and not the checkout's") {
  const Scratch scratch;
  const Outcome installed =
      run_command({"cmake", "--install", program_path().parent_path(), "--prefix", scratch.path("first")});
  INFO(installed.err);
  REQUIRE(installed.exit_code == 0);
  const std::filesystem::path prefix = scratch.path("moved, with spaces");
  std::filesystem::rename(scratch.path("first"), prefix);
  for (const char* part : {"applications/wardsim.desktop", "icons/hicolor/scalable/apps/wardsim.svg",
                           "man/man1/wardsim.1", "doc/wardsim/docs/playing.md"})
    CHECK(std::filesystem::exists(prefix / "share" / part));

  const std::vector<std::string> simulate{
      prefix / "bin/wardsim", "simulate", "--scenario", "scenarios/classic.xml",
      "--duration",           "60",       "--out",      scratch.path("results")};
  CHECK(run_command(simulate).exit_code == 0);
  CHECK(std::filesystem::exists(scratch.path("results/summary.json")));
  REQUIRE(write_file(prefix / "share/wardsim/assets/cast.xml", "<cast"));
  CHECK_THAT(run_command(simulate).err,
             Catch::Contains("moved, with spaces/share/wardsim/assets/cast.xml:1"));
}

TEST_CASE("every command has an example in its help, and is in the manual page and the list of commands") {
  const std::string manual_page = require(read_file(program_path().parent_path() / "wardsim.1"));
  const std::string reference = require(read_file(shipped_path("docs/commands.md")));
  const std::set<std::string> commands = listed_commands();
  REQUIRE(commands.contains("train"));
  for (const std::string& command : commands) {
    CHECK_THAT(run_wardsim({command, "--help"}).out, Catch::Contains("  wardsim " + command + ' '));
    CHECK_THAT(manual_page, Catch::Contains(".B " + command + '\n'));
    CHECK_THAT(reference, Catch::Contains("| `" + command + ' '));
  }
}

TEST_CASE("the README links every page of the manual, and every link leads to a file") {
  const std::regex link(R"(\]\(([^)#:]+)[)#])");
  const std::filesystem::path readme = shipped_path("README.md");
  const std::set<std::string> listed = captured_in(require(read_file(readme)), link);
  std::vector<std::filesystem::path> pages = files_in(shipped_path("docs"), ".md");
  REQUIRE(!pages.empty());
  for (const std::filesystem::path& page : pages) {
    INFO(page);
    CHECK(listed.contains("docs/" + page.filename().string()));
  }
  pages.push_back(readme);
  for (const std::filesystem::path& page : pages)
    for (const std::string& target : captured_in(require(read_file(page)), link)) {
      INFO(page << " links " << target);
      CHECK(std::filesystem::exists(page.parent_path() / target));
    }
}

}  // namespace wardsim
