#include "player.h"

#include <stdexcept>
#include <utility>

#include "support/program.h"

namespace wardsim {
namespace {

std::string display_of(Process& server) {
  server.wait_until("Xvfb's display number", [&] { return server.out().ends_with('\n'); });
  return "DISPLAY=:" + std::to_string(std::stoi(server.out()));
}

std::vector<std::string> joined(std::vector<std::string> first, const std::vector<std::string>& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

}  // namespace

Player::Player(const std::filesystem::path& program, const std::vector<std::string>& arguments,
               const std::vector<std::string>& environment)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1024x600x24", "-nolisten", "tcp", "-noreset"}),
      display_(display_of(server_)),
      program_(joined(joined({"env", display_, "WARDSIM_TRACE=1", "WARDSIM_SEED=1", "ALSOFT_DRIVERS=null",
                              "XDG_CONFIG_HOME=" + (program.parent_path() / "config").string(),
                              "XDG_DATA_HOME=" + (program.parent_path() / "data").string()},
                             environment),
                      joined({program}, arguments))) {}

void Player::xdotool(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"env", display_, "xdotool"});
  if (const Outcome outcome = run_command(arguments); outcome.exit_code != 0)
    throw std::runtime_error("xdotool failed: " + outcome.err);
}

void Player::press(std::vector<std::string> keys) {
  keys.insert(keys.begin(), "key");
  xdotool(std::move(keys));
}

void Player::type(const std::string& text) {
  await("typing", "yes");
  xdotool({"type", text});
}

void Player::point_at(const std::string& control) {
  await("control " + control, [](const std::string& place) { return !place.empty(); });
  const std::string place = traced("control " + control);
  const std::size_t space = place.find(' ');
  xdotool({"mousemove", place.substr(0, space), place.substr(space + 1)});
}

void Player::click(const std::string& control) {
  point_at(control);
  xdotool({"click", "1"});
}

void Player::drag(const std::string& from, const std::string& to) {
  point_at(from);
  xdotool({"mousedown", "1", "sleep", "0.5"});
  point_at(to);
  xdotool({"sleep", "0.5", "mouseup", "1"});
}

std::string Player::traced(const std::string& subject) const {
  std::string said = program_.err();
  said.erase(said.rfind('\n') + 1);
  const std::string lead = "trace " + subject + ' ';
  const std::size_t at = said.rfind(lead);
  if (at == std::string::npos) return {};
  return said.substr(at + lead.size(), said.find('\n', at) - at - lead.size());
}

void Player::await(const std::string& subject, const std::string& value) {
  program_.wait_until(subject + ' ' + value, [&] { return traced(subject) == value; });
}

void Player::await(const std::string& subject, const std::function<bool(const std::string&)>& accepts) {
  program_.wait_until("the expected " + subject, [&] { return accepts(traced(subject)); });
}

void Player::settle() {
  constexpr int kFrames = 5;
  const int before = std::stoi(traced("frames"));
  await("frames", [&](const std::string& now) { return std::stoi(now) >= before + kFrames; });
}

}  // namespace wardsim
