#include "worlds/commands/in_world/govern.hpp"

#include <cmath>

#include <fmt/core.h>

#include "worlds/commands/feedback.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/names.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

using commands::number;
using governing::ForceChunks;
using governing::SetBorder;

TaskResult decreed(const std::string& key, std::vector<Text> arguments, std::int64_t result = 1) {
  return {tasks::Said{translate("commands." + key, std::move(arguments)), result}};
}

TaskResult stated(const std::string& key, std::vector<Text> arguments, std::int64_t result) {
  return {tasks::Said{translate("commands." + key, std::move(arguments)), result, false}};
}

TaskResult declined(const std::string& key, std::vector<Text> arguments = {}) {
  return {tasks::Refused{translate("commands." + key, std::move(arguments))}};
}

Text with_decimals(double value, int decimals) {
  return literal(fmt::format("{:.{}f}", value, decimals));
}

Text world_id_of(const View& view) {
  return literal(with_namespace(view.info().name));
}

TaskResult obey(Tx& tx, const governing::SetRule& decree) {
  if (decree.value) {
    set_game_rule(tx, decree.rule, *decree.value);
  }
  return {tasks::Said{describe_rule(decree.rule, game_rule(tx, decree.rule), decree.value.has_value()),
                      game_rule(tx, decree.rule), decree.value.has_value()}};
}

TaskResult obey(Tx& tx, const governing::SetDifficulty& decree) {
  Environment environment = environment_of(tx);
  const Difficulty before = environment.difficulty;
  environment.difficulty = decree.difficulty.value_or(before);
  const auto id = static_cast<std::size_t>(environment.difficulty);
  const Text name = translate("options.difficulty." + std::string(names_of(before).at(id)));
  if (!decree.difficulty) {
    return stated("difficulty.query", {name}, static_cast<std::int64_t>(id));
  }
  if (environment.difficulty == before) {
    return declined("difficulty.failure", {name});
  }
  set_environment(tx, environment);
  return decreed("difficulty.success", {name}, 0);
}

TaskResult obey(Tx& tx, const governing::SetWeather& decree) {
  if (!is_overworld(tx)) {
    return {tasks::Refused{literal("World " + tx.info().name + " has no weather")}};
  }
  set_weather(tx, decree.weather, decree.duration_ticks);
  const std::string name(names_of(decree.weather).at(static_cast<std::size_t>(decree.weather)));
  return decreed("weather.set." + name, {}, decree.duration_ticks.value_or(-1));
}

TaskResult obey(Tx& tx, const governing::SetSpawn& decree) {
  if (decree.at.y < tx.min_y() || decree.at.y > tx.max_y()) {
    return {tasks::Refused{translate("argument.pos.outofworld")}};
  }
  Environment environment = environment_of(tx);
  environment.spawn = {decree.at.corner(), decree.rotation};
  set_environment(tx, environment);
  return decreed("setworldspawn.success",
                 {number(decree.at.x), number(decree.at.y), number(decree.at.z), with_decimals(decree.rotation.yaw, 1),
                  with_decimals(decree.rotation.pitch, 1), world_id_of(tx)});
}

Text chunk_text(ChunkPos at) {
  return literal(fmt::format("[{}, {}]", at.x, at.z));
}

TaskResult list_forced(const View& view) {
  std::vector<Text> places;
  for (const auto& [at, forced] : view.rows<ForcedChunk>()) {
    if (places.size() < commands::limits::names_in_message) {
      places.push_back(chunk_text(at));
    }
  }
  const auto count = std::ssize(view.rows<ForcedChunk>());
  if (count == 0) {
    return declined("forceload.added.none", {world_id_of(view)});
  }
  if (count > std::ssize(places)) {
    places.push_back(literal("..."));
  }
  return count == 1
             ? stated("forceload.list.single", {world_id_of(view), places.front()}, count)
             : stated("forceload.list.multiple", {number(count), world_id_of(view), commands::join(places)}, count);
}

TaskResult change_forced(Tx& tx, const ForceChunks& decree) {
  const bool adds = decree.verb == ForceChunks::Verb::add;
  std::vector<ChunkPos> changed;
  for (int x = decree.min.x; x <= decree.max.x; ++x) {
    for (int z = decree.min.z; z <= decree.max.z; ++z) {
      if ((tx.row<ForcedChunk>({x, z}) == nullptr) == adds) {
        changed.push_back({x, z});
      }
    }
  }
  if (adds && tx.rows<ForcedChunk>().size() + changed.size() > commands::limits::forced_chunks) {
    return {tasks::Refused{
        literal(fmt::format("A world can have at most {} forced chunks", commands::limits::forced_chunks))}};
  }
  for (const ChunkPos at : changed) {
    adds ? tx.put_row(at, ForcedChunk{}) : tx.erase_row<ForcedChunk>(at);
  }
  const std::string key = adds ? "forceload.added." : "forceload.removed.";
  if (changed.size() <= 1) {
    return changed.empty() ? declined(key + "failure")
                           : decreed(key + "single", {chunk_text(changed[0]), world_id_of(tx)});
  }
  return decreed(key + "multiple",
                 {number(std::ssize(changed)), world_id_of(tx), chunk_text(decree.min), chunk_text(decree.max)},
                 std::ssize(changed));
}

TaskResult obey(Tx& tx, const ForceChunks& decree) {
  if (decree.verb == ForceChunks::Verb::list) {
    return list_forced(tx);
  }
  if (decree.verb == ForceChunks::Verb::query) {
    std::vector<Text> arguments{chunk_text(decree.min), world_id_of(tx)};
    return tx.row<ForcedChunk>(decree.min) != nullptr ? stated("forceload.query.success", arguments, 1)
                                                      : declined("forceload.query.failure", arguments);
  }
  if (decree.verb == ForceChunks::Verb::remove_all) {
    tx.erase_rows<ForcedChunk>([](const ForcedChunk& /*any*/) { return true; });
    return decreed("forceload.removed.all", {world_id_of(tx)}, 0);
  }
  return change_forced(tx, decree);
}

TaskResult resize_border(Border& border, const SetBorder& decree, std::uint64_t tick) {
  constexpr double ticks_per_second = 20;
  const bool adds = decree.part == SetBorder::Part::growth;
  const double before = border_size(border, tick);
  const double size = decree.value + (adds ? before : 0);
  if (size == before || size < 1) {
    return declined(size < 1 ? "worldborder.set.failed.small" : "worldborder.set.failed.nochange");
  }
  if (size > Border::max_size) {
    return declined("worldborder.set.failed.big", {with_decimals(Border::max_size, 0)});
  }
  border.to_tick = (adds ? std::max(border.to_tick, tick) : tick) + static_cast<std::uint64_t>(decree.second);
  border.from_tick = tick;
  border.from_size = before;
  border.to_size = size;
  const char* how = border.to_tick == tick ? "immediate" : size > before ? "grow" : "shrink";
  return decreed(
      std::string("worldborder.set.") + how,
      {with_decimals(size, 1), with_decimals(static_cast<double>(border.to_tick - tick) / ticks_per_second, 2)},
      static_cast<std::int64_t>(size - before));
}

TaskResult adjust_border(Border& border, const SetBorder& decree) {
  using Part = SetBorder::Part;
  const Border before = border;
  std::string key = "center";
  std::vector<Text> shown{with_decimals(decree.value, 2), with_decimals(decree.second, 2)};
  if (decree.part == Part::center) {
    border.center_x = decree.value;
    border.center_z = decree.second;
  } else if (decree.part == Part::damage) {
    key = "damage.amount";
    border.damage_per_block = decree.value;
  } else if (decree.part == Part::buffer) {
    key = "damage.buffer";
    border.safe_blocks = decree.value;
  } else if (decree.part == Part::warning_distance) {
    key = "warning.distance";
    border.warning_blocks = static_cast<std::int32_t>(decree.value);
    shown = {number(border.warning_blocks)};
  } else {
    key = "warning.time";
    border.warning_ticks = static_cast<std::int32_t>(decree.value);
    shown = {with_decimals(decree.value / 20, 2)};
  }
  return border == before ? declined("worldborder." + key + ".failed")
                          : decreed("worldborder." + key + ".success", shown);
}

TaskResult obey(Tx& tx, const SetBorder& decree) {
  Environment environment = environment_of(tx);
  if (decree.part == SetBorder::Part::none) {
    const std::int64_t size = std::llround(border_size(environment.border, tx.tick()));
    return stated("worldborder.get", {number(size)}, size);
  }
  const bool resizes = decree.part == SetBorder::Part::size || decree.part == SetBorder::Part::growth;
  TaskResult result =
      resizes ? resize_border(environment.border, decree, tx.tick()) : adjust_border(environment.border, decree);
  set_environment(tx, environment);
  return result;
}

}  // namespace

TaskResult govern(Tx& tx, const tasks::Govern& task) {
  return std::visit([&tx](const auto& decree) { return obey(tx, decree); }, task.decree);
}

}  // namespace orrery
