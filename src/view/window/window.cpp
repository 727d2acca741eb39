#include "view/window/window.h"

#include <cmath>
#include <cstdio>
#include <utility>

#include <GL/gl.h>
#include <OgreLogManager.h>
#include <OgreRenderSystem.h>
#include <OgreRenderWindow.h>
#include <OgreRoot.h>
#include <OgreViewport.h>
#include <SDL_mouse.h>
#include <backends/imgui_impl_opengl3.h>
#include <fmt/core.h>
#include <imgui.h>

#include "view/window/anaglyph.h"
#include "view/window/film.h"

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

namespace {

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

/// An anaglyph is mixed from two whole pictures.
PixelSize film_size(PixelSize pixels, StereoMode stereo) {
  return {stereo == StereoMode::Anaglyph ? 2 * pixels.width : pixels.width, pixels.height};
}

/// The desktop's own would show to one eye alone.
void draw_stereo_pointer(float size_px) {
  const ImVec2 tip = ImGui::GetIO().MousePos;
  if (tip.x < 0) return;
  const auto at = [&](float x, float y) { return ImVec2(tip.x + x * size_px, tip.y + y * size_px); };
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddTriangleFilled(tip, at(0.7f, 0.7f), at(0, 1), IM_COL32_WHITE);
  list.AddTriangle(tip, at(0.7f, 0.7f), at(0, 1), IM_COL32_BLACK, 2);
}

/// Once in each half of the window.
void draw_interface_twice(ImDrawData& data) {
  const float width = data.DisplaySize.x;
  data.DisplaySize.x = 2 * width;
  data.FramebufferScale.x = 0.5f;
  for (const float left : {0.f, -width}) {
    data.DisplayPos.x = left;
    ImGui_ImplOpenGL3_RenderDrawData(&data);
  }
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

  /// Clears what this frame's scenes are drawn into.
  void begin_scenes(PixelSize pixels, int samples, StereoMode stereo) {
    pixels = film_size(pixels, stereo);
    if (pixels == size && samples == 0 && stereo != StereoMode::Anaglyph)
      film.reset();
    else if (!film || !film->is(pixels, samples))
      film.emplace("scene", pixels, samples);
    scene_target = film ? &film->target() : window;
    clear_target(*scene_target);
  }

  void mix_anaglyph(const Film& pair, Ogre::RenderTarget& target) {
    if (!anaglyph) anaglyph.emplace(SceneManagerPtr(root.createSceneManager()));
    anaglyph->mix(pair, target);
  }

  /// Brings them to the window, and leaves that as OpenGL's target.
  void end_scenes(StereoMode stereo) {
    // After a swap, a card leaves anything at all in the window.
    if (scene_target == nullptr) clear_target(*window);
    const bool is_on_film = std::exchange(scene_target, nullptr) != nullptr && film;
    if (is_on_film) film->develop();
    if (is_on_film && stereo == StereoMode::Anaglyph) mix_anaglyph(*film, *window);
    aim_at(*window);
    if (is_on_film && stereo != StereoMode::Anaglyph) film->stretch_to(size);
  }

  ErrorLog log;
  Ogre::Root root;
  PixelSize size;
  Ogre::RenderWindow* window = nullptr;
  std::optional<Film> film;  ///< For fewer pixels than the window has, for MSAA, or for an anaglyph.
  Ogre::RenderTarget* scene_target = nullptr;  ///< From a frame's first scene until it is presented.
  std::optional<AnaglyphMixer> anaglyph;
};

void SceneManagerDeleter::operator()(Ogre::SceneManager* manager) const {
  Ogre::Root::getSingleton().destroySceneManager(manager);
}

Window::Window(const WindowOptions& options)
    : desktop_(options.size, options.visible),
      pinned_quality_(options.quality),
      governor_(governor_for(options.quality, desktop_.renderer())),
      engine_(std::make_unique<Engine>(desktop_, options.vsync)) {
  set_stereo(options.stereo);
}

Window::~Window() = default;

void Window::set_quality(std::optional<QualityLevel> quality) {
  if (std::exchange(pinned_quality_, quality) != quality)
    governor_ = governor_for(quality, desktop_.renderer());
}

void Window::set_stereo(StereoMode stereo) {
  if (std::exchange(stereo_, stereo) != stereo) SDL_ShowCursor(stereo == StereoMode::SideBySide ? 0 : 1);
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
  drawn_ = {};
  return input;
}

void Window::note_frame(float work_s) {
  // With vsync, the swap of a hidden window waits a second, which is no work.
  if (work_s < 0.9f || desktop_.renderer() == Renderer::Software) governor_.note_frame(size(), work_s);
}

void Window::begin_interface(const Input& input, float dt_s) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = ImVec2(engine_->size.width, engine_->size.height);
  io.DeltaTime = std::max(dt_s, 1e-4f);
  const bool pointing = !desktop_.mouse_captured();
  io.MousePos = pointing ? ImVec2(input.pointer_px.x, input.pointer_px.y) : ImVec2(-FLT_MAX, -FLT_MAX);
  // It points at the same thing in either half.
  if (pointing && stereo_ == StereoMode::SideBySide)
    io.MousePos.x = std::fmod(2 * io.MousePos.x, io.DisplaySize.x);
  io.MouseDown[0] = pointing && input.button_down;
  io.MouseWheel = input.wheel;
  ImGui_ImplOpenGL3_NewFrame();
  if (!io.Fonts->TexID) {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui::NewFrame();
}

void Window::begin_scenes(PixelSize pixels) {
  if (!engine_->scene_target) engine_->begin_scenes(pixels, msaa_samples(quality()), stereo_);
}

DrawCounts Window::draw_scene(Ogre::Camera& camera, PixelSize pixels, std::span<const Bounds> covered,
                              const Bounds& pane) {
  begin_scenes(pixels);
  const DrawCounts counts = expose(*engine_->scene_target, camera, {pane, covered, is_stereo()});
  drawn_.triangles += counts.triangles;
  drawn_.batches += counts.batches;
  return counts;
}

void Window::present() {
  engine_->end_scenes(stereo_);
  const bool side_by_side = stereo_ == StereoMode::SideBySide;
  if (side_by_side) draw_stereo_pointer(size().height / 30.f);
  ImGui::Render();
  if (side_by_side)
    draw_interface_twice(*ImGui::GetDrawData());
  else
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  engine_->window->swapBuffers();
}

void Window::finish() { glFinish(); }

Picture Window::photograph(Ogre::Camera& camera, PixelSize pixels) {
  engine_->root.renderOneFrame();
  const Film film("photograph", film_size(pixels, stereo_), msaa_samples(quality()));
  clear_target(film.target());
  expose(film.target(), camera, {.both_eyes = is_stereo()});
  film.develop();
  if (stereo_ != StereoMode::Anaglyph) return film.read();
  const Film mixed("mixed photograph", pixels, 0);
  engine_->mix_anaglyph(film, mixed.target());
  return mixed.read();
}

}  // namespace wardsim
