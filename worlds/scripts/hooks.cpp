#include "worlds/scripts/hooks.hpp"

#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/engine/plain_data.hpp"
#include "worlds/scripts/events.hpp"
#include "worlds/scripts/handlers.hpp"
#include "worlds/scripts/limits.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery::scripts {
namespace {

/// What a client takes in a chat packet.
constexpr std::size_t longest_chat_units = 256;

std::string cut_for_chat(std::string_view message) {
  constexpr char32_t last_of_one_unit = 0xffff;
  std::string kept;
  for (std::size_t units = 0; !message.empty();) {
    const char32_t character = take_code_point(message).value_or(replacement_character);
    units += character > last_of_one_unit ? 2 : 1;
    if (units > longest_chat_units) {
      break;
    }
    append_code_point(kept, character);
  }
  return kept;
}

/// False for a veto.
bool take_verdict(Happening& happening, const PlainData& verdict) {
  if (const auto message = plain::as_text(verdict); message && happening.hook == Hook::chat) {
    happening.text = cut_for_chat(*message);
  } else if (const auto amount = plain::as_number(verdict); amount && happening.hook == Hook::damage) {
    happening.number = amount;
  }
  return verdict != plain::boolean(false);
}

/// A guard cannot wait for the next tick, and to let things pass would let anyone past it who can make it fail.
bool passes(Tx& tx, Member& member, std::uint32_t place, Happening& happening) {
  Invocation invocation{.place = place, .only_reads = true, .results = 1};
  if (is_switched_off(tx, *member.plugin, invocation)) {
    return true;
  }
  if (member.guard_steps >= orrery::limits::plugin_steps_per_tick) {
    report_overrun(tx, member, "its guards have no steps left in this tick, and so veto");
    return false;
  }
  invocation.arguments = event_table(tx, happening);
  const Outcome outcome = run_handler(tx, member, invocation);
  return !outcome.error && take_verdict(happening, outcome.results.at(0));
}

}  // namespace

bool run_guards(Tx& tx, Happening& happening) {
  const TickScratch& scratch = tx.scratch();
  if ((scratch.guarded_hooks & bit_of(happening.hook)) == 0 || scratch.units == nullptr ||
      scratch.plugins->in_handler) {
    return true;
  }
  bool passed = true;
  for (Member& member : scratch.plugins->members) {
    for_each_subscriber(tx, member, happening.hook, true,
                        [&](std::uint32_t place) { passed = passed && passes(tx, member, place, happening); });
  }
  return passed;
}

void queue_notice(Tx& tx, Member& member, const Happening& happening) {
  const std::string& name = member.plugin->name;
  const auto& queue = tx.rows<PluginNotice>();
  for_each_subscriber(tx, member, happening.hook, false, [&](std::uint32_t place) {
    const auto first = queue.lower_bound({name});
    const auto end = queue.lower_bound({name, 1});
    const std::uint64_t serial = first != end ? std::prev(end)->first.serial + 1 : 0;
    if (first == end || serial - first->first.serial < limits::notices) {
      tx.put_row(PluginTurn{name, 0, serial}, PluginNotice{happening, place, member.plugin->hash});
    } else if (tx.scratch().units != nullptr) {
      report_overrun(tx, member, "it is too far behind, and misses events");
    }
  });
}

void queue_notices(Tx& tx, const Happening& happening) {
  if ((tx.scratch().heard_hooks & bit_of(happening.hook)) != 0) {
    for (Member& member : tx.scratch().plugins->members) {
      queue_notice(tx, member, happening);
    }
  }
}

Uuid uuid_or_zero(const View& view, EntityId entity) {
  const auto* identity = view.find<Identity>(entity);
  return identity != nullptr ? identity->uuid : Uuid{};
}

Happening at_block(const View& view, EntityId player, BlockPos at, Block block) {
  return {.subject = uuid_or_zero(view, player), .at = at, .text = std::string(data::name_of(block))};
}

Happening with_held(const View& view, EntityId player, Hand hand, Happening happening) {
  happening.subject = uuid_or_zero(view, player);
  happening.item = data::name_of(view.get<Inventory>(player).held(hand).item);
  return happening;
}

void choose_in_menu(Tx& tx, EntityId player, std::int32_t slot, std::int32_t button) {
  const Choices& choices = tx.get<Window>(player).choices.value();
  Member* member = member_named(tx, choices.plugin);
  if (member != nullptr && has_steps(*member) && slot >= 0 && slot < std::ssize(choices.stacks) &&
      !choices.stacks[slot].empty()) {
    run_handler(tx, *member,
                {.target = Invocation::Target::handler,
                 .name = choices.handler,
                 .arguments = plain::or_nil(choices.data) + plain::entity(uuid_or_zero(tx, player), true) +
                              plain::integer(slot) + plain::integer(button)});
  }
}

}  // namespace orrery::scripts
