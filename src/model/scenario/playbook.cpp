#include "model/scenario/playbook.h"

#include <algorithm>

#include "base/paths.h"
#include "base/xml.h"

namespace wardsim {

Wording Playbook::wording(std::string_view name) const {
  const auto found = words.find(name);
  return found != words.end() ? found->second : Wording{std::string(name), std::string(name)};
}

Result<Playbook> load_playbook(const Direction& direction) {
  return attempt([&] {
    Playbook playbook{require(planning::read_domain(shipped_path("assets/director/domain.pddl"))),
                      require(planning::read_fragments(shipped_path("assets/director/fragments.xml")))};
    std::vector<planning::Fragment>& fragments = playbook.fragments.fragments;
    for (const planning::Fragment& own : direction.fragments) {
      const auto shipped = std::ranges::find(fragments, own.id, &planning::Fragment::id);
      (shipped != fragments.end() ? *shipped : fragments.emplace_back()) = own;
    }
    playbook.repertoire = require(planning::build_repertoire(playbook.domain, playbook.fragments));

    const XmlFile file(shipped_path("assets/director/words.xml"), "words", 1);
    file.root().allow({"version"}, {"line"});
    for (const XmlElement& line : file.root().children()) {
      line.allow({"id", "because", "says"});
      playbook.words[line.text("id")] = {line.content(), line.text("because", ""), line.text("says", "")};
    }
    return playbook;
  });
}

}  // namespace wardsim
