#include "model/cleaning/exercise.h"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/xml.h"
#include "base/zip.h"
#include "model/cleaning/pack.h"
#include "model/cleaning/rules.h"
#include "model/scenario/terms.h"

namespace wardsim::cleaning {
namespace {

constexpr std::size_t kMostPieces = 30;
constexpr std::size_t kMostComponents = 200;
constexpr std::size_t kLargestSourceBytes = std::size_t{4} << 20;

struct Source {
  std::string file;  ///< For messages.
  std::string text;
};

/// Gives the file that an element names, which a pack holds under `packed_name`.
using SourceFinder = std::function<Source(const XmlElement& element, const std::string& packed_name)>;

Source source_on_disk(const XmlElement& element, const std::string& /*packed_name*/) {
  const std::filesystem::path path = find_named_file(element, "file");
  return {path.string(), to_utf8(require(read_file(path)))};
}

class ExerciseReader {
 public:
  explicit ExerciseReader(SourceFinder find) : find_(std::move(find)) {}

  std::shared_ptr<Exercise> read(const Source& scenario, const std::filesystem::path& path) {
    keep(scenario, std::string(kPackedScenario));
    const XmlFile file(scenario.text, scenario.file, "cleaning", 1);
    const XmlElement root = file.root();
    root.allow({"version", "title"}, {"description", "session", "ward", "trainee", "equipment", "order",
                                      "spray", "wipe", "disinfectant", "leniency", "evaluation"});
    exercise_->file = path;
    exercise_->title = root.text("title", path.stem().string());
    if (const auto description = root.child("description")) exercise_->description = description->content();
    if (const auto session = root.child("session")) {
      session->allow({"mode", "pass-mark", "time-limit"});
      read_terms(*session, *exercise_);
    }
    exercise_->rules = read_rules(root);
    exercise_->evaluation = read_evaluation(needed(root, "evaluation"));
    read_room(needed(root, "ward"));
    for (const XmlElement& piece : root.children("equipment")) read_piece(piece);
    read_start(needed(root, "trainee"));
    read_order(root);
    return exercise_;
  }

 private:
  static XmlElement needed(const XmlElement& root, std::string_view name) {
    const std::optional<XmlElement> child = root.child(name);
    if (!child) root.refuse(fmt::format("<cleaning> needs a <{}>", name));
    return *child;
  }

  static Placement placement_in(const XmlElement& element) {
    return {element.vec2("at"), glm::radians(element.number_in("turn", -360, 360, 0))};
  }

  Source keep(Source source, std::string packed_name) {
    if (source.text.size() > kLargestSourceBytes)
      throw Refusal(
          {source.file, 0, fmt::format("the limit for this file is {} MB", kLargestSourceBytes >> 20)});
    exercise_->sources.push_back({std::move(packed_name), source.text});
    return source;
  }

  void read_room(const XmlElement& element) {
    element.allow({"file", "room"});
    const Source source = keep(find_(element, std::string(kPackedWard)), std::string(kPackedWard));
    exercise_->ward = require(read_ward_text(source.text, source.file));
    const auto& rooms = exercise_->ward.rooms;
    const std::string name = element.text("room");
    const auto found = std::ranges::find_if(
        rooms, [&](const Room& room) { return folded(room.name) == folded(name) || room.label == name; });
    if (found == rooms.end()) element.refuse(fmt::format("this ward has no room {}", cited(name)));
    exercise_->room = RoomId(found - rooms.begin());
  }

  void read_piece(const XmlElement& element) {
    element.allow({"id", "file", "at", "turn"});
    auto& pieces = exercise_->pieces;
    if (pieces.size() == kMostPieces)
      element.refuse(fmt::format("the limit is {} pieces of equipment", kMostPieces));
    Piece piece{.id = element.text("id", std::filesystem::path(element.text("file")).stem().string()),
                .placement = placement_in(element)};
    if (std::ranges::count(pieces, piece.id, &Piece::id) > 0)
      element.refuse(
          fmt::format("there is already equipment {}; give this one another 'id'", cited(piece.id)));
    const Room& room = exercise_->ward.rooms[exercise_->room];
    if (!contains(room.outline, piece.placement.position)) {
      const Bounds bounds = bounds_of(room.outline);
      element.refuse(fmt::format("this is outside the room, which lies between {:g} {:g} and {:g} {:g}",
                                 bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y));
    }
    const std::string packed_name = packed_equipment(PieceId(pieces.size()));
    const Source source = keep(find_(element, packed_name), packed_name);
    piece.equipment = require(read_equipment_text(source.text, source.file));
    pieces.add(std::move(piece));
  }

  void read_start(const XmlElement& element) {
    element.allow({"at", "turn"});
    exercise_->start = placement_in(element);
    if (!exercise_->ward.room_at(exercise_->start.position)) element.refuse("this is outside the ward");
    for (const Piece& piece : exercise_->pieces)
      for (const Solid& solid : piece.equipment.solids)
        if (contains(footprint_of(solid, piece.placement), exercise_->start.position))
          element.refuse(fmt::format("the trainee would start inside {}", cited(piece.id)));
  }

  void read_order(const XmlElement& root) {
    if (const auto order = root.child("order")) {
      order->allow({}, {"step"});
      for (const XmlElement& step : order->children()) read_step(step);
    } else {
      for (const PieceId id : exercise_->pieces.ids())
        for (const Component& component : exercise_->pieces[id].equipment.components)
          place(root, id, component);
    }
    if (exercise_->components.empty()) root.refuse("there is no component to clean");
  }

  void read_step(const XmlElement& step) {
    step.allow({"equipment", "component"});
    const auto piece = std::ranges::find(exercise_->pieces, step.text("equipment"), &Piece::id);
    if (piece == exercise_->pieces.end())
      step.refuse(fmt::format("this scenario has no equipment {}", cited(step.text("equipment"))));
    const std::size_t before = exercise_->components.size();
    for (const Component& component : piece->equipment.components)
      if (step.text("component", component.id) == component.id)
        place(step, PieceId(piece - exercise_->pieces.begin()), component);
    if (exercise_->components.size() == before)
      step.refuse(fmt::format("{} has no component {}", cited(piece->id), cited(step.text("component", ""))));
  }

  void place(const XmlElement& element, PieceId piece, const Component& component) {
    auto& components = exercise_->components;
    if (components.size() == kMostComponents)
      element.refuse(fmt::format("the limit is {} components", kMostComponents));
    if (std::ranges::any_of(components, [&](const PlacedComponent& other) {
          return other.piece == piece && other.id == component.id;
        }))
      element.refuse(fmt::format("{} is in the order already", cited(component.id)));
    Mat4& matrix = components[components.add({component, piece})].surface.frame.matrix;
    matrix = exercise_->pieces[piece].placement.model_to_world() * matrix;
  }

  SourceFinder find_;
  std::shared_ptr<Exercise> exercise_ = std::make_shared<Exercise>();
};

}  // namespace

std::string Exercise::label_of(ComponentId id) const {
  return fmt::format("{}: {}", pieces[components[id].piece].equipment.name, components[id].name);
}

Result<std::shared_ptr<const Exercise>> unpack_exercise(std::string_view bytes, const std::string& file) {
  return attempt([&]() -> std::shared_ptr<const Exercise> {
    const auto inside = [&](std::string_view name) {
      return Source{fmt::format("{}/{}", file, name), to_utf8(require(unpack_file(bytes, file, name)))};
    };
    const Source source = inside(kPackedTerms);
    const XmlFile terms(source.text, source.file, "terms", 1);
    terms.root().allow({"version", "title", "mode", "pass-mark", "time-limit"});
    const std::shared_ptr<Exercise> exercise =
        ExerciseReader([&](const XmlElement&, const std::string& name) {
          return inside(name);
        }).read(inside(kPackedScenario), file);
    exercise->title = terms.root().text("title");
    read_terms(terms.root(), *exercise);
    return exercise;
  });
}

Result<std::shared_ptr<const Exercise>> read_exercise(const std::filesystem::path& path) {
  return attempt([&]() -> std::shared_ptr<const Exercise> {
    std::string bytes = require(read_file(path));
    if (is_zip(bytes)) return require(unpack_exercise(bytes, path.string()));
    return ExerciseReader(source_on_disk).read({path.string(), to_utf8(std::move(bytes))}, path);
  });
}

std::filesystem::path default_exercise() { return shipped_path("scenarios/cleaning/isolation-room.xml"); }

Ward ward_with_equipment(const Exercise& exercise) {
  Ward ward = exercise.ward;
  for (const Piece& piece : exercise.pieces)
    ward.fixtures.add({ward.kinds.add({piece.id, piece.equipment.solids}), piece.placement, exercise.room});
  return ward;
}

}  // namespace wardsim::cleaning
