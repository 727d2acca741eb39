#include "view/window/window.h"

#include <cstdio>
#include <utility>

#include <GL/gl.h>
#include <OgreHardwarePixelBuffer.h>
#include <OgreLogManager.h>
#include <OgreRenderSystem.h>
#include <OgreRenderTexture.h>
#include <OgreRenderWindow.h>
#include <OgreRoot.h>
#include <OgreTextureManager.h>
#include <OgreViewport.h>
#include <backends/imgui_impl_opengl3.h>
#include <fmt/core.h>
#include <imgui.h>

namespace wardsim {

/// Passes on Ogre's errors, such as a shader's, and drops its chatter.
class ErrorLog : public Ogre::LogListener {
 public:
  ErrorLog() { manager_.createLog("", true, false, true)->addListener(this); }

  void messageLogged(const Ogre::String& message, Ogre::LogMessageLevel level, bool /*mask_debug*/,
                     const Ogre::String& /*log_name*/, bool& /*skip*/) override {
    if (level == Ogre::LML_CRITICAL) fmt::print(stderr, "graphics: {}\n", message);
  }

 private:
  Ogre::LogManager manager_;
};

/// A texture to draw the scene into.
class Offscreen {
 public:
  Offscreen(const std::string& name, PixelSize size, int msaa_samples)
      : size_(size),
        msaa_samples_(msaa_samples),
        texture_(Ogre::TextureManager::getSingleton().createManual(
            name, Ogre::RGN_INTERNAL, Ogre::TEX_TYPE_2D, size.width, size.height, 0, Ogre::PF_BYTE_RGBA,
            Ogre::TU_RENDERTARGET, nullptr, false, msaa_samples)) {
    target().setAutoUpdated(false);
  }
  Offscreen(const Offscreen&) = delete;
  Offscreen& operator=(const Offscreen&) = delete;
  ~Offscreen() { Ogre::TextureManager::getSingleton().remove(texture_); }

  bool is(PixelSize size, int msaa_samples) const { return size == size_ && msaa_samples == msaa_samples_; }
  Ogre::RenderTarget& target() const { return *texture_->getBuffer()->getRenderTarget(); }

 private:
  PixelSize size_;
  int msaa_samples_;
  Ogre::TexturePtr texture_;
};

namespace {

DrawCounts draw_into(Ogre::RenderTarget& target, Ogre::Camera& camera, std::span<const Bounds> covered) {
  Ogre::Viewport& whole = *target.addViewport(&camera);
  whole.setClearEveryFrame(false);
  whole.clear(Ogre::FBT_COLOUR | Ogre::FBT_DEPTH | Ogre::FBT_STENCIL, Ogre::ColourValue(0.93f, 0.95f, 0.95f));
  for (const Bounds& part : covered) {
    // At the nearest depth, so that every fragment there fails its test before it is shaded.
    const Vec2 size = part.high - part.low;
    target.addViewport(nullptr, 1, part.low.x, part.low.y, size.x, size.y)
        ->clear(Ogre::FBT_DEPTH, Ogre::ColourValue::Black, 0);
    target.removeViewport(1);
  }
  target.update(false);
  // The viewport goes at once, so that no target ever points at the camera of a scene that has gone.
  target.removeAllViewports();
  return {target.getStatistics().triangleCount, target.getStatistics().batchCount};
}

QualityGovernor governor_for(std::optional<QualityLevel> chosen, Renderer renderer) {
  return {chosen.value_or(best_quality_for(renderer)), chosen.value_or(QualityLevel::Low)};
}

/// Makes the window OpenGL's target, by way of Ogre so that what it remembers of OpenGL's state stays true.
void aim_at(Ogre::RenderWindow& window) {
  Ogre::RenderSystem& system = *Ogre::Root::getSingleton().getRenderSystem();
  system._setViewport(window.addViewport(nullptr));
  system._setViewport(nullptr);
  window.removeAllViewports();
}

}  // namespace

struct Window::Engine {
  Engine(const Desktop& desktop, bool vsync) : root("", "", ""), size(desktop.size()) {
    root.loadPlugin(WARDSIM_OGRE_PLUGIN_DIR "/RenderSystem_GL3Plus");
    root.setRenderSystem(root.getAvailableRenderers().at(0));
    root.initialise(false);
    // As a child of SDL's window: Ogre's other way to share one dies on a resize.
    const Ogre::NameValuePairList options{
        {"parentWindowHandle", desktop.native_handle()},
        {"vsync", vsync && desktop.renderer() == Renderer::Gpu ? "true" : "false"}};
    window = root.createRenderWindow("wardsim", size.width, size.height, false, &options);
    window->setAutoUpdated(false);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplOpenGL3_Init("#version 330 core");
  }
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
  }

  ErrorLog log;
  Ogre::Root root;
  PixelSize size;
  Ogre::RenderWindow* window = nullptr;
  std::optional<Offscreen> film;  ///< For a scene that has fewer pixels than the window, or MSAA.
};

void SceneManagerDeleter::operator()(Ogre::SceneManager* manager) const {
  Ogre::Root::getSingleton().destroySceneManager(manager);
}

Window::Window(const WindowOptions& options)
    : desktop_(options.size, options.visible),
      pinned_quality_(options.quality),
      governor_(governor_for(options.quality, desktop_.renderer())),
      engine_(std::make_unique<Engine>(desktop_, options.vsync)) {}

Window::~Window() = default;

void Window::set_quality(std::optional<QualityLevel> quality) {
  if (std::exchange(pinned_quality_, quality) != quality)
    governor_ = governor_for(quality, desktop_.renderer());
}

std::string Window::driver() {
  const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
  return fmt::format("{}, OpenGL {}", text(GL_RENDERER), text(GL_VERSION));
}

PixelSize Window::size() const { return engine_->size; }

SceneManagerPtr Window::make_scene_manager() { return SceneManagerPtr(engine_->root.createSceneManager()); }

const Input& Window::begin_frame() {
  const Input& input = desktop_.poll();
  if (const PixelSize now = desktop_.size(); now != engine_->size) {
    engine_->size = now;
    engine_->window->resize(now.width, now.height);
    engine_->window->windowMovedOrResized();
  }
  engine_->root.renderOneFrame();
  return input;
}

void Window::begin_interface(const Input& input, float dt_s) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = ImVec2(engine_->size.width, engine_->size.height);
  io.DeltaTime = std::max(dt_s, 1e-4f);
  const bool pointing = !desktop_.mouse_captured();
  io.MousePos = pointing ? ImVec2(input.pointer_px.x, input.pointer_px.y) : ImVec2(-FLT_MAX, -FLT_MAX);
  io.MouseDown[0] = pointing && input.button_down;
  io.MouseWheel = input.wheel;
  ImGui_ImplOpenGL3_NewFrame();
  if (!io.Fonts->TexID) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui::NewFrame();
}

DrawCounts Window::draw_scene(Ogre::Camera& camera, PixelSize pixels, std::span<const Bounds> covered) {
  const int samples = msaa_samples(quality());
  if (pixels == engine_->size && samples == 0) return draw_into(*engine_->window, camera, covered);
  std::optional<Offscreen>& film = engine_->film;
  if (!film || !film->is(pixels, samples)) film.emplace("scene", pixels, samples);
  const DrawCounts counts = draw_into(film->target(), camera, covered);
  film->target().swapBuffers();  // Resolves MSAA.

  aim_at(*engine_->window);
  GLuint framebuffer = 0;
  film->target().getCustomAttribute("GL_FBOID", &framebuffer);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  // Ogre draws into textures upside down.
  glBlitFramebuffer(0, pixels.height, pixels.width, 0, 0, 0, engine_->size.width, engine_->size.height,
                    GL_COLOR_BUFFER_BIT, GL_LINEAR);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  return counts;
}

void Window::present() {
  aim_at(*engine_->window);
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  engine_->window->swapBuffers();
}

void Window::finish() { glFinish(); }

Picture Window::photograph(Ogre::Camera& camera, PixelSize pixels) {
  engine_->root.renderOneFrame();
  const Offscreen film("photograph", pixels, msaa_samples(quality()));
  draw_into(film.target(), camera, {});
  film.target().swapBuffers();  // Resolves MSAA.
  Picture picture(pixels);
  const Ogre::PixelBox box(pixels.width, pixels.height, 1, Ogre::PF_BYTE_RGB, picture.rgb.data());
  film.target().copyContentsToMemory(box, box);
  return picture;
}

}  // namespace wardsim
