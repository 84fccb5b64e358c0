-- It is off until it is enabled, and then shows that the events are there to be handled.

orrery.worlds("elsewhere")
orrery.on("damage", function() end)
