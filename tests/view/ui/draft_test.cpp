#include "view/ui/draft.h"

#include "support/catch.h"

namespace wardsim {

TEST_CASE("the draft's worker is whoever is watched, until the entry is begun") {
  Draft draft;
  draft.watch(AgentId(1));
  draft.watch(AgentId(2));
  draft.watch(std::nullopt);
  CHECK(draft.worker() == AgentId(2));
  draft.toggle(Moment::BeforePatient);
  draft.watch(AgentId(3));
  CHECK(draft.worker() == AgentId(2));
  draft.clear();
  draft.watch(AgentId(3));
  CHECK(draft.worker() == AgentId(3));
}

TEST_CASE("going back picks whoever was watched before, who then stays picked") {
  const std::vector<AgentId> staff{AgentId(4), AgentId(5), AgentId(7), AgentId(8)};
  Draft draft;
  draft.watch(AgentId(8));
  draft.watch(AgentId(5));
  draft.change_worker(staff, -1);
  draft.watch(AgentId(4));
  CHECK(draft.worker() == AgentId(8));
  draft.change_worker(staff, 1);
  draft.change_worker(staff, 1);
  CHECK(draft.worker() == AgentId(4));
}

TEST_CASE("out replaces in") {
  Draft draft;
  draft.toggle(Moment::In);
  draft.toggle(Moment::Out);
  CHECK(draft.moments().text() == "out");
}

TEST_CASE("a draft is handed over only when complete, and the job role is remembered") {
  Draft draft;
  CHECK(draft.next_step() == DraftStep::Worker);
  draft.watch(AgentId(1));
  draft.toggle(Moment::AfterPatient);
  draft.toggle(Moment::AfterFluid);
  draft.choose(HygieneAction::Wash);
  CHECK_FALSE(draft.take());
  for (int press = 0; press < 7; ++press) draft.next_role();

  const std::optional<Entry> entry = draft.take();
  REQUIRE(entry);
  CHECK(entry->moments.text() == "3+4");
  CHECK(entry->action == HygieneAction::Wash);
  CHECK(entry->role == Role::Doctor);
  CHECK(draft.next_step() == DraftStep::Moment);
  draft.watch(AgentId(2));
  CHECK(draft.next_step() == DraftStep::Role);
}

}  // namespace wardsim
