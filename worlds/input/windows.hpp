#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

// What a player does in a window. Whatever names another window than the open one is ignored.
namespace orrery {

void click_window(Tx& tx, EntityId player, const actions::Click& click);
void press_button(Tx& tx, EntityId player, const actions::PressButton& press);
void switch_slot(Tx& tx, EntityId player, const actions::SwitchSlot& change);
void choose_in_bundle(Tx& tx, EntityId player, const actions::ChooseInBundle& choice);
void choose_trade(Tx& tx, EntityId player, const actions::ChooseTrade& choice);
void choose_powers(Tx& tx, EntityId player, const actions::ChoosePowers& powers);
void name_item(Tx& tx, EntityId player, const actions::NameItem& naming);
void place_recipe(Tx& tx, EntityId player, const actions::PlaceRecipe& place);
void set_recipe_book(Tx& tx, EntityId player, const actions::SetRecipeBook& settings);
void close_window_for_client(Tx& tx, EntityId player, std::int32_t window);
void set_creative_slot(Tx& tx, EntityId player, const actions::SetCreativeSlot& action);

}  // namespace orrery
