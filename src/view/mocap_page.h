// A motion capture file beside the skeleton that is fitted to it.
#pragma once

#include <memory>

#include "view/launch.h"
#include "view/page.h"

namespace wardsim {

namespace mocap {
struct FitOptions;
struct SkeletonFit;
}  // namespace mocap

/// What the menu opens: the sample, until the user picks a file.
std::unique_ptr<Page> make_mocap_page(const Launch& launch);
/// With a file that has been fitted by these options.
std::unique_ptr<Page> make_mocap_page(std::shared_ptr<const mocap::SkeletonFit> fit,
                                      const mocap::FitOptions& options);

}  // namespace wardsim
