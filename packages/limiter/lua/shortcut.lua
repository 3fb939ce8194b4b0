-- The usual inbound request fits one rolling rule, on a key that holds nothing else. That needs no plan
-- and no ledger, which are half of what a key costs. The first that is unusual leaves the rest of its
-- batch to main.lua, with the state that a ledger would have left.

local function holdsOnly(state, meterName)
  local name = next(state.meters)
  if name ~= meterName or next(state.meters, name) then return false end
  return not (state.flights or state.slowdown or state.claim) and state.blockedUntil <= now
end

local function append(log, amount)
  local entries, time = log.entries, now
  log.total, log.namedAt = log.total + amount, now
  if entries ~= '' then
    local lastTime, lastAmount = lastEntry(entries)
    if joinsSlice(log, now, lastTime) then
      entries = string.sub(entries, 1, -ENTRY_BYTES - 1)
      time, amount = max(now, lastTime), amount + lastAmount
    end
  end
  log.entries = entries .. struct.pack(ENTRY, time, amount)
  return time
end

local function admit(redisKey, check, amount)
  local state = readValue(redisKey)
  if not state or state.expiresAt <= now then
    local meters = { [check.meter] = createMeter(check, {}, now) }
    state = { format = FORMAT, meters = meters, blockedUntil = 0 }
  elseif not holdsOnly(state, check.meter) then
    return false
  end
  local log = state.meters[check.meter]
  dropBefore(log, now - log.spanMs + 1)
  if amount <= 0 or log.total + amount > check.capacity then return false end
  state.expiresAt = append(log, amount) + log.spanMs
  writeState(redisKey, state)
  return true
end

local function admitUsualRequests()
  local outcomes, fields, shape = {}, request.operations, request.shapes[1]
  if request.owner or #request.shapes ~= 1 or #shape.checks ~= 1 then return outcomes end
  local checks = shape.checks[1]
  if #checks ~= 1 or checks[1].kind ~= 'rolling' then return outcomes end

  local check, need = checks[1], shape.cost[checks[1].unit]
  for first = 1, #fields, FIELDS_PER_OPERATION do
    if fields[first] ~= 'hit' then break end
    -- Each plan is two fields here: the shape, and its one key.
    local key, count = request.plans[2 * fields[first + 1]], fields[first + 2]
    if not admit(KEYS[key + 1], check, need * count) then break end
    outcomes[#outcomes + 1] = { admitted = count }
  end
  return outcomes
end

-- main.lua and operations.lua go on with this list.
local outcomes = admitUsualRequests()
if outcomes[1] and #outcomes * FIELDS_PER_OPERATION == #request.operations then
  return cjson.encode({ now = now, outcomes = outcomes })
end
