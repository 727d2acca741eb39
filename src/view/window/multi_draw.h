// Any number of copies of any number of meshes in one draw call, which Ogre has no way to ask for. These
// speak to OpenGL directly, and leave its bindings as Ogre believes them to be.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace wardsim {

class GlBuffer {
 public:
  GlBuffer();
  GlBuffer(const GlBuffer&) = delete;
  GlBuffer& operator=(const GlBuffer&) = delete;
  ~GlBuffer();

  /// Makes room for what write() will put there, to stay.
  void reserve(std::size_t bytes) const;
  void write(std::size_t offset, std::span<const std::byte> bytes) const;
  /// New contents for one frame.
  void stream(std::span<const std::byte> bytes) const;
  unsigned name() const { return name_; }

 private:
  unsigned name_ = 0;
};

/// Four floats a texel, for the samplerBuffer on texture unit 0.
class TexelBuffer {
 public:
  TexelBuffer();
  TexelBuffer(const TexelBuffer&) = delete;
  TexelBuffer& operator=(const TexelBuffer&) = delete;
  ~TexelBuffer();

  void stream(std::span<const std::byte> texels) const { buffer_.stream(texels); }
  void bind() const;

 private:
  GlBuffer buffer_;
  unsigned texture_ = 0;
};

struct VertexAttribute {
  enum class Format { Float3, Float4, Bytes, UnitBytes, UnitShorts };

  unsigned location = 0;
  Format format = Format::Float4;
  std::size_t offset = 0;
};

struct VertexStream {
  const GlBuffer* buffer = nullptr;
  std::size_t stride = 0;
  std::vector<VertexAttribute> attributes;
};

/// Laid out as OpenGL reads it.
struct DrawCommand {
  std::uint32_t index_count = 0;
  std::uint32_t instance_count = 0;
  std::uint32_t first_index = 0;
  std::uint32_t first_vertex = 0;
  std::uint32_t first_instance = 0;
};

class MultiDraw {
 public:
  /// The buffers must outlive it. Indices have 16 bits.
  MultiDraw(std::span<const VertexStream> vertices, const GlBuffer& indices, VertexStream instances);
  MultiDraw(const MultiDraw&) = delete;
  MultiDraw& operator=(const MultiDraw&) = delete;
  ~MultiDraw();

  /// Draws triangles with the shaders that are bound. Returns the calls that it took: one, or without
  /// OpenGL 4.3 one for each command.
  std::size_t draw(std::span<const DrawCommand> commands) const;

 private:
  VertexStream instances_;
  GlBuffer commands_;
  unsigned array_ = 0;
  bool indirect_ = false;
};

}  // namespace wardsim
