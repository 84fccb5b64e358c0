#include "net/protocol/client_packets.hpp"

#include <algorithm>
#include <cmath>

#include "net/protocol/decode.hpp"
#include "net/protocol/ignored_packets.hpp"
#include "net/protocol/item_codec.hpp"
#include "net/protocol/releases.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_components.hpp"

namespace orrery::net {
namespace {

// The game's own limits.
constexpr std::size_t max_locale_units = 16;
constexpr std::size_t max_known_packs = 64;
constexpr std::size_t max_chat_units = 256;
constexpr std::size_t max_completion_units = 32'500;
constexpr std::size_t max_signed_arguments = 8;
constexpr std::size_t max_argument_name_units = 16;
constexpr std::size_t max_changed_slots = 128;
constexpr std::size_t max_sign_line_units = 384;
constexpr std::size_t max_item_name_units = 50;
constexpr int min_view_distance = 2;
constexpr int max_view_distance = 32;

constexpr std::size_t signature_bytes = 256;
constexpr std::size_t timestamp_and_salt_bytes = 16;
constexpr std::size_t seen_bits_and_checksum_bytes = 4;

constexpr unsigned on_ground_flag = 0x01;
constexpr unsigned flying_flag = 0x02;
constexpr unsigned forward_key_flag = 0x01;
constexpr unsigned backward_key_flag = 0x02;
constexpr unsigned left_key_flag = 0x04;
constexpr unsigned right_key_flag = 0x08;
constexpr unsigned sneak_key_flag = 0x20;

// These stand in the order of the game's ids.
enum class MainArm : std::uint8_t { left, right };
enum class Particles : std::uint8_t { all, decreased, minimal };
enum class ClientCommand : std::uint8_t { respawn, request_statistics, request_game_rules };
enum class PlayerAction : std::uint8_t { start, cancel, finish, drop_stack, drop_one, release, swap_hands, stab };
enum class PlayerCommand : std::uint8_t { wake, start_sprint, stop_sprint, start_jump, stop_jump, open_mount, glide };

bool flag(PacketReader& in, unsigned mask) {
  return (in.get<std::uint8_t>() & mask) != 0;
}

from_client::Settings read_settings(PacketReader& in) {
  from_client::Settings settings;
  in.string(max_locale_units);
  settings.client.view_distance = std::clamp<int>(in.get<std::int8_t>(), min_view_distance, max_view_distance);
  settings.chat = in.enumerator(from_client::Settings::Chat::hidden);
  in.boolean();  // Chat colours.
  settings.client.skin_parts = in.get<std::uint8_t>();
  settings.client.left_handed = in.enumerator(MainArm::right) == MainArm::left;
  in.boolean();  // Text filtering.
  settings.shown_in_server_list = in.boolean();
  in.enumerator(Particles::minimal);
  return settings;
}

from_client::KnownPacks read_known_packs(PacketReader& in) {
  from_client::KnownPacks packs;
  for (int left = in.up_to(max_known_packs); left > 0; --left) {
    const std::string_view space = in.string();
    const std::string_view name = in.string();
    const bool is_ours = std::ranges::find(releases, in.string()) != releases.end();
    packs.has_core = packs.has_core || (space == core_pack_namespace && name == core_pack_name && is_ours);
  }
  return packs;
}

/// Like the game, this holds a position to the world's limits instead of refusing it.
Vec3 read_place(PacketReader& in) {
  const auto within = [&in](double limit) { return std::clamp(in.finite_double(), -limit, limit - 1); };
  return {within(world_radius_blocks), within(world_height_limit_blocks), within(world_radius_blocks)};
}

Rotation read_rotation(PacketReader& in) {
  return {.yaw = std::remainder(in.finite_float(), 360.0F), .pitch = std::clamp(in.finite_float(), -90.0F, 90.0F)};
}

actions::Move read_move(PlayToServer id, PacketReader& in) {
  actions::Move move;
  if (id == PlayToServer::position || id == PlayToServer::position_look) {
    move.position = read_place(in);
  }
  if (id == PlayToServer::look || id == PlayToServer::position_look) {
    move.rotation = read_rotation(in);
  }
  move.on_ground = flag(in, on_ground_flag);
  return move;
}

actions::Sneak read_keys(PacketReader& in) {
  const auto keys = in.get<std::uint8_t>();
  const auto held = [keys](unsigned key) { return (keys & key) != 0 ? 1 : 0; };
  return {held(sneak_key_flag) != 0, held(forward_key_flag) - held(backward_key_flag),
          held(left_key_flag) - held(right_key_flag)};
}

constexpr std::string_view section_sign = "§";

bool is_control(std::uint8_t byte) {
  return byte < ' ' || byte == 0x7f;
}

template <class Words>
PlayPacket words(std::string_view text) {
  if (std::ranges::any_of(bytes_of(text), is_control) || text.find(section_sign) != std::string_view::npos) {
    return from_client::IllegalCharacters{};
  }
  return Action(Words{std::string(text)});
}

void skip_seen_messages(PacketReader& in) {
  in.varint();
  in.raw(seen_bits_and_checksum_bytes);
}

PlayPacket read_chat(PacketReader& in) {
  const std::string_view message = in.string(max_chat_units);
  in.raw(timestamp_and_salt_bytes);
  if (in.boolean()) {
    in.raw(signature_bytes);
  }
  skip_seen_messages(in);
  return words<actions::Chat>(message);
}

PlayPacket read_signed_command(PacketReader& in) {
  const std::string_view line = in.string();
  in.raw(timestamp_and_salt_bytes);
  for (int left = in.up_to(max_signed_arguments); left > 0; --left) {
    in.string(max_argument_name_units);
    in.raw(signature_bytes);
  }
  skip_seen_messages(in);
  return words<actions::Command>(line);
}

actions::Command read_game_mode_change(PacketReader& in) {
  const GameMode mode = in.enumerator(GameMode::spectator);
  return {std::string("gamemode ").append(names_of(mode)[static_cast<std::size_t>(mode)])};
}

PlayPacket read_player_action(PacketReader& in) {
  const PlayerAction action = in.enumerator(PlayerAction::stab);
  const BlockPos at = in.position();
  in.get<std::uint8_t>();  // The face, for which the game takes any value.
  const std::int32_t sequence = in.natural();
  switch (action) {
    case PlayerAction::start:
      return actions::Dig{actions::Dig::Stage::start, at, sequence};
    case PlayerAction::cancel:
      return actions::Dig{actions::Dig::Stage::cancel, at, sequence};
    case PlayerAction::finish:
      return actions::Dig{actions::Dig::Stage::finish, at, sequence};
    case PlayerAction::drop_stack:
    case PlayerAction::drop_one:
      return actions::DropHeld{action == PlayerAction::drop_stack};
    case PlayerAction::release:
      return actions::ReleaseItem{};
    case PlayerAction::swap_hands:
      return actions::SwapHands{};
    default:
      return from_client::Ignored{};
  }
}

PlayPacket read_player_command(PacketReader& in) {
  in.varint();  // The player's own id.
  const PlayerCommand command = in.enumerator(PlayerCommand::glide);
  in.varint();  // The strength of a mount's jump.
  switch (command) {
    case PlayerCommand::start_sprint:
    case PlayerCommand::stop_sprint:
      return actions::Sprint{command == PlayerCommand::start_sprint};
    case PlayerCommand::wake:
      return actions::Wake{};
    case PlayerCommand::open_mount:
      return actions::OpenVehicle{};
    case PlayerCommand::glide:
      return actions::Glide{};
    default:
      return from_client::Ignored{};
  }
}

PlayPacket read_client_command(PacketReader& in) {
  if (in.enumerator(ClientCommand::request_game_rules) == ClientCommand::respawn) {
    return actions::Respawn{};
  }
  return from_client::Ignored{};
}

actions::UseOnBlock read_use_on_block(PacketReader& in) {
  actions::UseOnBlock use{.hand = in.enumerator(Hand::off), .at = in.position(), .face = in.enumerator(Face::east)};
  use.cursor = {in.finite_float(), in.finite_float(), in.finite_float()};
  in.boolean();  // From inside the block.
  in.boolean();  // Against the world's border.
  use.sequence = in.natural();
  return use;
}

actions::UseItem read_use_item(PacketReader& in) {
  return {.hand = in.enumerator(Hand::off), .sequence = in.natural(), .rotation = read_rotation(in)};
}

actions::EditCommandBlock read_command_block(PacketReader& in) {
  // A longer line could not be sent back as one NBT string.
  actions::EditCommandBlock edit{.at = in.position(),
                                 .line = std::string(in.string(nbt::always_fitting_string_bytes)),
                                 .mode = in.enumerator(actions::EditCommandBlock::Mode::impulse)};
  const auto flags = in.get<std::uint8_t>();
  edit.tracks_output = (flags & 1U) != 0;
  edit.conditional = (flags & 2U) != 0;
  edit.automatic = (flags & 4U) != 0;
  return edit;
}

actions::SelectSlot read_selected_slot(PacketReader& in) {
  const auto slot = in.get<std::int16_t>();
  if (slot < 0 || slot >= slots::off_hand - slots::first_hotbar) {
    throw MalformedData("the slot is not in the hotbar");
  }
  return {slot};
}

actions::SlotClaim read_claim(std::int32_t slot, PacketReader& in) {
  const HashedSlot stack = read_hashed_slot(in);
  return {slot, stack.item, stack.count};
}

actions::Click read_click(PacketReader& in) {
  actions::Click click{.window = in.varint(),
                       .state_id = in.varint(),
                       .slot = in.get<std::int16_t>(),
                       .button = in.get<std::int8_t>(),
                       .mode = in.enumerator(actions::Click::Mode::pick_up_all)};
  const int changed = in.up_to(max_changed_slots);
  click.claims.reserve(changed + 1);
  for (int left = changed; left > 0; --left) {
    const auto slot = in.get<std::int16_t>();
    click.claims.push_back(read_claim(slot, in));
  }
  constexpr std::int32_t cursor_slot = -1;
  click.claims.push_back(read_claim(cursor_slot, in));
  return click;
}

actions::SetCreativeSlot read_creative_slot(PacketReader& in) {
  const auto slot = in.get<std::int16_t>();
  UntrustedSlot item = read_untrusted_slot(in);
  return {slot, std::move(item.stack), item.whole};
}

actions::EditSign read_sign_edit(PacketReader& in) {
  actions::EditSign edit{.at = in.position(), .front = in.boolean(), .lines = std::vector<std::string>(4)};
  for (std::string& line : edit.lines) {
    line = in.string(max_sign_line_units);
  }
  return edit;
}

actions::EditBook read_book_edit(PacketReader& in) {
  actions::EditBook edit{.slot = in.varint(), .pages = std::vector<std::string>(in.up_to(max_book_pages))};
  for (std::string& page : edit.pages) {
    page = in.string(max_page_characters);
  }
  if (in.boolean()) {
    edit.title = in.string(max_book_title_characters);
  }
  return edit;
}

/// Like the game, this drops the characters that chat forbids, and ignores a name that is still too long.
PlayPacket read_item_name(PacketReader& in) {
  std::string name(in.string());
  std::erase_if(name, is_control);
  for (auto at = name.find(section_sign); at != std::string::npos; at = name.find(section_sign, at)) {
    name.erase(at, section_sign.size());
  }
  if (utf16_length(name) > max_item_name_units) {
    return from_client::Ignored{};
  }
  return actions::NameItem{std::move(name)};
}

std::optional<std::int32_t> read_optional_id(PacketReader& in) {
  return in.boolean() ? std::optional(in.varint()) : std::nullopt;
}

PlayPacket read_window_action(PlayToServer id, PacketReader& in) {
  switch (id) {
    case PlayToServer::window_click:
      return read_click(in);
    case PlayToServer::close_window:
      return actions::CloseWindow{in.varint()};
    case PlayToServer::set_creative_slot:
      return read_creative_slot(in);
    case PlayToServer::enchant_item:
      return actions::PressButton{in.varint(), in.varint()};
    case PlayToServer::set_slot_state:
      return actions::SwitchSlot{in.varint(), in.varint(), in.boolean()};
    case PlayToServer::select_bundle_item:
      return actions::ChooseInBundle{in.varint(), in.varint()};
    case PlayToServer::select_trade:
      return actions::ChooseTrade{in.varint()};
    case PlayToServer::set_beacon_effect:
      return actions::ChoosePowers{read_optional_id(in), read_optional_id(in)};
    case PlayToServer::update_sign:
      return read_sign_edit(in);
    case PlayToServer::edit_book:
      return read_book_edit(in);
    case PlayToServer::name_item:
      return read_item_name(in);
    case PlayToServer::craft_recipe_request:
      return actions::PlaceRecipe{in.varint(), in.varint(), in.boolean()};
    case PlayToServer::recipe_book:
      return actions::SetRecipeBook{in.enumerator(RecipeBookKind::smoker), in.boolean(), in.boolean()};
    default:
      skip_ignored(id, in);
      return from_client::Ignored{};
  }
}

actions::UseOnEntity read_use_on_entity(PacketReader& in) {
  const actions::UseOnEntity use{in.varint(), in.enumerator(Hand::off), in.low_precision_vec3()};
  // Whether the player sneaks, which the world knows.
  in.boolean();
  return use;
}

PlayPacket read_action(PlayToServer id, PacketReader& in) {
  switch (id) {
    case PlayToServer::position:
    case PlayToServer::position_look:
    case PlayToServer::look:
    case PlayToServer::flying:
      return read_move(id, in);
    case PlayToServer::teleport_confirm:
      return actions::ConfirmTeleport{in.varint()};
    case PlayToServer::player_loaded:
      return actions::Loaded{};
    case PlayToServer::player_input:
      return read_keys(in);
    case PlayToServer::vehicle_move:
      return actions::Drive{{read_place(in), read_rotation(in)}, in.boolean()};
    case PlayToServer::steer_boat:
      return actions::Paddle{in.boolean(), in.boolean()};
    case PlayToServer::abilities:
      return actions::Fly{flag(in, flying_flag)};
    case PlayToServer::entity_action:
      return read_player_command(in);
    case PlayToServer::arm_animation:
      return actions::Swing{in.enumerator(Hand::off)};
    case PlayToServer::attack:
      return actions::Attack{in.varint()};
    case PlayToServer::use_entity:
      return read_use_on_entity(in);
    case PlayToServer::block_dig:
      return read_player_action(in);
    case PlayToServer::block_place:
      return read_use_on_block(in);
    case PlayToServer::use_item:
      return read_use_item(in);
    case PlayToServer::held_item_slot:
      return read_selected_slot(in);
    case PlayToServer::update_command_block:
      return read_command_block(in);
    case PlayToServer::pick_item_from_block:
      return actions::PickBlock{in.position(), in.boolean()};
    case PlayToServer::client_command:
      return read_client_command(in);
    case PlayToServer::chat_message:
      return read_chat(in);
    case PlayToServer::chat_command:
      return words<actions::Command>(in.string());
    case PlayToServer::chat_command_signed:
      return read_signed_command(in);
    case PlayToServer::change_gamemode:
      return read_game_mode_change(in);
    default:
      return read_window_action(id, in);
  }
}

}  // namespace

ConfigurationPacket decode_configuration(ByteSpan packet) {
  return decode<ConfigurationToServer>(packet, [](ConfigurationToServer id, PacketReader& in) -> ConfigurationPacket {
    switch (id) {
      case ConfigurationToServer::keep_alive:
        return from_client::KeepAlive{in.get<std::int64_t>()};
      case ConfigurationToServer::settings:
        return read_settings(in);
      case ConfigurationToServer::select_known_packs:
        return read_known_packs(in);
      case ConfigurationToServer::resource_pack_receive:
        in.uuid();  // Only one is offered.
        return in.enumerator(from_client::PackStatus::discarded);
      case ConfigurationToServer::finish_configuration:
        return from_client::ConfigurationFinished{};
      default:
        skip_ignored(id, in);
        return from_client::Ignored{};
    }
  });
}

PlayPacket decode_play(ByteSpan packet) {
  return decode<PlayToServer>(packet, [](PlayToServer id, PacketReader& in) -> PlayPacket {
    switch (id) {
      case PlayToServer::keep_alive:
        return from_client::KeepAlive{in.get<std::int64_t>()};
      case PlayToServer::settings:
        return read_settings(in);
      case PlayToServer::ping_request:
        return from_client::Ping{in.get<std::int64_t>()};
      case PlayToServer::tab_complete:
        return from_client::CompletionRequest{in.varint(), in.string(max_completion_units)};
      case PlayToServer::chunk_batch_received:
        return from_client::BatchAcknowledged{in.get<float>()};
      default:
        return read_action(id, in);
    }
  });
}

}  // namespace orrery::net
