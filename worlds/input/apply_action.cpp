#include "worlds/input/apply_action.hpp"

#include "runtime/base/overloaded.hpp"
#include "worlds/blocks/command_blocks/command_block.hpp"
#include "worlds/blocks/writing/writing.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/input/dig.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/input/hands.hpp"
#include "worlds/input/move.hpp"
#include "worlds/input/use.hpp"
#include "worlds/input/use_on_entity.hpp"
#include "worlds/input/windows.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/reports.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/riding/controls.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/survival/contact/posture.hpp"
#include "worlds/survival/hands/attack.hpp"
#include "worlds/survival/hands/readiness.hpp"
#include "worlds/survival/hands/using_item.hpp"
#include "worlds/survival/rest/respawn.hpp"
#include "worlds/survival/rest/sleep.hpp"

namespace orrery {
namespace {

template <class Component>
void set_flag(Tx& tx, EntityId player, bool Component::* flag, bool value) {
  Component component = tx.get<Component>(player);
  component.*flag = value;
  tx.set(player, component);
}

void confirm_teleport(Tx& tx, EntityId player, std::int32_t id) {
  if (id == tx.get<ClientSync>(player).teleport_id) {
    set_flag(tx, player, &ClientSync::teleport_confirmed, true);
  }
}

void swing_arm(Tx& tx, EntityId player, Hand hand) {
  tx.emit(events::Swung{player, hand});
  reset_attack_strength(tx, player);
}

void say(Tx& tx, EntityId player, const std::string& message) {
  Happening chat{.hook = Hook::chat, .subject = tx.get<Identity>(player).uuid, .text = message};
  if (scripts::propose(tx, chat)) {
    tx.report(reports::Chatted{chat.subject, std::move(chat.text)});
  }
}

void issue_command(Tx& tx, EntityId player, const std::string& line) {
  const Body& body = tx.get<Body>(player);
  const bool feedback = rule_is_on(tx, GameRule::send_command_feedback);
  const CommandSource source{.player = tx.get<Identity>(player).uuid,
                             .world = tx.info().id,
                             .placement = placement_of(body),
                             .echo = {feedback, feedback, rule_is_on(tx, GameRule::log_admin_commands)}};
  tx.report(reports::CommandIssued{source, line});
}

}  // namespace

void apply_action(Tx& tx, EntityId player, const Action& action) {
  using namespace actions;
  std::visit(Overloaded{
                 [&](const ConfirmTeleport& confirm) { confirm_teleport(tx, player, confirm.id); },
                 [&](const Loaded& /*loaded*/) { set_flag(tx, player, &ClientSync::loaded, true); },
                 [&](const Move& move) { move_player(tx, player, move); },
                 [&](const Sneak& sneak) {
                   set_flag(tx, player, &Stance::sneaking, sneak.on);
                   hold_keys(tx, player, sneak);
                 },
                 [&](const Drive& drive) { move_vehicle(tx, player, drive); },
                 [&](const Paddle& strokes) { paddle(tx, player, strokes); },
                 [&](const OpenVehicle& /*open*/) { open_own_vehicle(tx, player); },
                 [&](const Sprint& sprint) { set_flag(tx, player, &Stance::sprinting, sprint.on); },
                 [&](const Fly& fly) { set_flying(tx, player, fly.on); },
                 [&](const Swing& swing) { swing_arm(tx, player, swing.hand); },
                 [&](const Attack& blow) { attack(tx, player, blow.target); },
                 [&](const UseOnEntity& use) { use_on_entity(tx, player, use); },
                 [&](const ReleaseItem& /*release*/) { release_item(tx, player); },
                 [&](const Wake& /*wake*/) { wake(tx, player); },
                 [&](const Glide& /*glide*/) { start_gliding(tx, player); },
                 [&](const Dig& digging) { dig(tx, player, digging); },
                 [&](const UseOnBlock& use) { use_on_block(tx, player, use); },
                 [&](const UseItem& use) { use_item(tx, player, use); },
                 [&](const SelectSlot& select) { select_slot(tx, player, select.slot); },
                 [&](const DropHeld& drop) { drop_held(tx, player, drop.whole_stack); },
                 [&](const SwapHands& /*swap*/) { swap_hands(tx, player); },
                 [&](const Click& click) { click_window(tx, player, click); },
                 [&](const CloseWindow& close) { close_window_for_client(tx, player, close.window); },
                 [&](const PressButton& press) { press_button(tx, player, press); },
                 [&](const SwitchSlot& change) { switch_slot(tx, player, change); },
                 [&](const ChooseInBundle& choice) { choose_in_bundle(tx, player, choice); },
                 [&](const ChooseTrade& choice) { choose_trade(tx, player, choice); },
                 [&](const ChoosePowers& powers) { choose_powers(tx, player, powers); },
                 [&](const NameItem& naming) { name_item(tx, player, naming); },
                 [&](const PlaceRecipe& place) { place_recipe(tx, player, place); },
                 [&](const SetRecipeBook& settings) { set_recipe_book(tx, player, settings); },
                 [&](const SetCreativeSlot& set) { set_creative_slot(tx, player, set); },
                 [&](const EditCommandBlock& edit) { edit_command_block(tx, player, edit); },
                 [&](const PickBlock& pick) { pick_block(tx, player, pick); },
                 [&](const EditSign& edit) { edit_sign(tx, player, edit); },
                 [&](const EditBook& edit) { edit_book(tx, player, edit); },
                 [&](const Respawn& /*respawn*/) { respawn(tx, player); },
                 [&](const Chat& chat) { say(tx, player, chat.message); },
                 [&](const Command& command) { issue_command(tx, player, command.line); },
             },
             action);
}

}  // namespace orrery
