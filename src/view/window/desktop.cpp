#include "view/window/desktop.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <GL/gl.h>
#include <SDL.h>
#include <fmt/core.h>

// Last, and cleaned up after, because X11 takes ordinary words for its macros.
#include <SDL_syswm.h>
#undef Always
#undef Bool
#undef None
#undef Status
#undef Success

namespace wardsim {
namespace {

/// With the right stick pushed all the way, in heights of the window.
constexpr float kPointerTravelPerS = 1.1f;

constexpr std::array<std::pair<SDL_Scancode, Key>, 28> kNamedKeys{{
    {SDL_SCANCODE_LEFT, Key::Left},     {SDL_SCANCODE_RIGHT, Key::Right},
    {SDL_SCANCODE_UP, Key::Up},         {SDL_SCANCODE_DOWN, Key::Down},
    {SDL_SCANCODE_PAGEUP, Key::PageUp}, {SDL_SCANCODE_PAGEDOWN, Key::PageDown},
    {SDL_SCANCODE_HOME, Key::Home},     {SDL_SCANCODE_END, Key::End},
    {SDL_SCANCODE_INSERT, Key::Insert}, {SDL_SCANCODE_DELETE, Key::Delete},
    {SDL_SCANCODE_RETURN, Key::Enter},  {SDL_SCANCODE_KP_ENTER, Key::Enter},
    {SDL_SCANCODE_ESCAPE, Key::Escape}, {SDL_SCANCODE_SPACE, Key::Space},
    {SDL_SCANCODE_TAB, Key::Tab},       {SDL_SCANCODE_BACKSPACE, Key::Backspace},
    {SDL_SCANCODE_LSHIFT, Key::Shift},  {SDL_SCANCODE_RSHIFT, Key::Shift},
    {SDL_SCANCODE_LCTRL, Key::Ctrl},    {SDL_SCANCODE_RCTRL, Key::Ctrl},
    {SDL_SCANCODE_LALT, Key::Alt},      {SDL_SCANCODE_RALT, Key::Alt},
    {SDL_SCANCODE_COMMA, Key::Comma},   {SDL_SCANCODE_PERIOD, Key::Period},
    {SDL_SCANCODE_SLASH, Key::Slash},   {SDL_SCANCODE_SEMICOLON, Key::Semicolon},
    {SDL_SCANCODE_MINUS, Key::Minus},   {SDL_SCANCODE_EQUALS, Key::Equals},
}};

std::optional<Key> key_of(const SDL_Keysym& pressed) {
  const auto after = [](Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); };
  const SDL_Scancode place = pressed.scancode;
  if (pressed.sym >= SDLK_a && pressed.sym <= SDLK_z) return after(Key::A, pressed.sym - SDLK_a);
  if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) return after(Key::A, place - SDL_SCANCODE_A);
  if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) return after(Key::Digit1, place - SDL_SCANCODE_1);
  if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_0)
    return after(Key::Digit1, place - SDL_SCANCODE_KP_1);
  if (place >= SDL_SCANCODE_F1 && place <= SDL_SCANCODE_F12) return after(Key::F1, place - SDL_SCANCODE_F1);
  for (const auto& [scancode, key] : kNamedKeys)
    if (scancode == place) return key;
  return std::nullopt;
}

std::string clipboard_text() {
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

/// A key that types is no shortcut meanwhile.
bool types_text(std::optional<Key> key) {
  return SDL_IsTextInputActive() == SDL_TRUE && (key < Key::Left || key == Key::Space);
}

/// Whether the next event could move the focus away from the text that has been typed so far.
bool next_event_ends_typing() {
  SDL_Event next;
  if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) <= 0) return true;
  return next.type != SDL_TEXTINPUT && next.type != SDL_KEYUP &&
         (next.type != SDL_KEYDOWN || !types_text(key_of(next.key.keysym)));
}

/// Returns whether the frame has had its one press.
bool take_key(const SDL_KeyboardEvent& event, Input& input) {
  const std::optional<Key> key = key_of(event.keysym);
  if (!key) return false;
  input.device = InputDevice::Keyboard;
  if (types_text(key) && event.state == SDL_PRESSED) {
    if (key == Key::V && input.holds(Key::Ctrl)) input.typed += clipboard_text();
    return false;
  }
  input.held[static_cast<std::size_t>(*key)] = event.state == SDL_PRESSED;
  if (event.state != SDL_PRESSED) return false;
  input.pressed = key;
  input.repeated = event.repeat != 0;
  return !input.repeated;
}

/// Returns whether the remaining events must wait for the next frame.
bool take_event(const SDL_Event& event, Input& input) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      return take_key(event.key, input);
    case SDL_TEXTINPUT:
      input.typed += event.text.text;
      return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) return false;
      input.pointer_px = Vec2(event.button.x, event.button.y);
      input.device = InputDevice::Keyboard;
      input.button_down = event.button.state == SDL_PRESSED;
      return true;
    case SDL_MOUSEMOTION:
      input.pointer_px = Vec2(event.motion.x, event.motion.y);
      input.motion_px += Vec2(event.motion.xrel, event.motion.yrel);
      return false;
    case SDL_MOUSEWHEEL:
      input.wheel += event.wheel.preciseY;
      return false;
    case SDL_DROPFILE:
      input.dropped = event.drop.file;
      SDL_free(event.drop.file);
      return true;
    case SDL_WINDOWEVENT:
      input.focus_lost |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
      return false;
    default:
      input.close_asked |= event.type == SDL_QUIT;
      return false;
  }
}

/// MSAA is chosen when a window is made, so a throwaway context has to say first what draws here.
Renderer probe_renderer() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  const std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window(
      SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN), SDL_DestroyWindow);
  const std::unique_ptr<void, void (*)(void*)> context(window ? SDL_GL_CreateContext(window.get()) : nullptr,
                                                       SDL_GL_DeleteContext);
  if (!context)
    throw Refusal(
        {.message = fmt::format("this display has no OpenGL 3.3 ({}); install your graphics driver, "
                                "or libgl1-mesa-dri to draw without one",
                                SDL_GetError())});
  const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  for (const std::string_view software : {"llvmpipe", "softpipe", "swrast", "Software"})
    if (name.find(software) != std::string_view::npos) return Renderer::Software;
  return Renderer::Gpu;
}

/// Most of the display, but no more pixels than software rendering can fill.
PixelSize size_for_display(Renderer renderer) {
  SDL_Rect usable{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(0, &usable);
  const int height = renderer == Renderer::Software ? 720 : std::max(720, usable.h * 5 / 6);
  return {std::min(height * 16 / 9, usable.w), std::min(height, usable.h)};
}

}  // namespace

void show_fatal_error(const char* message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "wardsim", message, nullptr);
}

Desktop::Video::Video() {
  // This Ogre draws through GLX alone; XWayland serves Wayland desktops.
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // Ctrl+C ends the program at once, as it does every other command.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0)
    throw Refusal({.message = "there is no display to open a window on; run this from a desktop session "
                              "(X11, or Wayland with XWayland), or under xvfb-run"});
}

Desktop::Video::~Video() { SDL_Quit(); }

Desktop::Desktop(std::optional<PixelSize> size, bool visible)
    : renderer_(probe_renderer()), window_(nullptr, SDL_DestroyWindow) {
  const PixelSize pixels = size.value_or(size_for_display(renderer_));
  window_.reset(SDL_CreateWindow("wardsim", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, pixels.width,
                                 pixels.height, visible ? SDL_WINDOW_RESIZABLE : SDL_WINDOW_HIDDEN));
  if (!window_) throw Refusal({.message = fmt::format("cannot open a window: {}", SDL_GetError())});
  SDL_SetWindowMinimumSize(window_.get(), std::min(kSmallestWindow.width, pixels.width),
                           std::min(kSmallestWindow.height, pixels.height));
  SDL_StopTextInput();
  if (visible) gamepad_.emplace();
}

bool Desktop::is_minimised() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

PixelSize Desktop::size() const {
  PixelSize pixels;
  SDL_GetWindowSize(window_.get(), &pixels.width, &pixels.height);
  return pixels;
}

std::string Desktop::native_handle() const {
  SDL_SysWMinfo info;
  SDL_VERSION(&info.version);
  SDL_GetWindowWMInfo(window_.get(), &info);
  return std::to_string(info.info.x11.window);
}

const Input& Desktop::poll() {
  input_ = {.held = input_.held,
            .pointer_px = input_.pointer_px,
            .button_down = input_.button_down,
            .pad = input_.pad,
            .device = input_.device};
  input_.pad.pressed.reset();
  SDL_Event event;
  // After a frame that left early, SDL_PollEvent() would give the next one nothing.
  SDL_PumpEvents();
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
    if (take_event(event, input_) || (gamepad_ && gamepad_->take(event, input_))) break;
    if (!input_.typed.empty() && next_event_ends_typing()) break;
  }

  const std::uint64_t now_ms = SDL_GetTicks64();
  const float dt_s = std::min((now_ms - std::exchange(polled_ms_, now_ms)) / 1000.f, 0.1f);
  if (gamepad_) gamepad_->settle(input_, dt_s);
  if (!mouse_captured_ && input_.pad.right_stick != Vec2(0)) steer_pointer(dt_s);
  return input_;
}

void Desktop::steer_pointer(float dt_s) {
  const Vec2 window(size().width, size().height);
  const Vec2 stick = input_.pad.right_stick;
  // The mouse knows only whole pixels, so slow travel is gathered here.
  if (glm::distance(steered_px_, input_.pointer_px) > 2)
    steered_px_ = input_.pointer_px.x < 0 ? window / 2.f : input_.pointer_px;
  steered_px_ += stick * glm::length(stick) * (kPointerTravelPerS * window.y * dt_s);
  steered_px_ = glm::clamp(steered_px_, Vec2(0), window - 1.f);
  input_.pointer_px = glm::floor(steered_px_);
  SDL_WarpMouseInWindow(window_.get(), static_cast<int>(steered_px_.x), static_cast<int>(steered_px_.y));
}

void Desktop::accept_text(bool accepted) {
  if (std::exchange(text_accepted_, accepted) == accepted) return;
  if (accepted)
    SDL_StartTextInput();
  else
    SDL_StopTextInput();
}

void Desktop::capture_mouse(bool captured) {
  if (std::exchange(mouse_captured_, captured) != captured)
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Desktop::set_fullscreen(bool full) {
  if (std::exchange(fullscreen_, full) != full)
    SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

}  // namespace wardsim
