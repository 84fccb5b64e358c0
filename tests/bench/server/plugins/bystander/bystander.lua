-- It is on in every world, and handles every event of a player, but damage only in a world that is not there.

for _, event in ipairs({"chat", "dig", "place", "use", "click", "drop"}) do
  orrery.guard(event, function() end)
  orrery.on(event, function() end)
end
orrery.guard("damage", "elsewhere", function() end)
orrery.on("damage", "elsewhere", function() end)
