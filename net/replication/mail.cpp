#include "net/replication/mail.hpp"

namespace orrery::net {

void Mail::open(const Session& session, std::optional<Entrance> entrance) {
  open_ = {.connection = session.connection, .visit = session.visit, .entrance = std::move(entrance)};
  slices_.clear();
  added_bytes_ = 0;
}

void Mail::add(Slice slice) {
  add_own();
  append(slice);
}

void Mail::close() {
  add_own();
  if (!slices_.empty() || open_.farewell) {
    open_.slices = slices_;
    recipients_.push_back(std::move(open_));
  }
}

void Mail::close_with_farewell() {
  open_.farewell = true;
  close();
}

Delivery Mail::finish() && {
  if (recipients_.empty()) {
    return {};
  }
  return {.blobs = {std::make_shared<const Bytes>(std::move(shared_)), std::make_shared<const Bytes>(std::move(own_))},
          .recipients = std::move(recipients_)};
}

void Mail::add_own() {
  append(slice_from(own_added_, own_, own_blob));
  own_added_ = own_.size();
}

void Mail::append(Slice slice) {
  if (slice.size == 0) {
    return;
  }
  added_bytes_ += slice.size;
  if (!slices_.empty() && slices_.back().blob == slice.blob &&
      slices_.back().offset + slices_.back().size == slice.offset) {
    slices_.back().size += slice.size;
  } else {
    slices_.push_back(slice);
  }
}

}  // namespace orrery::net
