#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/writing/writing.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

constexpr std::size_t sign_line_count = 4;
/// How far beyond their reach a player may be and still finish writing, as in the game.
constexpr double editing_margin_blocks = 4;

const nbt::Tag switched_on{std::int8_t{1}};

const BlockEntity* sign_at(const View& view, BlockPos at) {
  const auto* row = view.row<BlockEntity>(at);
  const bool is_sign =
      row != nullptr && (row->kind == block_entity_kinds::sign || row->kind == block_entity_kinds::hanging_sign);
  return is_sign ? row : nullptr;
}

bool is_waxed(const BlockEntity& sign) {
  const nbt::Tag* waxed = sign.data ? sign.data->find("is_waxed") : nullptr;
  return waxed != nullptr && nbt::whole_number(*waxed).value_or(0) != 0;
}

std::string side_key(bool front) {
  return front ? "front_text" : "back_text";
}

nbt::Tag blank_lines() {
  return {nbt::List(sign_line_count, nbt::Tag{std::string()})};
}

nbt::Compound side_of(const BlockEntity& sign, bool front) {
  const auto* side = sign.data ? sign.data->get<nbt::Compound>(side_key(front)) : nullptr;
  return side != nullptr ? *side : nbt::Compound({{"messages", blank_lines()}});
}

void store_sign(Tx& tx, BlockPos at, BlockEntity sign, std::string key, nbt::Tag value) {
  nbt::Compound data = sign.data ? *sign.data : nbt::Compound();
  data.set(std::move(key), std::move(value));
  sign.data = std::make_shared<const nbt::Compound>(std::move(data));
  store_block_entity(tx, at, std::move(sign));
}

/// A sign's two counters are the halves of the id of whoever has its editor open.
void set_editor(BlockEntity& sign, EntityId editor) {
  sign.set_number(0, static_cast<std::int32_t>(editor));
  sign.set_number(1, static_cast<std::int32_t>(static_cast<std::uint64_t>(editor) >> 32U));
}

/// None if they have left, or walked away.
EntityId editor_of(const View& view, BlockPos at, const BlockEntity& sign) {
  const auto half = [&](std::size_t index) { return std::uint64_t{static_cast<std::uint32_t>(sign.number(index))}; };
  const EntityId editor{half(1) << 32U | half(0)};
  const bool is_near = view.find<Player>(editor) != nullptr && within_reach(view, editor, at, editing_margin_blocks);
  return is_near ? editor : EntityId::none;
}

bool may_change_sign(const View& view, BlockPos at, EntityId player) {
  const BlockEntity* sign = sign_at(view, at);
  if (sign == nullptr || is_waxed(*sign) || !may_build(view, player, at)) {
    return false;
  }
  const EntityId editor = editor_of(view, at, *sign);
  return editor == EntityId::none || editor == player;
}

bool stands_in_front(const View& view, PlacedBlock block, EntityId player) {
  constexpr std::string_view by_quarter_turn = "swne";
  const auto facing = data::property(block.state, "facing");
  const double yaw = facing ? 90.0 * static_cast<double>(by_quarter_turn.find(facing->front()))
                            : 22.5 * std::stoi(std::string(data::property(block.state, "rotation").value()));
  const Vec3 front = direction_of({.yaw = static_cast<float>(yaw)});
  const bool lies_on_wall = data::name_of(data::block_of(block.state)).ends_with("_wall_sign");
  const double board_offset_blocks = lies_on_wall ? -7.0 / 16 : 0;
  const Vec3 away = view.get<Body>(player).position - block.at.corner() - Vec3{0.5, 0, 0.5};
  return away.x * front.x + away.z * front.z >= board_offset_blocks;
}

void open_editor(Tx& tx, BlockPos at, EntityId player, bool front) {
  if (may_change_sign(tx, at, player)) {
    BlockEntity sign = *sign_at(tx, at);
    set_editor(sign, player);
    store_block_entity(tx, at, std::move(sign));
    tx.emit(events::SignOpened{player, at, front});
  }
}

bool use_sign(Tx& tx, PlacedBlock block, const Touch& touch) {
  if (const BlockEntity* sign = sign_at(tx, block.at); sign != nullptr && is_waxed(*sign)) {
    play_sound(tx, "block.sign.waxed_interact_fail", block.at.corner() + Vec3{0.5, 0.5, 0.5});
  }
  // A hanging sign in the hand is hung below this one.
  if (touch.face == Face::down && data::name_of(held_by(tx, touch.player, touch.hand).item).ends_with("hanging_sign")) {
    return false;
  }
  open_editor(tx, block.at, touch.player, stands_in_front(tx, block, touch.player));
  return true;
}

/// Returns the sound that it makes; none for an item that is no dye or ink.
std::optional<std::string_view> treat_side(nbt::Compound& side, Item item) {
  constexpr std::string_view dye_ending = "_dye";
  if (item == items::glow_ink_sac) {
    side.set("has_glowing_text", switched_on);
    return "item.glow_ink_sac.use";
  }
  if (item == items::ink_sac) {
    side.erase("has_glowing_text");
    return "item.ink_sac.use";
  }
  const std::string_view name = data::name_of(item);
  if (!name.ends_with(dye_ending)) {
    return std::nullopt;
  }
  side.erase("color");
  if (item != items::black_dye) {
    side.set("color", {std::string(name.substr(0, name.size() - dye_ending.size()))});
  }
  return "item.dye.use";
}

bool treat_sign(Tx& tx, PlacedBlock block, const Touch& touch, const ItemStack& held) {
  if (!may_change_sign(tx, block.at, touch.player)) {
    return false;
  }
  const BlockEntity sign = *sign_at(tx, block.at);
  if (held.item == items::honeycomb) {
    store_sign(tx, block.at, sign, "is_waxed", switched_on);
    show_spectacle(tx, Spectacle::wax_applied, block.at);
  } else {
    const bool front = stands_in_front(tx, block, touch.player);
    nbt::Compound side = side_of(sign, front);
    const auto sound = treat_side(side, held.item);
    const nbt::Tag* lines = side.find("messages");
    if (!sound || lines == nullptr || *lines == blank_lines() || side == side_of(sign, front)) {
      return false;
    }
    store_sign(tx, block.at, sign, side_key(front), {std::move(side)});
    play_sound(tx, *sound, block.at.corner() + Vec3{0.5, 0.5, 0.5});
  }
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

/// Drops each section sign with the letter after it, and control characters.
std::string without_formatting(std::string_view line) {
  std::string plain;
  bool follows_mark = false;
  while (!line.empty()) {
    const char32_t letter = take_code_point(line).value_or(replacement_character);
    if (!follows_mark && letter != U'§' && letter >= U' ' && letter != U'\x7f') {
      append_code_point(plain, letter);
    }
    follows_mark = letter == U'§';
  }
  return plain;
}

}  // namespace

void edit_sign(Tx& tx, EntityId player, const actions::EditSign& edit) {
  const BlockEntity* found = sign_at(tx, edit.at);
  if (found == nullptr || is_waxed(*found) || editor_of(tx, edit.at, *found) != player ||
      !may_handle_items(tx, player) || edit.lines.size() != sign_line_count) {
    doubt_block(tx, player, edit.at);
    return;
  }
  BlockEntity sign = *found;
  nbt::List lines;
  for (const std::string& line : edit.lines) {
    lines.push_back({without_formatting(line)});
  }
  nbt::Compound side = side_of(sign, edit.front);
  side.set("messages", {std::move(lines)});
  set_editor(sign, EntityId::none);
  store_sign(tx, edit.at, std::move(sign), side_key(edit.front), {std::move(side)});
}

void add_signs(Behaviours& behaviours) {
  behaviours.blocks("*_sign",
                    {.placed = [](Tx& tx, PlacedBlock block,
                                  const Placing& placing) { open_editor(tx, block.at, placing.player, true); },
                     .use_with_item = treat_sign,
                     .use = use_sign});
}

}  // namespace orrery
