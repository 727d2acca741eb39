#include <chrono>
#include <memory>
#include <optional>

#include "app/commands.h"
#include "app/console.h"
#include "app/session_options.h"
#include "base/platform.h"
#include "view/render/scenery.h"

namespace wardsim {
namespace {

void bake_session(const SessionOptions& options, const std::optional<std::filesystem::path>& out) {
  const SessionSetup setup = require(prepare_session(options));
  // The cache itself never complains.
  const std::filesystem::path folder = out.value_or(cache_folder());
  const std::error_code error = make_writable_folder(folder);
  if (error) throw Refusal({folder.string(), 0, "cannot write: " + error.message()});

  // Some file systems keep time coarsely.
  const auto began = std::filesystem::file_time_type::clock::now() - std::chrono::seconds(2);
  const ArtCache cache = out ? ArtCache(*out) : ArtCache();
  make_scenery(setup.stage, console_progress(), interior::Finish::Full, cache);
  if (out) cache.forget_before(began);
}

}  // namespace

void add_bake_command(CLI::App& app) {
  const auto options = std::make_shared<SessionOptions>();
  const auto out = std::make_shared<std::optional<std::filesystem::path>>();
  CLI::App* command = app.add_subcommand("bake", "Makes a session's art now, so that it opens at once later");
  command->footer("Example:\n  wardsim bake --scenario scenarios/exhibition.xml");
  add_session_options(*command, *options);
  command
      ->add_option_function<std::string>(
          "--out", [out](const std::string& folder) { *out = folder; },
          "In place of your cache. Any other baked art in the folder is removed")
      ->type_name("FOLDER");
  command->callback([options, out] { bake_session(*options, *out); });
}

}  // namespace wardsim
