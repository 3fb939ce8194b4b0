-- Most inbound requests fit one rolling rule, on a key that holds nothing else, and need no ledger.
-- Admitting them here gives 7% more requests a second on one key, and about 25% on a thousand.
-- From the first request that is not of that kind, the rest of the batch is left to main.lua.

local function holdsOnly(state, meterName)
  local name = next(state.meters)
  if name ~= meterName or next(state.meters, name) then return false end
  return not (next(state.flights) or state.slowdown or state.claim) and state.blockedUntil <= now
end

-- Returns the key's log, or false if the request needs a ledger.
local function admit(redisKey, check, amount)
  local state = loadState(redisKey)
  if not next(state.meters) then state.meters[check.meter] = createMeter(check, {}, now) end
  if not holdsOnly(state, check.meter) then return false end
  local log = state.meters[check.meter]
  advance(log, now)
  if amount <= 0 or log.total + amount > check.capacity then return false end
  add(log, now, amount)
  log.namedAt, state.expiresAt = now, emptyAt(log, 0, now)
  saveState(redisKey, state)
  return log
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
    local log, wantsRooms = admit(KEYS[key + 1], check, need * count), fields[first + 3]
    if not log then break end
    local outcome = { admitted = count }
    if wantsRooms then
      outcome.rooms = { { remaining = check.capacity - log.total, growsAt = drainedAt(log, 1, now) } }
    end
    outcomes[#outcomes + 1] = outcome
  end
  return outcomes
end

-- main.lua and operations.lua go on with this list.
local outcomes = admitUsualRequests()
if outcomes[1] and #outcomes * FIELDS_PER_OPERATION == #request.operations then
  return cjson.encode({ now = now, outcomes = outcomes })
end
