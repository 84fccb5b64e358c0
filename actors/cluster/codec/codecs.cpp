#include "actors/cluster/consignments.hpp"
#include "actors/cluster/messages.hpp"
#include "runtime/faults/disk_fault.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/format/saved_form.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::actors {

Bytes encode_post(const Post& post) {
  return saved::to_body(post);
}

Post decode_post(ByteSpan bytes) {
  return saved::from_body<Post>(bytes);
}

Bytes consignments::encode(const Consignment& consignment) {
  return saved::to_body(consignment);
}

consignments::Consignment consignments::decode(ByteSpan bytes) {
  return saved::from_body<Consignment>(bytes);
}

}  // namespace orrery::actors
