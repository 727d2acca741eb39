#include "view/window/multi_draw.h"

#include <utility>

#include <GL/gl.h>

namespace wardsim {
namespace {

GLint gl_integer(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

/// Binds a buffer as the array buffer, for as long as it lives.
class BoundBuffer {
 public:
  explicit BoundBuffer(GLuint buffer) { glBindBuffer(GL_ARRAY_BUFFER, buffer); }
  BoundBuffer(const BoundBuffer&) = delete;
  BoundBuffer& operator=(const BoundBuffer&) = delete;
  ~BoundBuffer() { glBindBuffer(GL_ARRAY_BUFFER, before_); }

 private:
  GLint before_ = gl_integer(GL_ARRAY_BUFFER_BINDING);
};

class BoundArray {
 public:
  explicit BoundArray(GLuint array) { glBindVertexArray(array); }
  BoundArray(const BoundArray&) = delete;
  BoundArray& operator=(const BoundArray&) = delete;
  ~BoundArray() { glBindVertexArray(before_); }

 private:
  GLint before_ = gl_integer(GL_VERTEX_ARRAY_BINDING);
};

/// OpenGL takes an offset into a buffer as a pointer.
const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void point_at(const VertexStream& stream, std::size_t first, GLuint divisor) {
  using enum VertexAttribute::Format;
  const BoundBuffer bound(stream.buffer->name());
  for (const auto& [location, format, offset] : stream.attributes) {
    const GLenum type = format <= Float4 ? GL_FLOAT : format == UnitShorts ? GL_SHORT : GL_UNSIGNED_BYTE;
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, format == Float3 ? 3 : 4, type, format >= UnitBytes ? GL_TRUE : GL_FALSE,
                          static_cast<GLsizei>(stream.stride), buffer_offset(first * stream.stride + offset));
    glVertexAttribDivisor(location, divisor);
  }
}

}  // namespace

GlBuffer::GlBuffer() {
  glGenBuffers(1, &name_);
  reserve(0);
}

GlBuffer::~GlBuffer() { glDeleteBuffers(1, &name_); }

void GlBuffer::reserve(std::size_t bytes) const {
  const BoundBuffer bound(name_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STATIC_DRAW);
}

void GlBuffer::write(std::size_t offset, std::span<const std::byte> bytes) const {
  const BoundBuffer bound(name_);
  glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
}

void GlBuffer::stream(std::span<const std::byte> bytes) const {
  const BoundBuffer bound(name_);
  glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STREAM_DRAW);
}

TexelBuffer::TexelBuffer() { glGenTextures(1, &texture_); }

TexelBuffer::~TexelBuffer() { glDeleteTextures(1, &texture_); }

void TexelBuffer::bind() const {
  const GLint unit = gl_integer(GL_ACTIVE_TEXTURE);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_BUFFER, texture_);
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_.name());
  glActiveTexture(unit);
}

MultiDraw::MultiDraw(std::span<const VertexStream> vertices, const GlBuffer& indices, VertexStream instances)
    : instances_(std::move(instances)),
      indirect_(std::pair(gl_integer(GL_MAJOR_VERSION), gl_integer(GL_MINOR_VERSION)) >= std::pair(4, 3)) {
  glGenVertexArrays(1, &array_);
  const BoundArray bound(array_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.name());
  for (const VertexStream& stream : vertices) point_at(stream, 0, 0);
  point_at(instances_, 0, 1);
}

MultiDraw::~MultiDraw() { glDeleteVertexArrays(1, &array_); }

std::size_t MultiDraw::draw(std::span<const DrawCommand> commands) const {
  const BoundArray bound(array_);
  if (indirect_) {
    commands_.stream(std::as_bytes(commands));
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands_.name());
    glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_SHORT, nullptr,
                                static_cast<GLsizei>(commands.size()), 0);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, 0);
    return 1;
  }
  for (const DrawCommand& command : commands) {
    point_at(instances_, command.first_instance, 1);
    glDrawElementsInstancedBaseVertex(GL_TRIANGLES, command.index_count, GL_UNSIGNED_SHORT,
                                      buffer_offset(command.first_index * sizeof(std::uint16_t)),
                                      command.instance_count, command.first_vertex);
  }
  return commands.size();
}

}  // namespace wardsim
