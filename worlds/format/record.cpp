#include "worlds/format/record.hpp"

#include "worlds/format/column_form.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/format/soundness.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/records.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/shared/scoreboard/entries.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/sharing/chunk_index.hpp"

namespace orrery {

template <class T>
Bytes encode_record(const T& value) {
  return seal_record(saved::to_body(value));
}

template <class T>
T decode_record(ByteSpan record) {
  T value = saved::from_body<T>(open_record(record));
  if constexpr (requires { check_sound(value); }) {
    check_sound(value);
  }
  return value;
}

#define ORRERY_RECORD(Type)                  \
  template Bytes encode_record(const Type&); \
  template Type decode_record(ByteSpan);

ORRERY_RECORD(ChunkContents)
ORRERY_RECORD(ChunkIndex)
ORRERY_RECORD(Column)
ORRERY_RECORD(Holders)
ORRERY_RECORD(IndexNode)
ORRERY_RECORD(PlayerRecord)
ORRERY_RECORD(ScoreboardRecord)
ORRERY_RECORD(ServerRecord)
ORRERY_RECORD(SharedState)
ORRERY_RECORD(Tombstone)
ORRERY_RECORD(Uuid)
ORRERY_RECORD(WorldInfo)
ORRERY_RECORD(WorldRecord)
ORRERY_RECORD(WorldSummary)

#undef ORRERY_RECORD

}  // namespace orrery
