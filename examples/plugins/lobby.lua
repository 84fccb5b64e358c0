-- A lobby: players start in it, cannot harm it or each other, and choose a world with a compass.

local LOBBY = "lobby"
local DESTINATIONS = {
  [2] = {world = "overworld", item = "grass_block", name = "Survival"},
  [6] = {world = "the_nether", item = "netherrack", name = "The Nether"},
}

-- Making a world that exists only fails, so the reply leads on either way.
local function visit_lobby(player)
  orrery.create_world(LOBBY, {generator = "void", group = LOBBY}, "enter", player)
end

orrery.handler("enter", function(world, player)
  if player:is_here() then player:send_to(LOBBY) end
end)

orrery.on("player_join", function(world, event)
  if world:name() ~= LOBBY then visit_lobby(event.player) end
end)

orrery.command("lobby", {arguments = {}}, function(world, sender)
  if sender:kind() ~= "player" then return false, "Only a player can go to the lobby" end
  visit_lobby(sender)
end)

orrery.on("player_arrive", LOBBY, function(world, event)
  local player = event.player
  local visits = (player:get("visits") or 0) + 1
  player:set("visits", visits)
  player:set_slot(36, {item = "compass", name = "Worlds"})
  player:title({"Welcome", color = "gold"}, player:name())
  player:message("This is visit " .. visits .. ". Use the compass to choose a world.")
end)

orrery.on("use", LOBBY, function(world, event)
  if event.item == "compass" then event.player:open_menu("Worlds", DESTINATIONS, "choose") end
end)

orrery.handler("choose", function(world, _, player, slot)
  player:send_to(DESTINATIONS[slot].world)
end)

-- Protection. Game masters may still build.
local function is_builder(world, event)
  if event.player:level() >= 2 then return true end
  event.player:action_bar({"The lobby is protected", color = "red"})
  return false
end

for _, event in ipairs({"dig", "place", "drop", "click"}) do
  orrery.guard(event, LOBBY, is_builder)
end
orrery.guard("use", LOBBY, function(world, event) return event.item == "compass" or is_builder(world, event) end)
orrery.guard("damage", LOBBY, function() return false end)

orrery.area("below", -1000, -2000, -1000, 1000, -70, 1000)
orrery.on("area_enter", LOBBY, function(world, event) event.player:send_to(LOBBY) end)
