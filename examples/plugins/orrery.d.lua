---@meta
-- Made by `orrery plugin types`.

---A string, which is shown as it is, or parts with a style: `{"Hello ", {name, bold = true}, color = "gold"}`.
---@alias Text string|number|{[integer]: Text, color?: string, bold?: boolean, italic?: boolean, underlined?: boolean}

---As in commands, `"iron_sword[damage=3]"`, or `{item = "bread", count = 8, name = "Lunch"}`.
---@alias Item string|{item: string, count?: integer, name?: Text}

---`level` is the permission level that it takes, 0 unless given. Each argument is a name and a type: `word`, `integer`, `number`, `boolean`, `text` (the rest of the line), `player`, `world`, or a list of choices. A player comes as a handle, which is stale if they are in another world.
---@alias CommandOptions {level?: integer, arguments?: {[1]: string, [2]: string|string[], optional?: boolean}[]}

---A clone has its original's generator.
---@alias WorldOptions {generator?: string, group?: string}

---@alias EventName
---| "player_join" # A player has logged in, and is in this world
---| "player_arrive" # A player has entered this world, from another or after `player_join`
---| "player_leave" # A player is about to leave this world; `quit` if they are logging out
---| "chat" # A player chats
---| "area_enter" # A player has come into one of this plugin's areas
---| "area_leave" # A player has moved out of one of this plugin's areas
---| "dig" # A player breaks a block
---| "place" # A player places a block
---| "use" # A player right-clicks a block, an entity or the air. Placing, buckets and fire start with this
---| "click" # A player clicks in a window that is no plugin's menu
---| "drop" # A player presses the drop key
---| "damage" # An entity is hurt. `amount` is in half hearts, before armour
---| "death" # An entity has died
---| "spawn" # An entity that is no player is made, or comes from another world
---| "tick" # Each tick while players, timers or held chunks keep the world awake. It does not do so itself

---Each event has some of these.
---@class Event
---@field amount number
---@field area string
---@field attacker Entity
---@field block string
---@field cause string
---@field entity Entity
---@field item string
---@field killer Entity
---@field kind string
---@field message string
---@field player Player
---@field quit boolean
---@field slot number
---@field target Entity
---@field x integer
---@field y integer
---@field z integer

orrery = {}

---Runs the handler after each such event, on the same tick. `worlds` narrows it to a name, in which `*` stands for anything.
---@param event EventName
---@param worlds? string
---@param handler fun(world: World, event: Event)
---@overload fun(event: EventName, handler: fun(world: World, event: Event))
function orrery.on(event, worlds, handler) end

---Runs the guard before each such event. It may read and send messages, and not write. One that fails vetoes.
---@param event EventName
---@param worlds? string
---@param guard fun(world: World, event: Event): any
---@overload fun(event: EventName, guard: fun(world: World, event: Event): any)
function orrery.guard(event, worlds, guard) end

---Adds a command, which runs in the sender's world. Without `options.arguments`, the handler gets a list of words. It may return a reply, or `false` and a reason.
---@param name string
---@param options? CommandOptions
---@param handler fun(world: World, sender: Player|Console, arguments: table): any
---@overload fun(name: string, handler: fun(world: World, sender: Player|Console, arguments: table): any)
function orrery.command(name, options, handler) end

---Names a function, for timers, menus, messages, queries and replies.
---@param name string
---@param handler fun(world: World, data: any, ...): any
function orrery.handler(name, handler) end

---Names a box of blocks, for `area_enter` and `area_leave`.
---@param name string
---@param x1 integer
---@param y1 integer
---@param z1 integer
---@param x2 integer
---@param y2 integer
---@param z2 integer
function orrery.area(name, x1, y1, z1, x2, y2, z2) end

---Has the plugin on only in worlds with these names, in which `*` stands for anything.
---@param ... string
function orrery.worlds(...) end

---A handle for any world. If that is not the handler's own, use its `send` and `ask`.
---@param name string
---@return World
function orrery.world(name) end

---As `world create`.
---@param name string
---@param options? WorldOptions
---@param reply? string
---@param data? any
function orrery.create_world(name, options, reply, data) end

---As `world clone`. The world exists once the reply comes.
---@param original string
---@param name string
---@param options? WorldOptions
---@param reply? string
---@param data? any
function orrery.clone_world(original, name, options, reply, data) end

---As `world delete`.
---@param name string
---@param reply? string
---@param data? any
function orrery.delete_world(name, reply, data) end

orrery.shared = {}

---Reads this world's replica of the server-wide store, which shows a write a few ticks later.
---@param key string
---@return any
function orrery.shared.get(key) end

---In ascending order.
---@param prefix? string
---@return string[]
function orrery.shared.keys(prefix) end

---The last write wins. The reply comes when it is on disk.
---@param key string
---@param value any
---@param reply? string
---@param data? any
function orrery.shared.set(key, value, reply, data) end

---Adds to an integer, which starts at 0. No other world's addition is lost. The reply has the sum.
---@param key string
---@param amount integer
---@param reply? string
---@param data? any
function orrery.shared.add(key, amount, reply, data) end

---Subtracts from an integer, and fails if there is not that much. The reply has what is left.
---@param key string
---@param amount integer
---@param reply string
---@param data? any
function orrery.shared.spend(key, amount, reply, data) end

---@class World
local World = {}

---This world's name.
---@return string
function World:name() end

---The group that it shares inventories with.
---@return string
function World:group() end

---How many ticks it has been simulated for. There are 20 in a second.
---@return integer
function World:tick() end

---Ticks since the first morning. A day has 24,000.
---@return integer
function World:time() end

---Where players arrive.
---@return integer, integer, integer
function World:spawn_point() end

---Those in this world, in the order in which they came.
---@return Player[]
function World:players() end

---The player of this name, if they are here.
---@param name string
---@return Player?
function World:player(name) end

---All that are loaded, or those of one kind.
---@param kind? string
---@return Entity[]
function World:entities(kind) end

---Makes an entity.
---@param kind string
---@param x number
---@param y number
---@param z number
---@return Entity
function World:spawn(kind, x, y, z) end

---Makes a dropped item.
---@param item Item
---@param x number
---@param y number
---@param z number
---@return Entity
function World:drop(item, x, y, z) end

---Sends a message to everyone in this world.
---@param message Text
function World:broadcast(message) end

---Plays a sound.
---@param name string
---@param x number
---@param y number
---@param z number
function World:sound(name, x, y, z) end

---Shows everyone in this world a scoreboard of the first 15 lines, or without a title takes it away. A world has one, until it sleeps.
---@param title? Text
---@param lines? Text[]
function World:sidebar(title, lines) end

---Shows everyone in this world a boss bar until it sleeps, or without a title takes it away. `progress` is from 0 to 1.
---@param id string
---@param title? Text
---@param progress? number
---@param color? string
function World:boss_bar(id, title, progress, color) end

---The block's name, and its state with every property.
---@param x integer
---@param y integer
---@param z integer
---@return string, string
function World:block(x, y, z) end

---Sets a block, written as in commands. Its neighbours are told, and what a container held is gone.
---@param x integer
---@param y integer
---@param z integer
---@param block string
function World:set_block(x, y, z, block) end

---Sets a box of blocks. One call can change about 5,000; for more, use `run` or timers.
---@param x1 integer
---@param y1 integer
---@param z1 integer
---@param x2 integer
---@param y2 integer
---@param z2 integer
---@param block string
function World:fill(x1, y1, z1, x2, y2, z2, block) end

---Whether the chunk at this place is loaded.
---@param x number
---@param y number
---@param z number
---@return boolean
function World:is_loaded(x, y, z) end

---The item and its count in a slot of a container. Slots count from 0.
---@param x integer
---@param y integer
---@param z integer
---@param slot integer
---@return string?, integer?
function World:item_at(x, y, z, slot) end

---Fills or empties a slot of a container.
---@param x integer
---@param y integer
---@param z integer
---@param slot integer
---@param item? Item
function World:set_item_at(x, y, z, slot, item) end

---A copy of what this plugin keeps in this world.
---@param key string
---@return any
function World:get(key) end

---Keeps plain data, which is saved and cloned with the world. Nil erases it.
---@param key string
---@param value any
function World:set(key, value) end

---In ascending order.
---@param prefix? string
---@return string[]
function World:keys(prefix) end

---Runs `handler(world, data)` this many ticks from now. The timer is saved, and keeps the world awake.
---@param ticks integer
---@param handler string
---@param data? any
function World:after(ticks, handler, data) end

---Drops every timer with this handler.
---@param handler string
function World:cancel(handler) end

---Loads the chunks between these blocks, and then runs `handler(world, data)`. They stay for a few seconds.
---@param x1 integer
---@param z1 integer
---@param x2 integer
---@param z2 integer
---@param handler string
---@param data? any
function World:load_area(x1, z1, x2, z2, handler, data) end

---Runs `handler(world, message, from)` in that world on a later tick, waking it. The reply has what it returns.
---@param handler string
---@param message any
---@param reply? string
---@param data? any
function World:send(handler, message, reply, data) end

---As `send`, for a handler that only reads.
---@param handler string
---@param message any
---@param reply string
---@param data? any
function World:ask(handler, message, reply, data) end

---Runs one of the server's commands here, as a command block would, after this tick. Never put a player's words into it.
---@param command string
---@param reply? string
---@param data? any
function World:run(command, reply, data) end

---@class Entity
local Entity = {}

---Its UUID. This works on a stale handle too.
---@return string
function Entity:id() end

---Whether it is loaded in this world. If not, the handle is stale, and other methods raise an error.
---@return boolean
function Entity:is_here() end

---Such as `player` or `pig`.
---@return string
function Entity:kind() end

---What messages call it.
---@return string
function Entity:name() end

---Shows a name above an entity that is no player.
---@param name Text
function Entity:set_name(name) end

---Of its feet.
---@return number, number, number
function Entity:position() end

---Moves it at once, to a loaded place in this world.
---@param x number
---@param y number
---@param z number
function Entity:teleport(x, y, z) end

---Sends it to a world's spawn, or to a place there, a tick or two from now. A player's window closes, and none opens meanwhile.
---@param world string
---@param x? number
---@param y? number
---@param z? number
function Entity:send_to(world, x, y, z) end

---In half hearts; 0 for what does not live.
---@return number
function Entity:health() end

---By this much, or fully. The dead stay dead.
---@param points? number
function Entity:heal(points) end

---Hurts it by the game's rules, and says whether that counted.
---@param points number
---@return boolean
function Entity:hurt(points) end

---As the `kill` command.
function Entity:kill() end

---Takes it away without drops. Not for a player.
function Entity:remove() end

---@class Player: Entity
local Player = {}

---Shows a line in their chat.
---@param message Text
function Player:message(message) end

---Shows a line above their hotbar.
---@param message Text
function Player:action_bar(message) end

---Shows a title.
---@param title Text
---@param subtitle? Text
function Player:title(title, subtitle) end

---Their permission level, from 0 to 4.
---@return integer
function Player:level() end

---Such as `survival`.
---@return string
function Player:game_mode() end

---It holds in this group of worlds.
---@param mode string
function Player:set_game_mode(mode) end

---Disconnects them.
---@param reason Text
function Player:kick(reason) end

---What does not fit is dropped.
---@param item Item
function Player:give(item) end

---How many they carry, whatever the components.
---@param item string
---@return integer
function Player:count(item) end

---Takes that many, or none if they have fewer.
---@param item string
---@param count integer
---@return boolean
function Player:take(item, count) end

---The item in the main hand, and its count.
---@return string?, integer?
function Player:held() end

---Armour is 5 to 8, the storage 9 to 35, the hotbar 36 to 44, and the off hand 45.
---@param slot integer
---@return string?, integer?
function Player:slot(slot) end

---Fills or empties a slot.
---@param slot integer
---@param item? Item
function Player:set_slot(slot, item) end

---Empties the inventory.
function Player:clear() end

---Shows items by slot, from 0 to 53, which cannot be taken. A click on one runs `handler(world, data, player, slot, button)`. False if they are leaving, or arrived on this tick.
---@param title Text
---@param items table<integer, Item>
---@param handler string
---@param data? any
---@return boolean
function Player:open_menu(title, items, handler, data) end

---Opens a container within their reach, and says whether it opened.
---@param x integer
---@param y integer
---@param z integer
---@return boolean
function Player:open_container(x, y, z) end

---Closes any window.
function Player:close_menu() end

---A copy of what this plugin keeps with this player.
---@param key string
---@return any
function Player:get(key) end

---Keeps plain data, which is saved with the player and follows them to every world. Nil erases it.
---@param key string
---@param value any
function Player:set(key, value) end

---@class Console
local Console = {}

---Adds a line to the command's reply.
---@param message Text
function Console:message(message) end

---`Server`.
---@return string
function Console:name() end

---`console`, for any sender that is no player.
---@return string
function Console:kind() end
