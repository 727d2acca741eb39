#include <array>

#include <fmt/core.h>

#include "model/floor/walls.h"
#include "model/props/prop_model.h"
#include "model/ward/ward.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

// Each model is one triangle: 2 wide, 1 high and 0.5 deep, away from its own origin.
constexpr std::string_view kObjModel =
    "mtllib paint.mtl\nusemtl red\nv 10 5 0\nv 12 5 0.5\nv 10 6 0\nvt 0 0\nf 1/1 2/1 3/1\n";

constexpr std::string_view kGltfModel =
    R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
  "nodes": [{"mesh": 0, "scale": [2, 2, 2], "translation": [3, 3, 3]}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
  "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
  "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "shape.bin", "byteLength": 36}]})";
constexpr std::array<float, 9> kGltfCorners{0, 0, 0, 1, 0, 0.25, 0, 0.5, 0};

/// Z is up in this format.
constexpr std::string_view kAseModel = R"(*3DSMAX_ASCIIEXPORT 200
*MATERIAL_LIST {
*MATERIAL_COUNT 1
*MATERIAL 0 {
*MATERIAL_NAME "red"
*MATERIAL_DIFFUSE 1.0 0.0 0.0
}
}
*GEOMOBJECT {
*NODE_NAME "shape"
*MESH {
*MESH_NUMVERTEX 3
*MESH_NUMFACES 1
*MESH_VERTEX_LIST {
*MESH_VERTEX 0 0.0 0.0 0.0
*MESH_VERTEX 1 2.0 0.5 0.0
*MESH_VERTEX 2 0.0 0.0 1.0
}
*MESH_FACE_LIST {
*MESH_FACE 0: A: 0 B: 1 C: 2 AB: 1 BC: 1 CA: 1 *MESH_SMOOTHING 1 *MESH_MTLID 0
}
}
*MATERIAL_REF 0
}
)";

struct WardWithProps {
  WardWithProps() {
    scratch.write("ward/models/shape.obj", kObjModel);
    scratch.write("ward/models/paint.mtl", "newmtl red\nKd 1 0 0\n");
    scratch.write("ward/models/shape.gltf", kGltfModel);
    scratch.write("ward/models/shape.bin",
                  {reinterpret_cast<const char*>(kGltfCorners.data()), sizeof kGltfCorners});
    scratch.write("ward/models/shape.ASE", kAseModel);
  }

  static std::string text_with(std::string_view attributes) {
    return fmt::format(R"(<ward version="1"><area name="Hall" outline="0 0, 9 0, 9 9, 0 9">
      <prop at="5 5" turn="90" {}/></area><entrance at="1 1"/></ward>)",
                       attributes);
  }
  Result<Ward> read(std::string_view attributes) const {
    return read_ward(scratch.write("ward/ward.xml", text_with(attributes)));
  }

  Scratch scratch;
};

const PropModel& model_of(const Ward& ward) { return *ward.kinds[ward.fixtures[FixtureId(0)].kind].model; }

}  // namespace

TEST_CASE(
    "a prop of each format stands where it is put, in its colour, blocks walking, and lists its files") {
  const auto [file, companion] = GENERATE(table<std::string, std::string>(
      {{"shape.obj", "paint.mtl"}, {"shape.gltf", "shape.bin"}, {"shape.ASE", ""}}));
  CAPTURE(file);
  const WardWithProps folder;
  const Ward ward = require(folder.read(fmt::format("file='models/{}'", file)));
  const PropModel& model = model_of(ward);
  CHECK(glm::distance(model.low, Vec3(-1, 0, -0.25)) < 1e-4f);
  CHECK(glm::distance(model.high, Vec3(1, 1, 0.25)) < 1e-4f);
  CHECK(model.surfaces.at(0).vertices.at(0).albedo == Vec3(1, 0, 0));

  const Walls walls(ward.floor);
  CHECK_FALSE(walls.on_floor({5.9, 5.2}));
  CHECK(walls.on_floor({5.9, 5.3}));
  std::vector<std::filesystem::path> files{folder.scratch.path("ward/models/" + file)};
  if (!companion.empty()) files.push_back(folder.scratch.path("ward/models/" + companion));
  CHECK_THAT(ward.files, Catch::UnorderedEquals(files));
}

TEST_CASE(
    "a prop can be sized, lifted, stood up and walked over, and is left out of a ward that has no folder") {
  const WardWithProps folder;
  const Ward ward =
      require(folder.read("file='models\\shape.obj' up='z' height='0.25' lift='2' solid='false'"));
  CHECK(glm::distance(model_of(ward).high, Vec3(0.5, 2.25, 0.25)) < 1e-4f);
  CHECK(Walls(ward.floor).on_floor({5, 5}));
  CHECK(
      require(read_ward_text(WardWithProps::text_with("file='models/shape.obj'"), "text")).fixtures.empty());
}

TEST_CASE("a texture is found beside its model, wherever it was when the model was saved") {
  using namespace std::string_view_literals;
  constexpr std::string_view kGreenPixel =
      "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x01\x00\x00\x00\x01"
      "\x08\x02\x00\x00\x00\x90\x77\x53\xde\x00\x00\x00\x0c\x49\x44\x41\x54\x78\x9c\x63\x60\xf8\xcf\x00"
      "\x00\x02\x02\x01\x00\x7b\x09\x81\x78\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"sv;
  const WardWithProps folder;
  folder.scratch.write("ward/models/paint.mtl", "newmtl red\nKd 1 1 1\nmap_Kd C:\\Users\\me\\leaf.png\n");
  CHECK_THAT(folder.read("file='models/shape.obj'").error().message,
             Catch::Contains("leaf.png\" is not there"));
  CHECK(folder.read("file='models/shape.obj' textures='false'"));
  folder.scratch.write("ward/models/leaf.png", kGreenPixel);
  const Ward ward = require(folder.read("file='models/shape.obj'"));
  CHECK(model_of(ward).surfaces.at(0).texture.rgba == std::vector<std::uint8_t>{0, 255, 0, 255});
  CHECK(ward.files.size() == 3);
}

TEST_CASE("a prop that cannot be used is refused at its line, with the remedy") {
  const auto [attributes, cause] = GENERATE(table<std::string, std::string>({
      {"file='models/none.obj'", "no such file"},
      {"file='../outside.obj'", "in the ward's folder"},
      {"file='models/paint.mtl'", ".gltf, .glb, .obj or .ase"},
      {"file='broken.glb'", "cannot be read"},
      {"file='lines.obj'", "no triangles"},
      {"file='many.obj'", "200000 triangles"},
      {"file='models/shape.obj' scale='100'", "200 m wide, 100 m high"},
      {"file='models/shape.obj' scale='3'", "the ceiling is at 2.7"},
      {"file='models/shape.obj' scale='1' height='1'", "not both"},
  }));
  CAPTURE(attributes);
  const WardWithProps folder;
  folder.scratch.write("outside.obj", kObjModel);
  folder.scratch.write("ward/broken.glb", "glTF, and then nothing of the kind");
  folder.scratch.write("ward/lines.obj", "v 0 0 0\nv 1 1 1\nl 1 2\n");
  if (attributes == "file='many.obj'") {
    std::string many = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 0 1\n";
    for (std::size_t i = 0; i <= kMostPropTriangles; ++i) many += "f 1//1 2//1 3//1\n";
    folder.scratch.write("ward/many.obj", many);
  }
  const Result<Ward> ward = folder.read(attributes);
  REQUIRE_FALSE(ward);
  CHECK_THAT(ward.error().message, Catch::Contains(cause));
  CHECK(ward.error().line == 2);
}

}  // namespace wardsim
