-- Ends a script of its own, which takes over the counts of a DurableStore. src/stores/hand-over.ts
-- builds the request. A key that Redis has already is left, so any number of processes may run it.

for index, state in ipairs(request.states) do
  for _, meter in pairs(state.meters) do
    if meter.type == 'log' then
      local entries = {}
      for at, time in ipairs(meter.times) do
        entries[at] = struct.pack(ENTRY, time, meter.amounts[at])
      end
      meter.entries, meter.times, meter.amounts = table.concat(entries), nil, nil
    end
  end
  if redis.call('EXISTS', KEYS[index + 1]) == 0 then saveState(KEYS[index + 1], state) end
end

local marker = currentMarker()
if request.lostAt and marker.origin == 'first' then
  marker.origin, marker.at = 'loss', request.lostAt
  writeMarker(marker)
end
return 'done'
