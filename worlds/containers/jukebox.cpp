#include "worlds/containers/jukebox.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/containers/hatch.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// Which of its block entity's numbers. It counts down a note at a time, and is 0 in silence.
constexpr std::size_t song_ticks_left = 0;
constexpr int note_interval_ticks = 20;
/// The game lets a song run on for a second.
constexpr int song_padding_ticks = 20;

struct Song {
  std::int32_t id = 0;
  int length_ticks = 0;
  int gauge = 0;
};

std::vector<Song> read_songs() {
  const data::Registry& registry = *data::find_registry("jukebox_song");
  std::vector<Song> songs;
  for (std::size_t id = 0; id < registry.size(); ++id) {
    ByteReader encoded(registry.nbt(id));
    const auto entry = std::get<nbt::Compound>(nbt::read(encoded).value);
    songs.push_back({static_cast<std::int32_t>(id),
                     static_cast<int>(std::ceil(nbt::number(*entry.find("length_in_seconds")).value() * 20)),
                     static_cast<int>(nbt::whole_number(*entry.find("comparator_output")).value())});
  }
  return songs;
}

std::optional<Song> song_on(const ItemStack& disc) {
  static const std::vector<Song> songs = read_songs();
  const nbt::Tag* own = component(disc, "jukebox_playable");
  const std::string* own_name = own != nullptr ? own->as<std::string>() : nullptr;
  const std::string_view usual = data::defaults_of(disc.item).jukebox_song;
  const auto id = data::registry_id("jukebox_song", own_name != nullptr ? *own_name : usual);
  return id && !is_removed(disc, "jukebox_playable") ? std::optional(songs[*id]) : std::nullopt;
}

void set_song_ticks(Tx& tx, PlacedBlock jukebox, int ticks) {
  BlockEntity row = *tx.row<BlockEntity>(jukebox.at);
  const bool was_playing = row.number(song_ticks_left) > 0;
  row.set_number(song_ticks_left, ticks);
  tx.put_row(jukebox.at, std::move(row));
  if (ticks > 0) {
    reschedule_service(tx, jukebox, std::min(ticks, note_interval_ticks));
  } else if (was_playing) {
    show_spectacle(tx, Spectacle::record_stopped, jukebox.at);
  }
  if (was_playing != (ticks > 0)) {
    notify_neighbours(tx, jukebox.at, blocks::jukebox);
  }
}

void change_song(Tx& tx, PlacedBlock jukebox) {
  const ItemStack disc = tx.row<BlockEntity>(jukebox.at)->stacks.front();
  const auto song = song_on(disc);
  change_block(tx, jukebox.at, data::with_flag(jukebox.state, Property::has_record, !disc.empty()), changes::quiet);
  if (song) {
    show_spectacle(tx, Spectacle::record_started, jukebox.at, song->id);
  }
  set_song_ticks(tx, jukebox, song ? song->length_ticks + song_padding_ticks : 0);
}

int song_ticks_of(const View& view, PlacedBlock jukebox) {
  const BlockEntity* row = block_entity_of(view, jukebox);
  return row != nullptr ? row->number(song_ticks_left) : 0;
}

void play_on(Tx& tx, PlacedBlock jukebox) {
  if (const int ticks = song_ticks_of(tx, jukebox); ticks > 0) {
    show_particles(tx, "note", jukebox.at.center() + Vec3{0, 0.7, 0});
    set_song_ticks(tx, jukebox, std::max(ticks - note_interval_ticks, 0));
  }
}

bool insert_disc(Tx& tx, PlacedBlock jukebox, const Touch& touch, const ItemStack& held) {
  const auto room = Hatch(tx, jukebox, Face::up).room_for(held);
  if (room) {
    use_up_held(tx, touch.player, touch.hand);
    put_into(tx, *room, held.with_count(1));
  }
  return room.has_value();
}

bool eject_disc(Tx& tx, PlacedBlock jukebox, const Touch& /*touch*/) {
  const BlockEntity* row = block_entity_of(tx, jukebox);
  if (row == nullptr || holds_nothing(*row)) {
    return false;
  }
  Random random = random_at(tx, "disc", jukebox.at);
  drop_from_block(tx, jukebox.at.above(), take_one(tx, {jukebox.at, 0}), random);
  return true;
}

void fall_silent(Tx& tx, PlacedBlock jukebox, bool /*by_piston*/) {
  show_spectacle(tx, Spectacle::record_stopped, jukebox.at);
}

int jukebox_power(const View& view, PlacedBlock jukebox, Face /*toward*/) {
  return song_ticks_of(view, jukebox) > 0 ? full_power : 0;
}

int jukebox_gauge(const View& view, PlacedBlock jukebox, Face /*toward*/) {
  const BlockEntity* row = block_entity_of(view, jukebox);
  return row != nullptr ? song_on(row->stacks.front()).value_or(Song{}).gauge : 0;
}

}  // namespace

bool is_playable(const ItemStack& stack) {
  return song_on(stack).has_value();
}

void add_jukebox(Behaviours& behaviours) {
  behaviours.blocks("jukebox", {.removed = fall_silent,
                                .restocked = change_song,
                                .serve = play_on,
                                .use_with_item = insert_disc,
                                .use = eject_disc,
                                .power = jukebox_power,
                                .gauge = jukebox_gauge});
}

}  // namespace orrery
