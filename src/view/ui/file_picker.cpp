#include "view/ui/file_picker.h"

#include <algorithm>
#include <utility>

#include "base/paths.h"
#include "base/platform.h"
#include "base/text.h"
#include "view/ui/fields.h"
#include "view/ui/icons.h"

namespace wardsim {
namespace {

namespace fs = std::filesystem;

constexpr float kListedHeight = 36;

bool is_folder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(path, unreadable);
}

bool has_extension(const fs::path& path, const std::vector<std::string>& extensions) {
  return extensions.empty() || std::ranges::count(extensions, folded(path.extension().string())) > 0;
}

void draw_listed_sign(Canvas& canvas, Vec2 centre, bool folder) {
  if (folder) {
    canvas.fill({centre.x - 10, centre.y - 9, 9, 6}, kTeal, 2);
    canvas.fill(Rect::around(centre + Vec2(0, 1), {20, 14}), kTeal, 2);
  } else {
    canvas.outline(Rect::around(centre, {15, 19}), kMuted, 2, 1.5f);
  }
}

}  // namespace

FilePicker::FilePicker(PickRequest request) : request_(std::move(request)), name_(request_.name) {
  open(is_folder(request_.folder) ? request_.folder : home_folder());
}

void FilePicker::open(const fs::path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(fs::absolute(folder, error), error);
  if (error) folder_ = folder;
  listed_.clear();
  scroller_ = {};
  for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
    const Listed found{entry->path().filename().string(), is_folder(entry->path())};
    if (!found.name.starts_with('.') && (found.is_folder || has_extension(found.name, request_.extensions)))
      listed_.push_back(found);
  }
  complaint_ = error ? "picker.unreadable" : "";
  std::ranges::sort(listed_, {},
                    [](const Listed& item) { return std::pair(!item.is_folder, folded(item.name)); });
}

void FilePicker::accept(fs::path path, bool settle_on_folder) {
  if (is_folder(path)) {
    if (settle_on_folder) picked_ = path;
    open(path);
    return;
  }
  if (request_.purpose == PickFor::Saving && !has_extension(path, request_.extensions))
    path += request_.extensions.front();
  std::error_code unreadable;
  const bool exists = fs::exists(path, unreadable);
  if (request_.purpose == PickFor::Folder) {
    complaint_ = "picker.no_folder";
  } else if (request_.purpose == PickFor::Opening && !exists) {
    complaint_ = "picker.no_file";
  } else if (request_.purpose == PickFor::Saving && exists && to_replace_ != path) {
    complaint_ = "picker.exists";
    name_ = path.parent_path() == folder_ ? path.filename().string() : path.string();
    to_replace_ = path;
  } else {
    picked_ = path;
  }
}

void FilePicker::draw_places(Ui& ui, Rect column) {
  std::error_code gone;
  const fs::path home = home_folder();
  for (const auto& [id, folder] : {std::pair{"picker.home", home},
                                   {"picker.desktop", home / "Desktop"},
                                   {"picker.documents", home / "Documents"},
                                   {"picker.downloads", home / "Downloads"},
                                   {"picker.drives", fs::path("/media") / home.filename()},
                                   {"picker.working", fs::current_path(gone)},
                                   {"picker.shipped", shipped_path("")}})
    if (is_folder(folder) && button(ui, column.cut_top(kFieldHeight, 6), id, Emphasis::Quiet)) open(folder);
}

void FilePicker::draw_list(Ui& ui, const Rect& area) {
  ui.canvas.outline(area, kHairline, 10);
  if (listed_.empty()) ui.canvas.label(area, ui.text("picker.empty"), {Type::Body, kMuted}, Align::Centre);
  std::optional<Listed> chosen;
  scroller_.draw(ui, "picker.list", area.inset(2), [&](Rect& rows) {
    rows.cut_top(6);
    for (const Listed& item : listed_) {
      Rect row = rows.cut_top(kListedHeight).inset(8, 2);
      if (row.bottom() < area.y - 2 * kListedHeight || row.y > area.bottom() + 2 * kListedHeight) continue;
      const bool open_to_choice = item.is_folder || request_.purpose != PickFor::Folder;
      const Pointing pointing =
          open_to_choice ? focusable(ui, "file." + item.name, row, 6, false) : Pointing{};
      if (pointing.over) ui.canvas.fill(row, kPaleTeal, 6);
      if (pointing.clicked) chosen = item;
      draw_listed_sign(ui.canvas, row.cut_left(36, 4).centre(), item.is_folder);
      ui.canvas.label(row, item.name, {Type::Body, open_to_choice ? kInk : kMuted});
    }
    rows.cut_top(6);
  });
  // A second click on the same file is no consent to replace it.
  if (chosen) to_replace_.reset();
  if (chosen) accept(folder_ / chosen->name, false);
}

bool FilePicker::draw(Ui& ui) {
  Rect area = dialog(ui, {920, 640});
  ui.canvas.label(area.cut_top(40, 10), request_.title, {Type::Title});
  Rect footer = area.cut_bottom(48, 6);
  const Rect complaint = area.cut_bottom(28, 6);
  draw_places(ui, area.cut_left(170, 16));
  Rect heading = area.cut_top(kFieldHeight, 10);
  if (button(ui, heading.cut_left(90, 14), "picker.up")) open(folder_.parent_path());
  ui.canvas.label(heading, folder_.string(), {Type::SmallStrong, kMuted});
  draw_list(ui, area);

  if (!complaint_.empty()) ui.canvas.label(complaint, ui.text(complaint_), {Type::SmallStrong, kRed});
  const Rect confirm = footer.cut_right(190, 10);
  const Rect cancel = footer.cut_right(120, 10);
  const std::string hint = ui.text("picker.hint");
  if (text_field(ui, footer, "picker.name", name_, {hint, 1000, true})) {
    to_replace_.reset();
    complaint_.clear();
  }
  const bool entered = ui.focus.is_on("picker.name") && ui.pressed(Key::Enter);
  if (button(ui, cancel, "picker.cancel") || ui.pressed(Key::Escape)) return true;
  const char* verb = request_.purpose == PickFor::Folder    ? "picker.choose"
                     : request_.purpose == PickFor::Opening ? "picker.open"
                     : to_replace_                          ? "picker.replace"
                                                            : "picker.save";
  const bool for_folder = request_.purpose == PickFor::Folder;
  if (button(ui, confirm, "picker.confirm", ui.text(verb), Emphasis::Primary) || entered) {
    const std::string typed(trimmed(name_));
    accept(typed.starts_with("~/") ? home_folder() / typed.substr(2) : folder_ / typed, for_folder);
    if (complaint_.empty()) name_ = request_.name;
  }
  if (ui.input.dropped) accept(*ui.input.dropped, for_folder);
  return picked_.has_value();
}

}  // namespace wardsim
