#include "actors/directory/post_office.hpp"

#include "actors/saving/chunk_load.hpp"

namespace orrery::actors {

void PostOffice::post(const reports::ParcelSent& sent) {
  const Parcel& parcel = *sent.parcel;
  const WorldId receiver = parcel.destination.world;
  if (!unsaved_[receiver].try_emplace({parcel.sender, parcel.sequence}, sent.parcel).second) {
    return;
  }
  if (!sent.again) {
    stays_.parcel_sent(sent.parcel);
  }
  const WorldEntry* entry = roster_.find(receiver);
  if (entry == nullptr) {
    staff_.chunk_load.send(&ChunkLoad::load_tombstone, receiver);
  } else if (entry->stage != WorldEntry::Stage::erasing) {
    deliver(sent.parcel);
  }
}

void PostOffice::deliver(const std::shared_ptr<const Parcel>& parcel) {
  const WorldId receiver = parcel->destination.world;
  roster_.send(receiver, inputs::ParcelArrived{parcel, stays_.session_for(parcel, receiver)});
}

void PostOffice::saved(WorldId receiver, const reports::ParcelsSaved& saved) {
  const auto found = unsaved_.find(receiver);
  if (found == unsaved_.end()) {
    return;
  }
  Parcels& parcels = found->second;
  const auto first = parcels.lower_bound({saved.sender, 0});
  const auto last = parcels.upper_bound({saved.sender, saved.sequence});
  if (first != last) {
    parcels.erase(first, last);
    roster_.send(saved.sender, inputs::ParcelsAcknowledged{{receiver, saved.sequence}});
  }
  if (parcels.empty()) {
    unsaved_.erase(found);
  }
}

void PostOffice::deliver_again(WorldId receiver) {
  if (const auto found = unsaved_.find(receiver); found != unsaved_.end()) {
    for (const auto& [key, parcel] : found->second) {
      deliver(parcel);
    }
  }
}

void PostOffice::settle(WorldId receiver, const Tombstone& tombstone) {
  const auto held = unsaved_.extract(receiver);
  if (!held) {
    return;
  }
  for (const auto& [key, parcel] : held.mapped()) {
    const auto link = tombstone.links.find(parcel->sender);
    const ParcelKey sent{receiver, parcel->sequence};
    if (link != tombstone.links.end() && parcel->sequence <= link->second.received) {
      roster_.send(parcel->sender, inputs::ParcelsAcknowledged{sent});
    } else {
      roster_.send(parcel->sender, inputs::ParcelRefused{sent, stays_.session_for(parcel, parcel->sender)});
    }
  }
}

}  // namespace orrery::actors
