#include "worlds/anvil/entity_tags.hpp"

#include <set>

#include <fmt/core.h>

#include "runtime/base/random.hpp"
#include "worlds/anvil/entity_parts.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/format/entity_soundness.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"

namespace orrery::anvil {
namespace {

/// For an entity that has none of its own: the same for the same place.
Uuid uuid_for_place(WorldId world, BlockPos at, std::uint64_t serial) {
  const std::uint64_t high = combine(combine(combine(static_cast<std::uint64_t>(world), at.x), at.y), at.z);
  return {high, combine(high, serial)};
}

void copy_name(const Transcript& tags, EntityData& entity) {
  const Tag* given = tags.tags().find("CustomName");
  std::optional<Text> found;
  if (auto text = given != nullptr ? text_from_nbt(*given) : Error{}; text && !refusal_to_keep(*text)) {
    found = std::move(*text);
  } else if (given != nullptr) {
    tags.remarks().add("kept without effect: an entity's name that is too long, or is no text");
  }
  if (tags.reading() && found) {
    entity.set(CustomName{std::move(*found), tags.fields().flag("CustomNameVisible", false)});
  } else if (entity.custom_name) {
    CustomName custom = *entity.custom_name;
    tags.tags().set("CustomName", to_nbt(custom.name));
    tags.flag("CustomNameVisible", custom.always_visible);
  }
}

void copy_entity(const Transcript& tags, EntityData& entity, const Passage& passage) {
  const EntityKind kind = entity.identity->kind;
  copy_name(tags, entity);
  tags.component(entity.quirks, [&](Quirks& quirks) {
    tags.flag("Invulnerable", quirks.invulnerable);
    tags.flag("Silent", quirks.silent);
    tags.flag("NoGravity", quirks.weightless);
    tags.flag("Glowing", quirks.glowing);
    if (is_frame(kind) || kind == entity_kinds::armor_stand) {
      tags.flag("Invisible", quirks.invisible);
    }
  });
  copy_common_parts(tags, entity);
  copy_thing_parts(tags, entity);
  copy_villager_parts(tags, entity, passage);
  copy_mob_parts(tags, entity);
}

/// The game saves no knots: a mob names the fence that it is tied to.
void read_leash(const Compound& tags, EntityData& mob, const Passage& passage, std::vector<ImportedEntity>& found) {
  constexpr Vec3 knot_in_block{0.5, 0.375, 0.5};
  if (const auto fence = position_in(tags.find("leash"))) {
    EntityData knot = make_entity(entity_kinds::leash_knot, {fence->corner() + knot_in_block});
    knot.set(Identity{entity_kinds::leash_knot, uuid_for_place(passage.world.id, *fence, 0)});
    mob.set(Leash{knot.identity->uuid});
    found.push_back({knot});
  } else if (const auto holder = uuid_in(Fields(tags.find("leash")).find("UUID"))) {
    mob.set(Leash{passage.rename(*holder)});
  }
}

void read_with_riders(Compound tags, std::optional<Riding> riding, const Passage& passage, Remarks& remarks,
                      std::vector<ImportedEntity>& found) {
  auto passengers = take_as<List>(tags, "Passengers");
  const Transcript transcript(tags, Transcript::Way::in, remarks);
  const auto kind = data::find_entity_kind(transcript.fields().name("id"));
  std::optional<Riding> seat;
  if (!kind || kind == entity_kinds::player) {
    remarks.add(fmt::format("left out: the unknown entity '{}'", transcript.fields().name("id")));
  } else if (EntityData entity = make_entity(*kind, {}); !copy_body(transcript, entity)) {
    remarks.add("left out: an entity that has no place in the world");
  } else if (kind != entity_kinds::leash_knot) {
    const Uuid made_up = uuid_for_place(passage.world.id, block_at(entity.body->position), found.size() + 1);
    entity.set(Identity{*kind, passage.rename(uuid_in(tags.find("UUID")).value_or(made_up))});
    if (riding) {
      entity.set(*riding);
    }
    if (data::is_living(*kind)) {
      read_leash(tags, entity, passage, found);
    }
    copy_entity(transcript, entity, passage);
    if (entity.projectile && entity.projectile->owner) {
      Projectile shot = *entity.projectile;
      shot.owner = passage.rename(*shot.owner);
      entity.set(std::move(shot));
    }
    try {
      soundness::check_whole(entity);
      seat = Riding{entity.identity->uuid};
      found.push_back({std::move(entity), std::move(tags)});
    } catch (const MalformedData& error) {
      remarks.add(fmt::format("left out: an entity, since {}", error.what()));
    }
  }
  for (Tag& passenger : passengers) {
    if (auto* rider = std::get_if<Compound>(&passenger.value)) {
      read_with_riders(std::move(*rider), seat, passage, remarks, found);
      seat = seat ? std::optional(Riding{seat->vehicle, seat->seat + 1}) : std::nullopt;
    }
  }
}

class EntityWriter {
 public:
  EntityWriter(const ChunkContents& contents, const Passage& passage, const EntityLookups& lookups)
      : passage_(passage), lookups_(lookups) {
    for (const EntityData& entity : contents.entities) {
      present_.insert(entity.identity->uuid);
      if (entity.riding) {
        riders_[entity.riding->vehicle].emplace(entity.riding->seat, &entity);
      }
    }
  }

  bool rides_here(const EntityData& entity) const { return entity.riding && present_.contains(entity.riding->vehicle); }

  /// Nothing for one that has been written, or that the game does not save.
  void write(EntityData entity, List& written) {
    const auto [kind, uuid] = *entity.identity;
    if (is_among(data::name_of(kind), "leash_knot fishing_bobber lightning_bolt") || !done_.insert(uuid).second) {
      return;
    }
    Compound tags = lookups_.kept(uuid);
    tags = Fields(&tags).name("id") == data::name_of(kind) ? std::move(tags) : Compound();
    tags.set("id", name_tag(data::name_of(kind)));
    tags.set("UUID", uuid_tag(uuid));
    Remarks none;
    const Transcript transcript(tags, Transcript::Way::out, none);
    copy_body(transcript, entity);
    if (const auto fence = entity.leash ? lookups_.knot(entity.leash->holder) : std::nullopt) {
      tags.set("leash", position_tag(*fence));
    } else if (data::is_living(kind)) {
      set_unless_empty(tags, "leash", entity.leash ? compound({{"UUID", uuid_tag(entity.leash->holder)}}) : Compound());
    }
    copy_entity(transcript, entity, passage_);
    List passengers;
    for (const auto& [seat, rider] : riders_[uuid]) {
      write(*rider, passengers);
    }
    set_unless_empty(tags, "Passengers", std::move(passengers));
    written.push_back({std::move(tags)});
  }

 private:
  const Passage& passage_;
  const EntityLookups& lookups_;
  std::set<Uuid> present_;
  std::set<Uuid> done_;
  std::map<Uuid, std::multimap<std::int32_t, const EntityData*>> riders_;
};

}  // namespace

void read_entity(Compound tags, const Passage& passage, Remarks& remarks, std::vector<ImportedEntity>& found) {
  read_with_riders(std::move(tags), std::nullopt, passage, remarks, found);
}

List write_entities(const ChunkContents& contents, const Passage& passage, const EntityLookups& lookups) {
  EntityWriter writer(contents, passage, lookups);
  List written;
  // The second pass finds only riders whose vehicle was not written.
  for (const bool riders_too : {false, true}) {
    for (const EntityData& entity : contents.entities) {
      if (riders_too || !writer.rides_here(entity)) {
        writer.write(entity, written);
      }
    }
  }
  for (const Native& native : contents.natives) {
    EntityData animal = make_entity(native.kind, {native.at.corner() + Vec3{0.5, 0, 0.5}});
    animal.set(Identity{native.kind, uuid_for_place(passage.world.id, native.at, written.size() + 1)});
    writer.write(animal, written);
  }
  return written;
}

}  // namespace orrery::anvil
