#include "worlds/blocks/command_blocks/command_block.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// The editor shows one line.
constexpr std::size_t max_output_bytes = 1024;
constexpr std::array blocks_by_mode{blocks::chain_command_block, blocks::repeating_command_block,
                                    blocks::command_block};

/// Null if there is no command block.
const BlockEntity* console_at(const View& view, BlockPos at) {
  const auto* row = view.row<BlockEntity>(at);
  return row != nullptr && row->kind == block_entity_kinds::command_block ? row : nullptr;
}

bool setting(const View& view, BlockPos at, std::string_view name, bool usual = false) {
  const BlockEntity* row = console_at(view, at);
  const nbt::Tag* tag = row != nullptr && row->data ? row->data->find(name) : nullptr;
  return tag != nullptr ? whole_number(*tag).value_or(0) != 0 : usual;
}

void change_settings(Tx& tx, BlockPos at, auto&& change) {
  BlockEntity row = *console_at(tx, at);
  nbt::Compound settings = row.data ? *row.data : nbt::Compound();
  change(settings);
  row.data = std::make_shared<const nbt::Compound>(std::move(settings));
  tx.put_row(at, std::move(row));
}

nbt::Tag byte_of(bool on) {
  return {static_cast<std::int8_t>(on ? 1 : 0)};
}

bool is_switched_on(const View& view, PlacedBlock block) {
  return setting(view, block.at, "powered") ||
         setting(view, block.at, "auto", is(block.state, blocks::chain_command_block));
}

reports::ChainLink link_of(const View& view, PlacedBlock block, const reports::ChainFired& chain) {
  reports::ChainLink link{
      .at = block.at, .name = literal("@"), .last_succeeded = setting(view, block.at, "SuccessCount")};
  const BlockPos behind = block.at.beside(opposite(data::facing(block.state)));
  const bool conditional = data::flag(block.state, Property::conditional);
  link.needs_last = conditional && !chain.links.empty() && chain.links.back().at == behind;
  const auto& settings = console_at(view, block.at)->data;
  const auto* line = settings ? settings->get<std::string>("Command") : nullptr;
  if (line != nullptr && (!conditional || link.needs_last || setting(view, behind, "SuccessCount"))) {
    link.line = *line;
  }
  return link;
}

/// A command's own ticket does not count, or a repeating block would keep its world awake for ever.
bool is_attended(const View& view, ChunkPos at) {
  return view.row<ForcedChunk>(at) != nullptr ||
         std::ranges::any_of(view.entities_with<Player>(), [&](EntityId player) {
           const ChunkPos theirs = chunk_at(view.get<Body>(player).position);
           return std::max(std::abs(theirs.x - at.x), std::abs(theirs.z - at.z)) <= view.rules().simulation_distance;
         });
}

void fire_chain(Tx& tx, PlacedBlock head) {
  const bool repeats = is(head.state, blocks::repeating_command_block);
  if (is(head.state, blocks::chain_command_block) || console_at(tx, head.at) == nullptr ||
      (repeats && !is_switched_on(tx, head))) {
    return;
  }
  if (repeats) {
    schedule_tick(tx, head, 1);
  }
  if (!rule_is_on(tx, GameRule::command_blocks_work) || (repeats && !is_attended(tx, head.at.chunk()))) {
    return;
  }
  const bool heard = rule_is_on(tx, GameRule::command_block_output);
  reports::ChainFired chain{
      .repeats = repeats,
      .echo = {.to_operators = heard, .to_log = heard && rule_is_on(tx, GameRule::log_admin_commands)}};
  const auto longest =
      std::min<std::size_t>(game_rule(tx, GameRule::max_command_sequence_length), commands::limits::chain_length);
  std::set<BlockPos> visited;
  for (PlacedBlock block = head;
       visited.size() < longest && console_at(tx, block.at) != nullptr && visited.insert(block.at).second;) {
    if (block.at == head.at || is_switched_on(tx, block)) {
      chain.links.push_back(link_of(tx, block, chain));
    }
    block = placed_at(tx, block.at.beside(data::facing(block.state)));
    if (!is(block.state, blocks::chain_command_block)) {
      break;
    }
  }
  if (!chain.links.empty()) {
    tx.report(std::move(chain));
  }
}

void follow_power(Tx& tx, PlacedBlock block) {
  const bool powered = is_powered(tx, block.at);
  if (console_at(tx, block.at) == nullptr || powered == setting(tx, block.at, "powered")) {
    return;
  }
  change_settings(tx, block.at, [&](nbt::Compound& settings) { settings.set("powered", byte_of(powered)); });
  if (powered && !setting(tx, block.at, "auto")) {
    schedule_tick(tx, block, 1);
  }
}

void console_appeared(Tx& tx, PlacedBlock block, BlockState /*before*/, bool /*by_piston*/) {
  follow_power(tx, block);
  if (setting(tx, block.at, "auto")) {
    schedule_tick(tx, block, 1);
  }
}

/// The client opens the editor by itself, and fills it from the block's data.
bool open_console(Tx& tx, PlacedBlock block, const Touch& touch) {
  const BlockEntity* row = console_at(tx, block.at);
  if (row == nullptr || !is_game_master(tx, touch.player)) {
    return false;
  }
  nbt::Compound shown = row->data ? *row->data : nbt::Compound();
  shown.set("auto", byte_of(setting(tx, block.at, "auto", is(block.state, blocks::chain_command_block))));
  tx.emit(events::CommandBlockShown{touch.player, block.at, std::make_shared<const nbt::Compound>(std::move(shown))});
  return true;
}

}  // namespace

void edit_command_block(Tx& tx, EntityId player, const actions::EditCommandBlock& edit) {
  if (!is_game_master(tx, player)) {
    tx.emit(events::Told{player, translate("advMode.notAllowed")});
    return;
  }
  if (console_at(tx, edit.at) == nullptr) {
    doubt_block(tx, player, edit.at);
    return;
  }
  const Block kind = blocks_by_mode.at(static_cast<std::size_t>(edit.mode));
  const BlockState state =
      data::with_flag(data::with_properties_of(kind, state_at(tx, edit.at)), Property::conditional, edit.conditional);
  change_block(tx, edit.at, state, {.announces = false, .contents = Contents::keep});
  const bool was_automatic = setting(tx, edit.at, "auto");
  change_settings(tx, edit.at, [&](nbt::Compound& settings) {
    settings.set("Command", {edit.line});
    settings.set("auto", byte_of(edit.automatic));
    settings.set("TrackOutput", byte_of(edit.tracks_output));
    settings.erase("SuccessCount");
    settings.erase("LastOutput");
  });
  if (kind == blocks::repeating_command_block || (edit.automatic && !was_automatic)) {
    schedule_tick(tx, {edit.at, state}, 1);
  }
  if (!edit.line.empty()) {
    const bool works = rule_is_on(tx, GameRule::command_blocks_work);
    tx.emit(events::Told{
        player, translate(works ? "advMode.setCommand.success" : "advMode.setCommand.disabled", {literal(edit.line)})});
  }
}

void note_outcome(Tx& tx, const tasks::CommandOutcome& outcome) {
  if (console_at(tx, outcome.at) == nullptr) {
    return;
  }
  const bool tracks = setting(tx, outcome.at, "TrackOutput", true);
  change_settings(tx, outcome.at, [&](nbt::Compound& settings) {
    settings.set("SuccessCount", {outcome.succeeded ? 1 : 0});
    const std::string output = tracks && outcome.last_line ? plain_text(*outcome.last_line) : "";
    settings.set("LastOutput", {output.size() <= max_output_bytes ? output : "..."});
  });
  notify_comparators(tx, outcome.at, data::block_of(state_at(tx, outcome.at)));
}

void add_command_blocks(Behaviours& behaviours) {
  behaviours.blocks("*command_block", {.appeared = console_appeared,
                                       .notified = [](Tx& tx, PlacedBlock block, Block) { follow_power(tx, block); },
                                       .tick = fire_chain,
                                       .use = open_console,
                                       .gauge = [](const View& view, PlacedBlock block,
                                                   Face) { return setting(view, block.at, "SuccessCount") ? 1 : 0; }});
}

}  // namespace orrery
