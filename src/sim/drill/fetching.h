// Staff who go for patients, prepare them, take them out and come back for more.
#pragma once

#include "sim/drill/premises.h"

namespace wardsim::evacuation {

/// Sets off for the patient they have, or the one most in need. False if there is none whom they can help.
bool fetch(Premises& premises, Evacuee& staff);
/// For Intent::Fetching and Intent::Preparing. False when it is time to think again.
bool keep_fetching(Premises& premises, Evacuee& staff);
/// Leaves the patient for someone else, or for later.
void give_up_patient(Premises& premises, Evacuee& staff);

/// The exit by which someone who is out could come back for a patient.
std::optional<ExitId> way_back_in(const Premises& premises, const Evacuee& staff);
/// False if they need not, or if the doorway is busy.
bool go_back_in(Premises& premises, Evacuee& staff);

/// Whether a patient who waits has no way out, even with help.
bool is_cut_off(const Premises& premises, const Evacuee& patient);

}  // namespace wardsim::evacuation
