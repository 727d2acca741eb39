#include "model/planning/moves.h"

#include <algorithm>

namespace wardsim::planning {

MoveFinder::MoveFinder(const Task& task, const std::vector<std::string>& skills)
    : task_(&task), processor_(task) {
  std::vector<std::pair<std::uint32_t, const Guard*>> guards;
  for (const OperatorId id : task.operators.ids())
    if (!task.operators[id].is_reserved) guards.emplace_back(id.index(), &task.operators[id].guard);
  operators_ = file(guards);

  guards.clear();
  for (std::uint32_t i = 0; i < task.scenes.size(); ++i) {
    const std::vector<std::string>& taught = task.repertoire->scripts[task.scenes[i].script].skills;
    if (skills.empty() || std::ranges::find_first_of(taught, skills) != taught.end())
      guards.emplace_back(i, &task.scenes[i].guard);
  }
  scenes_ = file(guards);
}

MoveFinder::Index MoveFinder::file(const std::vector<std::pair<std::uint32_t, const Guard*>>& guards) const {
  Table<FactId, int> demand(task_->facts.size());
  for (const auto& [id, guard] : guards)
    for (const FactId fact : guard->required) ++demand[fact];
  Index index{Table<FactId, std::vector<std::uint32_t>>(task_->facts.size())};
  for (const auto& [id, guard] : guards) {
    const auto rarest =
        std::ranges::min_element(guard->required, {}, [&](FactId fact) { return demand[fact]; });
    (rarest == guard->required.end() ? index.others : index.by_fact[*rarest]).push_back(id);
  }
  return index;
}

template <class Use>
void MoveFinder::for_candidates(const Index& index, const State& state, const Use& use) const {
  std::ranges::for_each(index.others, use);
  for (std::size_t i = 0; i < index.by_fact.size(); ++i)
    if (state.has(FactId(i))) std::ranges::for_each(index.by_fact[FactId(i)], use);
}

void MoveFinder::find(const State& state, std::vector<Move>& moves) {
  moves.clear();
  for_candidates(operators_, state, [&](std::uint32_t id) {
    if (task_->holds(task_->operators[OperatorId(id)].guard, state)) moves.push_back({id});
  });
  if (task_->scenes.empty()) return;
  const auto start = std::chrono::steady_clock::now();
  for_candidates(scenes_, state, [&](std::uint32_t scene) { add_scene_moves(scene, state, moves); });
  scene_time_ += std::chrono::steady_clock::now() - start;
}

void MoveFinder::add_scene_moves(std::uint32_t scene, const State& state, std::vector<Move>& moves) {
  const Scene& played = task_->scenes[scene];
  if (!task_->holds(played.guard, state)) return;
  const std::span<const std::size_t> actions = processor_.activated(played, state);
  if (actions.empty()) return;
  const Operator& first = task_->operators[*played.actions[actions.front()]];
  if (!task_->holds(first.guard, state)) return;
  // A lone action is on offer anyway, unless it is reserved.
  const std::uint32_t shortest = actions.size() == 1 && first.is_reserved ? 1 : 2;
  for (std::uint32_t length = shortest; length <= actions.size(); ++length) moves.push_back({scene, length});
}

void MoveFinder::add_steps(Move move, const State& state, Plan& plan) {
  if (move.length == 0) {
    plan.push_back({OperatorId(move.index)});
    return;
  }
  const Scene& scene = task_->scenes[move.index];
  const std::span<const std::size_t> actions = processor_.activated(scene, state);
  for (std::size_t i = 0; i < move.length; ++i)
    plan.push_back({*scene.actions[actions[i]], move.index, actions[i], i > 0});
}

}  // namespace wardsim::planning
