#include "campaign.h"

#include <cstdlib>
#include <ctime>
#include <fstream>
#include <set>

#include <fmt/core.h>
#include <sys/time.h>

#include "base/text.h"
#include "mutation.h"
#include "support/catch.h"

namespace wardsim {
namespace {

constexpr int kHangCpuS = 30;

double setting(const char* variable, double fallback) {
  const char* text = std::getenv(variable);
  return text ? parse_number(text).value() : fallback;
}

double cpu_s() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// The process ends after so much more CPU time; never, for 0.
void set_deadline(int seconds) {
  const itimerval timer{.it_value = {seconds, 0}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

/// Without what it quotes or counts.
std::string kind_of_message(std::string_view message) {
  std::string kind;
  bool quoted = false;
  for (const char c : message) {
    quoted = quoted != (c == '"' || c == '\'' || c == '<' || c == '>');
    if (!quoted && c >= 'a' && c <= 'z' && kind.size() < 30) kind += c;
  }
  return kind;
}

Status read_once(const std::filesystem::path& file, const Campaign& campaign, const std::string& bytes) {
  std::filesystem::remove(file);  // Some file systems wait for the disk when a file is overwritten.
  std::ofstream(file, std::ios::binary) << bytes;
  INFO("the input was: " << bytes);
  set_deadline(kHangCpuS);
  Status outcome;
  REQUIRE_NOTHROW(outcome = attempt([&] { campaign.read(file); }));
  set_deadline(0);
  if (!outcome) REQUIRE_FALSE((outcome.error().file.empty() || outcome.error().message.empty()));
  return outcome;
}

}  // namespace

void run_campaign(const std::filesystem::path& file, const Campaign& campaign) {
  const double seconds = setting("FUZZ_SECONDS", 0);
  if (seconds > 0) fmt::print(stderr, "Input at {}\n", file.string());
  std::filesystem::create_directories(file.parent_path());
  for (const std::string& seed : campaign.seeds) require(read_once(file, campaign, seed));

  Random random(static_cast<std::uint64_t>(setting("FUZZ_SEED", 1)));
  std::vector<std::string> corpus = campaign.seeds;
  std::set<std::string> kinds;
  int rounds = 0;
  int taken = 0;
  for (const double end_s = cpu_s() + seconds; seconds > 0 ? cpu_s() < end_s : rounds < campaign.quick_rounds;
       ++rounds) {
    const std::vector<std::string>& pool = random.chance(0.6) ? campaign.seeds : corpus;
    const std::string& parent = pool[random.below(pool.size())];
    const std::string bytes = mutated(parent, campaign.seeds[random.below(campaign.seeds.size())], random);
    const Status outcome = read_once(file, campaign, bytes);
    taken += outcome ? 1 : 0;
    if (outcome || kinds.insert(kind_of_message(outcome.error().message)).second) corpus.push_back(bytes);
  }
  if (seconds > 0)
    fmt::print(stderr, "{} inputs: {} taken, {} kinds of refusal\n", rounds, taken, kinds.size());
  // Otherwise the campaign is trying one path alone.
  CHECK(taken > 0);
  CHECK(kinds.size() > 1);
}

}  // namespace wardsim
