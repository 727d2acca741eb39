// Takes the entities that dxflib finds, and flattens them into strokes.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <dl_creationadapter.h>

#include "model/import/drawing.h"

namespace wardsim::importing {

class DxfEntities : public DL_CreationAdapter {
 public:
  explicit DxfEntities(std::string file) : file_(std::move(file)) {}

  /// The line at which the next entity starts.
  void set_line(int line) { line_ = line; }
  /// With every block copied to where it is inserted.
  std::vector<Stroke> strokes() const;

  void addBlock(const DL_BlockData& data) override;
  void endBlock() override { current_ = &model_; }
  void addInsert(const DL_InsertData& data) override;
  void addPoint(const DL_PointData& data) override;
  void addLine(const DL_LineData& data) override;
  void addArc(const DL_ArcData& data) override;
  void addCircle(const DL_CircleData& data) override;
  void addPolyline(const DL_PolylineData& data) override;
  void addVertex(const DL_VertexData& data) override;
  void addText(const DL_TextData& data) override;
  void addAttribute(const DL_AttributeData& data) override;
  void addMTextChunk(const std::string& text) override { chunks_ += text; }
  using DL_CreationAdapter::addMTextChunk;
  void addMText(const DL_MTextData& data) override;

 private:
  struct Entity {
    Stroke stroke;
    std::vector<double> bulges;  ///< Of a polyline, from each point to the next.
    bool mirrored = false;       ///< It is drawn as seen from below.
  };
  struct Insertion {
    Entity entity;
    DL_InsertData data;
  };
  struct Block {
    glm::dvec2 base{0};
    std::vector<Entity> entities;
    std::vector<Insertion> insertions;
  };

  Entity entity_of(std::vector<glm::dvec2> points, bool has_own_plane);
  /// `budget` is how many points and insertions may still be made.
  std::vector<Stroke> flattened(const Block& block, int depth, std::size_t& budget) const;
  void spend(std::size_t count, std::size_t& budget) const;

  std::string file_;
  int line_ = 0;
  Block model_;
  std::map<std::string, Block> blocks_;  ///< By folded name.
  Block* current_ = &model_;
  bool in_polyline_ = false;
  std::string chunks_;
};

}  // namespace wardsim::importing
