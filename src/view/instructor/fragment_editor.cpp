#include "view/instructor/fragment_editor.h"

#include <algorithm>

#include <fmt/core.h>

#include "model/planning/fragment_edits.h"
#include "view/instructor/parts.h"
#include "view/ui/fields.h"

namespace wardsim {
namespace {

using planning::Fragment;

/// What a node could stand for, with the fragment's own parameters.
std::vector<std::string> atoms_for(const planning::Domain& domain, const Fragment& fragment, bool is_state) {
  const std::string lesson = fragment.parameters.find("?l") != std::string::npos || fragment.skills.empty()
                                 ? "?l"
                                 : fragment.skills.front();
  std::vector<std::string> atoms;
  const auto add = [&](const std::string& name, std::size_t arity) {
    if (arity > 0)
      atoms.push_back(arity == 1 ? fmt::format("({} ?v)", name) : fmt::format("({} ?v {})", name, lesson));
  };
  if (is_state)
    for (const planning::Symbol& symbol : domain.symbols) add(symbol.name, symbol.arity);
  else
    for (const planning::Schema& action : domain.actions) add(action.name, action.parameters.size());
  return atoms;
}

}  // namespace

FragmentEditor::FragmentEditor(Playbook playbook, planning::FragmentSet shipped)
    : playbook_(std::move(playbook)), shipped_(std::move(shipped)) {}

void FragmentEditor::choose(std::size_t index) {
  chosen_ = index;
  graph_ = {};
  check();
}

void FragmentEditor::check() {
  const Result<planning::Repertoire> built =
      planning::build_repertoire(playbook_.domain, {shipped_.terms, {}, {fragment()}});
  fault_ = built ? "" : built.error().message;
}

void FragmentEditor::keep(Direction& direction) {
  check();
  if (!fault_.empty()) return;
  const auto own = std::ranges::find(direction.fragments, fragment().id, &Fragment::id);
  (own != direction.fragments.end() ? *own : direction.fragments.emplace_back()) = fragment();
}

bool FragmentEditor::draw(Ui& ui, Rect area, Direction& direction) {
  Rect left = step_card(ui.canvas, area.cut_left(340, 12));
  const bool leaves = button(ui, left.cut_bottom(kFieldHeight, 8), "director.edit.done", Emphasis::Primary);
  draw_fragment_buttons(ui, left.cut_bottom(kFieldHeight, 8), direction);
  draw_list(ui, left, direction);

  Rect right = step_card(ui.canvas, area);
  bool changed = draw_tools(ui, right.cut_top(kFieldHeight, 6));
  ui.canvas.label(
      right.cut_bottom(22),
      fault_.empty() ? ui.text("director.edit.hint") : ui.text("director.edit.fault", {{"cause", fault_}}),
      {Type::Small, fault_.empty() ? kMuted : kRed});
  Rect fields = right.cut_bottom(2 * (kFieldHeight + 8), 8);
  if (graph_.node)
    changed |= draw_node_fields(ui, fields, fragment().nodes[*graph_.node]);
  else if (graph_.arc)
    changed |= toggle(ui, fields.cut_top(kFieldHeight), "director.edit.inhibits",
                      fragment().arcs[*graph_.arc].inhibits, ui.text("director.edit.inhibits"));
  else
    changed |= draw_whole_fields(ui, fields);
  ui.canvas.fill(right, kMist, 8);
  changed |= graph_.draw(ui, right.inset(6), fragment());
  if (changed) keep(direction);
  return !leaves;
}

void FragmentEditor::draw_list(Ui& ui, const Rect& area, const Direction& direction) {
  const std::vector<Fragment>& all = playbook_.fragments.fragments;
  draw_rows(ui, scroller_, "director.edit.list", area, all.size(), 30, [&](std::size_t i, Rect row) {
    const Pointing pointing = focusable(ui, "director.edit.fragment." + all[i].id, row, 6, false);
    if (pointing.clicked) choose(i);
    if (i == chosen_ || pointing.over) ui.canvas.fill(row, i == chosen_ ? kPaleTeal : kMist, 6);
    row = row.inset(8, 0);
    if (std::ranges::count(direction.fragments, all[i].id, &Fragment::id) > 0)
      ui.canvas.label(row.cut_right(44, 4), ui.text("director.edit.yours"), {Type::Tiny, kAmber},
                      Align::Right);
    ui.canvas.label(row, all[i].title, {i == chosen_ ? Type::SmallStrong : Type::Small});
  });
}

void FragmentEditor::draw_fragment_buttons(Ui& ui, Rect row, Direction& direction) {
  std::vector<Fragment>& all = playbook_.fragments.fragments;
  if (button(ui, row.column(0, 2, 8), "director.edit.copy")) {
    all.push_back(planning::copy_of(fragment(), all));
    all.back().title = ui.text("director.edit.copied", {{"title", all.back().title}});
    choose(all.size() - 1);
    scroller_.scroll_by(1e4f);
    keep(direction);
  }
  const bool is_shipped = chosen_ < shipped_.fragments.size();
  if (!button(ui, row.column(1, 2, 8), is_shipped ? "director.edit.restore" : "director.edit.discard"))
    return;
  std::erase_if(direction.fragments, [&](const Fragment& own) { return own.id == fragment().id; });
  if (is_shipped)
    fragment() = shipped_.fragments[chosen_];
  else
    all.erase(all.begin() + chosen_);
  choose(is_shipped ? chosen_ : 0);
}

bool FragmentEditor::draw_tools(Ui& ui, Rect row) {
  bool changed = false;
  for (const bool is_state : {true, false})
    if (button(ui, row.cut_left(150, 8),
               is_state ? "director.edit.add-state" : "director.edit.add-operator")) {
      graph_ = {};
      graph_.node = planning::add_node(fragment(), is_state ? "(stress ?v)" : "(page ?v)",
                                       is_state ? planning::Activation::Input : planning::Activation::And);
      changed = true;
    }
  if (!(graph_.node || graph_.arc) || !button(ui, row.cut_right(150), "director.edit.remove")) return changed;
  if (graph_.node)
    planning::remove_node(fragment(), *graph_.node);
  else
    fragment().arcs.erase(fragment().arcs.begin() + *graph_.arc);
  graph_ = {};
  return true;
}

bool FragmentEditor::draw_whole_fields(Ui& ui, Rect area) {
  Fragment& edited = fragment();
  Rect first = field_row(ui, area, "director.edit.title", 90);
  auto level = static_cast<std::size_t>(std::min(edited.difficulty, kHardestDirection) - 1);
  const std::vector<std::string> levels{ui.text("director.difficulty.1"), ui.text("director.difficulty.2"),
                                        ui.text("director.difficulty.3")};
  bool changed = choice(ui, first.cut_right(300, 8), "director.edit.difficulty", level, levels);
  if (changed) edited.difficulty = static_cast<int>(level) + 1;
  changed |= text_field(ui, first, "director.edit.title", edited.title);

  const Rect second = field_row(ui, area, "director.edit.skills", 90);
  constexpr int kLessons = static_cast<int>(Objective::Weakest);
  for (int i = 0; i < kLessons; ++i) {
    const std::string skill(kObjectiveNames[i]);
    const bool has = std::ranges::count(edited.skills, skill) > 0;
    const Rect chip = second.column(i, kLessons, 4);
    ui.canvas.fill(chip, has ? kDeepTeal : kMist, 6);
    ui.canvas.label(chip, ui.text.of("director.short", skill),
                    {has ? Type::SmallStrong : Type::Small, has ? kPaper : kMuted}, Align::Centre);
    if (!focusable(ui, "director.edit.skill." + skill, chip, 6, false).clicked) continue;
    if (std::erase(edited.skills, skill) == 0) edited.skills.push_back(skill);
    changed = true;
  }
  return changed;
}

bool FragmentEditor::draw_node_fields(Ui& ui, Rect area, planning::FragmentNode& node) {
  const bool is_state = node.activation == planning::Activation::Input;
  const Rect first = field_row(ui, area, is_state ? "director.edit.reads" : "director.edit.does", 90);
  std::vector<std::string> atoms = atoms_for(playbook_.domain, fragment(), is_state);
  std::size_t atom = std::ranges::find(atoms, node.atom) - atoms.begin();
  if (atom == atoms.size()) atoms.push_back(node.atom);
  bool changed = choice(ui, first.column(0, 2, 8), "director.edit.atom", atom, atoms);
  node.atom = atoms[atom];
  if (is_state) return changed;

  auto gate = static_cast<std::size_t>(node.activation) - 1;
  changed |= choice_of(ui, first.column(1, 2, 8), "director.edit.gate", gate, planning::kGateNames);
  node.activation = static_cast<planning::Activation>(gate + 1);
  if (node.activation != planning::Activation::Fuzzy) return changed;
  const std::string hint = ui.text("director.edit.when-hint");
  return text_field(ui, field_row(ui, area, "director.edit.when", 90), "director.edit.when", node.rule,
                    {hint, 200}) ||
         changed;
}

}  // namespace wardsim
