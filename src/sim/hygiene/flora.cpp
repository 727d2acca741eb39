#include "sim/hygiene/flora.h"

#include <algorithm>
#include <map>

namespace wardsim {
namespace {

void exchange_flora(FloraTransfer& hands, std::string_view own) {
  for (const CarriedFlora& carried : hands.carried)
    if (carried.flora != own) hands.left.push_back(carried.flora);
  const auto known = std::ranges::find(hands.carried, own, &CarriedFlora::flora);
  if (known == hands.carried.end())
    hands.carried.push_back({std::string(own)});
  else
    known->is_trace = false;
}

/// Unclean hands soil the gloves that they pull on, and used gloves soil the hands that peel them off. That
/// is why gloves never replace cleaning.
void change_gloves(FloraTransfer& hands, bool gloved) {
  hands.gloved = gloved;
  for (CarriedFlora& carried : hands.carried) carried.is_trace = true;
}

}  // namespace

std::vector<FloraTransfer> trace_flora(std::span<const Touch> touches) {
  std::map<std::string_view, FloraTransfer> hands_of;
  std::vector<FloraTransfer> transfers;
  transfers.reserve(touches.size());
  for (const Touch& touch : touches) {
    FloraTransfer& hands = hands_of[touch.agent];
    hands.left.clear();
    if (is_contact(touch.kind)) exchange_flora(hands, is_in_zone(touch.kind) ? touch.zone : kWardFlora);
    if (touch.kind == TouchKind::GlovesOn || touch.kind == TouchKind::GlovesOff)
      change_gloves(hands, touch.kind == TouchKind::GlovesOn);
    if ((touch.kind == TouchKind::Rub || touch.kind == TouchKind::Wash) && !hands.gloved)
      hands.carried.clear();
    transfers.push_back(hands);
  }
  return transfers;
}

bool crosses_beds(const Touch& touch, const FloraTransfer& transfer) {
  return is_in_zone(touch.kind) &&
         std::ranges::any_of(transfer.left, [](const std::string& flora) { return flora != kWardFlora; });
}

}  // namespace wardsim
