// Windows and their slots.
import { need, needWithin } from '../fault.js';
import { checkText } from '../text.js';
import { describeStack, inventorySize } from '../view.js';

/** The container's own slots, by menu id: six chests, a dispenser, a crafter, an anvil and so on. */
const menuSizes = [9, 18, 27, 36, 45, 54, 9, 10, 3, 1, 3, 5, 10, 2, 3, 3, 5, 1, 4, 3, 27, 4, 3, 3, 2];
const propertyCounts = [0, 0, 0, 0, 0, 0, 0, 10, 1, 3, 4, 2, 0, 10, 4, 0, 0, 1, 1, 0, 0, 1, 4, 0, 1];
/** Below a container's slots come the inventory's storage and hotbar. */
const firstSharedSlot = 9;
const sharedSlots = 36;
/** A lectern shows no inventory, and a crafter's last slot comes after it. */
const lecternMenu = 17;
const crafterMenu = 7;
const merchantMenu = 19;
/** A horse's saddle and armour come before the three rows of its chest. */
const tackSlots = 2;
const firstHotbarSlot = 36;
const offHandSlot = 45;
const lastArmorSlot = 8;

/** `set_player_inventory` counts the hotbar first, then the storage, the armour from the feet up, and the off hand. */
function slotOfInventoryIndex(index) {
  needWithin(index, 0, 40, 'an inventory index');
  if (index < firstSharedSlot) return firstHotbarSlot + index;
  if (index < sharedSlots) return index;
  return index === 40 ? offHandSlot : lastArmorSlot - (index - sharedSlots);
}

export function windows(view) {
  /** Packets for it may have been under way when the client closed it. */
  let closedByClient;

  /** How many of the inventory's slots the open window has, and how many of its own follow them. */
  let shared = sharedSlots;
  let trailing = 0;

  const isShown = (id) => id === 0 || id === view.window?.id;
  const sizeOf = (id) => (id === 0 ? inventorySize : view.window.slots.length + shared);

  function applies(id) {
    need(isShown(id) || id === closedByClient, `window ${id} is not open`);
    return isShown(id);
  }

  function setSlot(id, slot, stack) {
    needWithin(slot, 0, sizeOf(id) - 1, `a slot of window ${id}`);
    const own = view.window?.slots;
    if (id === 0) view.inventory[slot] = describeStack(stack);
    else if (slot < own.length - trailing) own[slot] = describeStack(stack);
    else if (slot >= own.length - trailing + shared) own[slot - shared] = describeStack(stack);
    else view.inventory[slot - own.length + trailing + firstSharedSlot] = describeStack(stack);
  }

  function close() {
    view.window = undefined;
    view.cursor = null;
  }

  return {
    owed: () => (view.window?.filled === false ? ['the contents of the open window'] : []),
    respawn() {
      close();
      view.inventory.fill(null);
      view.selected = 0;
    },
    open_window({ windowId: id, inventoryType: menu, windowTitle }) {
      need(menu in menuSizes, `unknown menu ${menu}`);
      shared = menu === lecternMenu ? 0 : sharedSlots;
      trailing = menu === crafterMenu ? 1 : 0;
      view.window = { id, slots: Array(menuSizes[menu]).fill(null), filled: false };
      view.window.properties = Array(propertyCounts[menu]).fill(0);
      if (menu === merchantMenu) view.window.trades = [];
      needWithin(id, 1, 100, "a container's window id");
      checkText(windowTitle);
    },
    open_horse_window({ windowId: id, nbSlots: columns, entityId }) {
      need(/horse|donkey|mule/.test(view.entities.get(entityId)?.kind), `entity ${entityId} is no horse`);
      needWithin(id, 1, 100, "a horse's window id");
      shared = sharedSlots;
      trailing = 0;
      view.window = { id, slots: Array(tackSlots + 3 * columns).fill(null), filled: false, properties: [] };
    },
    close_window: close,
    window_items({ windowId: id, items, carriedItem }) {
      if (!applies(id)) return;
      need(items.length === sizeOf(id), `window ${id} has ${sizeOf(id)} slots, not ${items.length}`);
      items.forEach((stack, slot) => setSlot(id, slot, stack));
      if (id !== 0) view.window.filled = true;
      if (id === (view.window?.id ?? 0)) view.cursor = describeStack(carriedItem);
    },
    set_slot({ windowId: id, slot, item }) {
      if (applies(id)) setSlot(id, slot, item);
    },
    craft_progress_bar({ windowId: id, property, value }) {
      if (!applies(id)) return;
      const properties = id === 0 ? [] : view.window.properties;
      needWithin(property, 0, properties.length - 1, `a property of window ${id}`);
      properties[property] = value;
    },
    trade_list({ windowId: id, trades }) {
      if (!applies(id)) return;
      need(id !== 0 && view.window.trades, `window ${id} is no merchant's`);
      need(trades.every(({ outputItem }) => outputItem.itemCount > 0), 'a trade gives nothing');
      view.window.trades = trades;
    },
    set_player_inventory: ({ slotId, contents }) => setSlot(0, slotOfInventoryIndex(slotId), contents),
    set_cursor_item({ contents }) {
      view.cursor = describeStack(contents);
    },
    held_item_slot({ slot }) {
      needWithin(slot, 0, 8, 'the selected slot');
      view.selected = slot;
    },
    'sent.close_window'() {
      closedByClient = view.window?.id ?? closedByClient;
      close();
    },
    'sent.held_item_slot'({ slotId }) {
      view.selected = slotId;
    },
    'sent.set_creative_slot'({ slot, item }) {
      if (slot in view.inventory) setSlot(0, slot, item);
    },
    // The client does not wait for the server: what it claims is what it now shows.
    'sent.window_click'({ windowId: id, changedSlots, cursorItem }) {
      if (id !== (view.window?.id ?? 0)) return;
      for (const { location, item } of changedSlots) setSlot(id, location, item);
      view.cursor = describeStack(cursorItem);
    },
  };
}
