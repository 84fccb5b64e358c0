-- An island for each player, cloned from a template. `/island-template` makes the template, which can then be built on.

local TEMPLATE = "islands-template"
local ISLANDS = "island-*"

orrery.command("island-template", {level = 2, arguments = {}}, function()
  orrery.create_world(TEMPLATE, {generator = "void", group = "islands"}, "template_made")
end)

orrery.handler("template_made", function(world, _, ok, reason)
  if ok then orrery.world(TEMPLATE):send("prepare") else print(reason) end
end)

orrery.handler("prepare", function(world) world:load_area(-8, -8, 24, 24, "build") end)

orrery.handler("build", function(world)
  world:fill(-8, -61, -8, 24, -61, 24, "air")
  world:fill(5, -62, 5, 11, -62, 11, "dirt")
  world:fill(5, -61, 5, 11, -61, 11, "grass_block")
  world:set_block(10, -60, 8, "chest")
  world:set_item_at(10, -60, 8, 0, {item = "cobblestone", count = 32})
  world:set_item_at(10, -60, 8, 1, "oak_sapling")
  print("The template is ready")
end)

local function island_of(player) return "island-" .. player:id() end

local function best_builders()
  local builders = {}
  for _, key in ipairs(orrery.shared.keys("placed/")) do
    builders[#builders + 1] = {name = key:match("/(.*)"), placed = orrery.shared.get(key)}
  end
  table.sort(builders, function(one, other) return one.placed > other.placed end)
  return table.move(builders, 1, 5, 1, {})
end

orrery.command("island", {arguments = {{"action", {"home", "top", "delete"}, optional = true}}},
  function(world, sender, arguments)
    if arguments.action == "top" then
      for rank, builder in ipairs(best_builders()) do
        sender:message(("%d. %s placed %d"):format(rank, builder.name, builder.placed))
      end
    elseif sender:kind() ~= "player" then
      return false, "Only a player has an island"
    elseif arguments.action == "delete" then
      orrery.delete_world(island_of(sender))
      return "Your island is being deleted"
    else
      orrery.clone_world(TEMPLATE, island_of(sender), nil, "go_home", sender)
    end
  end)

orrery.handler("go_home", function(world, player, ok, reason)
  if not player:is_here() then return end
  if ok or reason:find("already exists") then player:send_to(island_of(player)) else player:message(reason) end
end)

orrery.command("visit", {arguments = {{"owner", "player"}}}, function(world, sender, arguments)
  if sender:kind() ~= "player" then return false, "Only a player can visit" end
  sender:send_to(island_of(arguments.owner))
end)

-- Only its owner changes an island.
for _, name in ipairs({"dig", "use"}) do
  orrery.guard(name, ISLANDS, function(world, event) return world:name() == island_of(event.player) end)
end

orrery.on("place", ISLANDS, function(world, event) orrery.shared.add("placed/" .. event.player:name(), 1) end)
