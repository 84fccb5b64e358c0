#include "worlds/commands/run_task.hpp"

#include <algorithm>
#include <limits>

#include "worlds/blocks/command_blocks/command_block.hpp"
#include "worlds/commands/in_world/change_ride.hpp"
#include "worlds/commands/in_world/clone_blocks.hpp"
#include "worlds/commands/in_world/containment.hpp"
#include "worlds/commands/in_world/fill_blocks.hpp"
#include "worlds/commands/in_world/find_entities.hpp"
#include "worlds/commands/in_world/govern.hpp"
#include "worlds/commands/in_world/inquire.hpp"
#include "worlds/commands/in_world/treat.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/parcel.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/orders.hpp"
#include "worlds/store/tickets.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery {
namespace {

using Progress = std::optional<TaskResult>;

TaskResult tally(std::int64_t count) {
  return {tasks::Tally{count}};
}

EntityId player_of(const View& view, const WaitingOrder& waiting) {
  return view.entity_with(waiting.order.player.value());
}

/// Acts on the next few of `entities` that are still here, and counts them unless `act` returns false.
Progress for_each_present(Tx& tx, const std::vector<Uuid>& entities, WaitingOrder& waiting, auto&& act) {
  const auto end = std::min(std::ssize(entities), waiting.cursor + commands::limits::entities_per_tick);
  for (; waiting.cursor < end; ++waiting.cursor) {
    const EntityId entity = tx.entity_with(entities[waiting.cursor]);
    if (entity != EntityId::none && tx.find<Leaving>(entity) == nullptr) {
      if constexpr (std::is_void_v<decltype(act(entity))>) {
        act(entity);
        ++waiting.tally;
      } else {
        waiting.tally += act(entity) ? 1 : 0;
      }
    }
  }
  return end == std::ssize(entities) ? Progress{tally(waiting.tally)} : std::nullopt;
}

Progress carry_out(Tx& tx, const tasks::FindEntities& task, WaitingOrder& waiting) {
  bool loaded = true;
  for (const ChunkPos at : chunks_to_search(task.filter)) {
    // A damaged chunk never loads, and must not hide its neighbours' entities.
    loaded &= tx.row<DamagedChunk>(at) != nullptr || require_chunk(tx, at);
  }
  return loaded ? Progress{{find_entities(tx, task, waiting.order.request)}} : std::nullopt;
}

Progress carry_out(Tx& tx, const tasks::Teleport& task, WaitingOrder& waiting) {
  const bool stays = task.world == tx.info().id && task.position;
  if (!stays && tx.rows<Departure>().size() >= limits::unacknowledged_departures) {
    return TaskResult{tasks::Refused{literal("Nobody can leave " + tx.info().name + " until it has been saved")}};
  }
  if (stays && !require_chunk(tx, chunk_at(*task.position))) {
    return std::nullopt;
  }
  return for_each_present(tx, task.entities, waiting, [&](EntityId entity) {
    std::optional<Placement> placement;
    if (task.position) {
      placement = {*task.position, task.rotation.value_or(tx.get<Body>(entity).rotation)};
    }
    if (stays) {
      teleport_within(tx, entity, *placement);
    } else {
      tx.set(entity, Leaving{{task.world, placement}});
    }
  });
}

Progress carry_out(Tx& tx, const tasks::Kill& task, WaitingOrder& waiting) {
  return for_each_present(tx, task.entities, waiting, [&](EntityId entity) { kill(tx, entity); });
}

Progress carry_out(Tx& tx, const tasks::ChangeTag& task, WaitingOrder& waiting) {
  return for_each_present(tx, task.entities, waiting, [&](EntityId entity) {
    const auto* held = tx.find<EntityTags>(entity);
    std::vector<std::string> names = held != nullptr ? held->names : std::vector<std::string>{};
    const auto place = std::lower_bound(names.begin(), names.end(), task.tag);
    const bool has_it = place != names.end() && *place == task.tag;
    if (has_it == task.add || (task.add && names.size() >= commands::limits::entity_tags)) {
      --waiting.tally;
      return;
    }
    task.add ? names.insert(place, task.tag) : names.erase(place);
    names.empty() ? tx.erase<EntityTags>(entity) : tx.set(entity, EntityTags{std::move(names)});
  });
}

Progress carry_out(Tx& tx, const tasks::ChangeEffects& task, WaitingOrder& waiting) {
  return for_each_present(tx, task.entities, waiting,
                          [&](EntityId entity) { return change_effects(tx, entity, task); });
}

Progress carry_out(Tx& tx, const tasks::Enchant& task, WaitingOrder& waiting) {
  std::optional<Text> refusal;
  const Progress progress = for_each_present(tx, task.entities, waiting, [&](EntityId entity) {
    refusal = enchant_held(tx, entity, task);
    return !refusal;
  });
  return task.insists && refusal ? TaskResult{tasks::Refused{*refusal}} : progress;
}

Progress carry_out(Tx& tx, const tasks::Inflict& task, WaitingOrder& /*waiting*/) {
  return inflict(tx, task);
}

Progress carry_out(Tx& tx, const tasks::Ride& task, WaitingOrder& /*waiting*/) {
  return change_ride(tx, task);
}

Progress carry_out(Tx& tx, const tasks::ChangeExperience& task, WaitingOrder& waiting) {
  return change_experience(tx, player_of(tx, waiting), task);
}

Progress carry_out(Tx& tx, const tasks::SetRespawnPoint& task, WaitingOrder& waiting) {
  tx.set(player_of(tx, waiting), task.point);
  return tally(1);
}

Progress carry_out(Tx& tx, const tasks::Summon& task, WaitingOrder& /*waiting*/) {
  if (!require_chunk(tx, chunk_at(task.body.position))) {
    return std::nullopt;
  }
  EntityData entity = make_entity(task.kind, {task.body.position, task.body.rotation});
  entity.set(task.body);
  if (task.mindless) {
    entity.set(Mindless{});
  }
  if (!task.stack.empty()) {
    entity.set(DroppedItem{task.stack});
    // Clients must have seen the item to be told who takes it.
    entity.set(ItemAge{.pickup_delay_ticks = 2});
  }
  if (!task.tags.names.empty()) {
    entity.set(task.tags);
  }
  if (task.name) {
    entity.set(*task.name);
  }
  if (task.falling_state) {
    entity.set(FallingBlock{.state = *task.falling_state});
  }
  if (task.vocation) {
    entity.set(*task.vocation);
  }
  if (task.fuse_ticks) {
    entity.set(Fuse{.ticks = *task.fuse_ticks});
  }
  if (task.experience_points) {
    entity.set(ExperienceOrb{.points = *task.experience_points});
  }
  dress(entity, task.dressing);
  if (task.health_points) {
    entity.set(Health{.points = std::min(*task.health_points, entity.health->points)});
  }
  return TaskResult{tasks::Found{{sighting_of(tx, tx.spawn(entity))}}};
}

Progress carry_out(Tx& tx, const tasks::Give& task, WaitingOrder& waiting) {
  give(tx, player_of(tx, waiting), task.stack);
  return tally(task.stack.count);
}

Progress carry_out(Tx& tx, const tasks::Clear& task, WaitingOrder& waiting) {
  const EntityId player = player_of(tx, waiting);
  const bool only_count = task.limit == 0;
  const std::int32_t limit = only_count || !task.limit ? std::numeric_limits<std::int32_t>::max() : *task.limit;
  Inventory inventory = tx.get<Inventory>(player);
  std::int32_t taken = 0;
  const auto take = [&](ItemStack& stack) {
    if (passes(task.filter, stack)) {
      const std::int32_t count = std::min(stack.count, limit - taken);
      stack = stack.with_count(stack.count - count);
      taken += count;
    }
  };
  // The game's order, which shows when there is a limit.
  for (const int slot : carrying_slots) {
    take(inventory.stacks[slot]);
  }
  for (const auto& [first, end] : {std::pair{slots::head, slots::first_storage},
                                   {slots::off_hand, slots::count},
                                   {slots::first_crafting, slots::head}}) {
    std::for_each(inventory.stacks.begin() + first, inventory.stacks.begin() + end, take);
  }
  take(inventory.cursor);
  if (!only_count) {
    tx.set(player, std::move(inventory));
    refresh_window(tx, player);
  }
  return tally(taken);
}

Progress carry_out(Tx& tx, const tasks::ChangeRecipes& task, WaitingOrder& waiting) {
  std::vector<data::RecipeId> recipes;
  for (const data::Recipe& recipe : task.recipe ? std::span(&data::recipe(*task.recipe), 1) : data::recipes()) {
    recipes.push_back(data::id_of(recipe));
  }
  return tally((task.learn ? learn_recipes : forget_recipes)(tx, player_of(tx, waiting), recipes));
}

Progress carry_out(Tx& tx, const tasks::SetGameMode& task, WaitingOrder& waiting) {
  const EntityId player = player_of(tx, waiting);
  const bool changes = tx.get<Abilities>(player).mode != task.mode;
  set_game_mode(tx, player, task.mode);
  return tally(changes ? 1 : 0);
}

Progress carry_out(Tx& tx, const tasks::Fill& task, WaitingOrder& waiting) {
  return fill_blocks(tx, task, waiting);
}

Progress carry_out(Tx& tx, const tasks::Clone& task, WaitingOrder& /*waiting*/) {
  return clone_blocks(tx, task);
}

Progress carry_out(Tx& tx, const tasks::NoteOutcomes& task, WaitingOrder& /*waiting*/) {
  for (const tasks::CommandOutcome& outcome : task.outcomes) {
    note_outcome(tx, outcome);
  }
  return tally(0);
}

Progress carry_out(Tx& tx, const tasks::Govern& task, WaitingOrder& /*waiting*/) {
  return govern(tx, task);
}

Progress carry_out(Tx& tx, const tasks::Inquire& task, WaitingOrder& /*waiting*/) {
  return inquire(tx, task);
}

Progress carry_out(Tx& tx, const tasks::MakeThrow& task, WaitingOrder& /*waiting*/) {
  return TaskResult{make_throw(tx, task)};
}

Progress carry_out(Tx& tx, const tasks::ListQuarantine& /*task*/, WaitingOrder& /*waiting*/) {
  return TaskResult{list_quarantine(tx)};
}

Progress carry_out(Tx& tx, const tasks::CallPlugin& task, WaitingOrder& waiting) {
  return scripts::call_plugin(tx, task, waiting);
}

Progress carry_out(Tx& tx, const tasks::SwitchPlugin& task, WaitingOrder& /*waiting*/) {
  return scripts::switch_plugin(tx, task);
}

Progress carry_out(Tx& tx, const tasks::ListPlugins& /*task*/, WaitingOrder& /*waiting*/) {
  return scripts::list_plugins(tx);
}

Progress carry_out(Tx& tx, const tasks::Restore& task, WaitingOrder& /*waiting*/) {
  const auto restored = restore_from_quarantine(tx, task.entity);
  return restored ? Progress{TaskResult{*restored}} : std::nullopt;
}

}  // namespace

std::optional<TaskResult> advance_task(Tx& tx, WaitingOrder& waiting) {
  return std::visit([&](const auto& task) { return carry_out(tx, task, waiting); }, waiting.order.task->value);
}

}  // namespace orrery
