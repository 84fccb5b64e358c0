#include "net/protocol/window_packets.hpp"

#include <algorithm>

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/item_codec.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {
namespace {

/// Noise does not compress, so the stacks of a window must fit a frame as they are.
constexpr std::size_t max_window_bytes = max_frame_bytes - std::size_t{64} * 1024;
/// What is kept for each stack, however large the others are. Names, enchantments and a short lore fit.
constexpr std::size_t least_stack_bytes = 4096;

/// The hotbar and the cursor come last, and are served first, so the bytes are gathered back to front.
void write_window_stacks(PacketWriter& out, std::span<const ItemStack> stacks, const ItemStack& cursor) {
  Bytes reversed;
  ByteWriter writer(reversed);
  for (std::size_t left = stacks.size() + 1; left-- > 0;) {
    const std::size_t start = reversed.size();
    const std::size_t spare = max_window_bytes - std::min(max_window_bytes, start + left * least_stack_bytes);
    write_slot(writer, left < stacks.size() ? stacks[left] : cursor, std::min(spare, max_sent_component_bytes));
    std::reverse(reversed.begin() + static_cast<std::ptrdiff_t>(start), reversed.end());
  }
  out.buffer().insert(out.buffer().end(), reversed.rbegin(), reversed.rend());
}

}  // namespace

void write_open_window(Bytes& out, std::int32_t window, std::string_view menu, const Text& title) {
  write_frame(out, PlayToClient::open_window, [&](PacketWriter& packet) {
    packet.varint(window);
    packet.varint(data::registry_id("menu", menu).value());
    packet.text(title);
  });
}

void write_close_window(Bytes& out, std::int32_t window) {
  write_frame(out, PlayToClient::close_window, [&](PacketWriter& packet) { packet.varint(window); });
}

void write_window_contents(Bytes& out, WindowState state, std::span<const ItemStack> stacks, const ItemStack& cursor) {
  write_frame(out, PlayToClient::window_items, [&](PacketWriter& packet) {
    packet.varint(state.window);
    packet.varint(state.state_id);
    packet.count(stacks.size());
    write_window_stacks(packet, stacks, cursor);
  });
}

void write_window_slot(Bytes& out, WindowState state, int slot, const ItemStack& stack) {
  write_frame(out, PlayToClient::set_slot, [&](PacketWriter& packet) {
    packet.varint(state.window);
    packet.varint(state.state_id);
    packet.put<std::int16_t>(slot);
    write_slot(packet, stack);
  });
}

void write_window_property(Bytes& out, std::int32_t window, int property, std::int32_t value) {
  write_frame(out, PlayToClient::craft_progress_bar, [&](PacketWriter& packet) {
    packet.varint(window);
    packet.put<std::int16_t>(property);
    packet.put<std::int16_t>(value);
  });
}

void write_trades(Bytes& out, std::int32_t window, const MarketStall& stall) {
  write_frame(out, PlayToClient::trade_list, [&](PacketWriter& packet) {
    packet.varint(window);
    packet.count(stall.wares.trades.size());
    for (const Trade& trade : stall.wares.trades) {
      write_item_cost(packet, trade.cost);
      write_slot(packet, trade.result, least_stack_bytes);
      packet.boolean(!trade.second_cost.empty());
      if (!trade.second_cost.empty()) {
        write_item_cost(packet, trade.second_cost);
      }
      packet.boolean(trade.uses >= trade.max_uses);
      for (const std::int32_t figure : {trade.uses, trade.max_uses, trade.experience, trade.surcharge}) {
        packet.put<std::int32_t>(figure);
      }
      packet.put<float>(trade.price_multiplier);
      packet.put<std::int32_t>(trade.demand);
    }
    const bool learns_and_restocks = stall.level > 0;
    packet.varint(std::max(stall.level, 1));
    packet.varint(stall.wares.experience);
    packet.boolean(learns_and_restocks);
    packet.boolean(learns_and_restocks);
  });
}

void write_cursor(Bytes& out, const ItemStack& cursor) {
  write_frame(out, PlayToClient::set_cursor_item, [&](PacketWriter& packet) { write_slot(packet, cursor); });
}

void write_selected_slot(Bytes& out, int slot) {
  write_frame(out, PlayToClient::held_item_slot, [&](PacketWriter& packet) { packet.varint(slot); });
}

void write_open_sign(Bytes& out, BlockPos at, bool front) {
  write_frame(out, PlayToClient::open_sign_entity, [&](PacketWriter& packet) {
    packet.position(at);
    packet.boolean(front);
  });
}

void write_open_book(Bytes& out, Hand hand) {
  write_frame(out, PlayToClient::open_book, [&](PacketWriter& packet) { packet.varint(static_cast<int>(hand)); });
}

}  // namespace orrery::net
