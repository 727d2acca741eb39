#include "model/props/prop_model.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>
#include <map>
#include <span>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "base/text.h"
#include "model/props/prop_files.h"

namespace wardsim {
namespace {

constexpr float kLargestPropM = 20;
constexpr float kSmallestPropM = 0.02f;

/// Gives Assimp no files but those of a PropFiles.
class PropFileSystem : public Assimp::DefaultIOSystem {
 public:
  explicit PropFileSystem(PropFiles& files) : files_(&files) {}

  bool Exists(const char* path) const override { return files_->find(path).has_value(); }
  Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
    const std::optional<std::filesystem::path> found = files_->find(path);
    if (!found) return nullptr;
    const std::string& bytes = contents_.emplace_back(files_->read(*found));
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }

 private:
  PropFiles* files_;
  std::deque<std::string> contents_;
};

class SceneFlattener {
 public:
  SceneFlattener(const aiScene& scene, const std::filesystem::path& path, const PropRequest& request,
                 PropFiles& files)
      : scene_(&scene), path_(&path), request_(&request), files_(&files) {}

  std::vector<PropSurface> flatten() && {
    std::vector<std::pair<const aiNode*, aiMatrix4x4>> open{
        {scene_->mRootNode, scene_->mRootNode->mTransformation}};
    while (!open.empty()) {
      const auto [node, frame] = open.back();
      open.pop_back();
      for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
        add_mesh(*scene_->mMeshes[mesh], frame);
      for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
        open.emplace_back(child, frame * child->mTransformation);
    }
    std::vector<PropSurface> all;
    all.reserve(surfaces_.size());
    for (auto& [texture, surface] : surfaces_) all.push_back(std::move(surface));
    return all;
  }

 private:
  [[noreturn]] void refuse(std::string message) const {
    throw Refusal({request_->file, 0, std::move(message)});
  }

  PropTexture texture_named(std::string name) const {
    if (const aiTexture* inside = scene_->GetEmbeddedTexture(name.c_str()))
      return decode_texture(
          {reinterpret_cast<const char*>(inside->pcData), inside->mHeight == 0 ? inside->mWidth : 0},
          request_->file);
    // Modelling programs often save the path on their own machine.
    std::ranges::replace(name, '\\', '/');
    for (const std::filesystem::path& relative :
         {std::filesystem::path(name), std::filesystem::path(name).filename()})
      if (const auto found = files_->find((path_->parent_path() / relative).string()))
        return decode_texture(files_->read(*found), name);
    refuse(fmt::format(R"(its texture {} is not there; put it beside the model, or say textures="false")",
                       cited(name)));
  }

  PropSurface& surface_for(const std::string& texture) {
    const auto [entry, is_new] = surfaces_.try_emplace(texture);
    if (surfaces_.size() - surfaces_.count("") > kMostPropTextures)
      refuse(fmt::format("a model may have {} textures", kMostPropTextures));
    if (is_new && !texture.empty()) entry->second.texture = texture_named(texture);
    return entry->second;
  }

  /// glTF's colours are linear, and the older formats' are as they look.
  Vec3 linear(const aiColor4D& colour) const {
    const Vec3 rgb = glm::clamp(Vec3(colour.r, colour.g, colour.b), 0.f, 1.f);
    return folded(path_->extension().string()).starts_with(".gl") ? rgb : glm::pow(rgb, Vec3(2.2f));
  }

  Vec3 upright(const aiVector3D& v) const {
    return request_->z_is_up ? Vec3(v.x, v.z, -v.y) : Vec3(v.x, v.y, v.z);
  }

  void add_mesh(const aiMesh& mesh, const aiMatrix4x4& frame) {
    if (mesh.mNumFaces == 0 || mesh.mFaces[0].mNumIndices != 3 || !mesh.HasNormals()) return;
    triangles_ += mesh.mNumFaces;
    if (triangles_ > kMostPropTriangles)
      refuse(fmt::format("a model may have {} triangles; simplify it", kMostPropTriangles));
    const aiMaterial& material = *scene_->mMaterials[mesh.mMaterialIndex];
    aiString texture;
    if (request_->textured && mesh.HasTextureCoords(0))
      material.GetTexture(aiTextureType_DIFFUSE, 0, &texture);
    aiColor4D colour(0.8f);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    const Vec3 albedo = linear(colour);

    PropSurface& surface = surface_for(texture.C_Str());
    const auto first = static_cast<std::uint32_t>(surface.vertices.size());
    const aiMatrix3x3 turn = aiMatrix3x3(frame).Inverse().Transpose();
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
      PropVertex vertex{upright(frame * mesh.mVertices[i]), glm::normalize(upright(turn * mesh.mNormals[i])),
                        albedo};
      if (!std::isfinite(glm::length(vertex.position))) refuse("it has a corner that is not a number");
      if (!std::isfinite(glm::length(vertex.normal))) vertex.normal = {0, 1, 0};
      if (mesh.HasVertexColors(0)) vertex.albedo *= linear(mesh.mColors[0][i]);
      if (texture.length > 0) vertex.uv = {mesh.mTextureCoords[0][i].x, 1 - mesh.mTextureCoords[0][i].y};
      surface.vertices.push_back(vertex);
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
      for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
        surface.indices.push_back(first + index);
  }

  const aiScene* scene_;
  const std::filesystem::path* path_;
  const PropRequest* request_;
  PropFiles* files_;
  std::map<std::string, PropSurface> surfaces_;  ///< By texture.
  std::size_t triangles_ = 0;
};

void stand_on_origin(PropModel& model, const PropRequest& request) {
  Vec3 low(std::numeric_limits<float>::max());
  Vec3 high = -low;
  for (const PropSurface& surface : model.surfaces)
    for (const PropVertex& vertex : surface.vertices) {
      low = glm::min(low, vertex.position);
      high = glm::max(high, vertex.position);
    }
  const float scale = request.height_m ? *request.height_m / std::max(high.y - low.y, 1e-9f) : request.scale;
  const Vec3 size = (high - low) * scale;
  const float longest_m = std::max({size.x, size.y, size.z});
  if (longest_m < kSmallestPropM || longest_m > kLargestPropM)
    throw Refusal(
        {request.file, 0,
         fmt::format("it is {:.3g} m wide, {:.3g} m high and {:.3g} m deep, and a prop is from {} to {} m; "
                     "give its height in metres with 'height'",
                     size.x, size.y, size.z, kSmallestPropM, kLargestPropM)});
  model.low = {-size.x / 2, request.lift_m, -size.z / 2};
  model.high = model.low + size;
  for (PropSurface& surface : model.surfaces)
    for (PropVertex& vertex : surface.vertices) vertex.position = model.low + (vertex.position - low) * scale;
}

}  // namespace

Result<PropModel> read_prop_model(const std::filesystem::path& folder, const PropRequest& request) {
  return attempt([&] {
    PropFiles files(folder);
    const std::optional<std::filesystem::path> path = files.find(request.file);
    if (!path || std::filesystem::path(request.file).is_absolute())
      throw Refusal(
          {request.file, 0, "there is no such file in the ward's folder or below; give the path from there"});
    if (!is_listed(folded(path->extension().string()), ".gltf .glb .obj .ase"))
      throw Refusal({request.file, 0, "a model must be a .gltf, .glb, .obj or .ase file"});

    Assimp::Importer importer;
    importer.SetIOHandler(new PropFileSystem(files));  // The importer owns it.
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 50);
    const aiScene* scene = importer.ReadFile(
        path->string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                            aiProcess_GenSmoothNormals | aiProcess_JoinIdenticalVertices);
    if (!scene || !scene->mRootNode)
      throw Refusal({request.file, 0, fmt::format("it cannot be read: {}", importer.GetErrorString())});
    PropModel model{SceneFlattener(*scene, *path, request, files).flatten()};
    if (model.surfaces.empty() || (scene->mFlags & AI_SCENE_FLAGS_INCOMPLETE) != 0)
      throw Refusal({request.file, 0, "it has no triangles"});
    stand_on_origin(model, request);
    model.files = files.used();
    return model;
  });
}

}  // namespace wardsim
