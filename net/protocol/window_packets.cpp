#include "net/protocol/window_packets.hpp"

#include "net/protocol/frame_writer.hpp"
#include "net/protocol/item_codec.hpp"
#include "net/protocol/packet_ids.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::net {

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
    for (const ItemStack& stack : stacks) {
      write_slot(packet, stack);
    }
    write_slot(packet, cursor);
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
