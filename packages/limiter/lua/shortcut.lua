-- The usual inbound request fits one rolling rule, on a key that holds nothing else. That needs no plan
-- and no ledger, which are half of what a key costs. The first that is unusual leaves the rest of its
-- batch to main.lua, with the state that a ledger would have left.

local function holdsOnly(state, meterName)
  local name = next(state.meters)
  if name ~= meterName or next(state.meters, name) then return false end
  return not (next(state.flights) or state.slowdown or state.claim) and state.blockedUntil <= now
end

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
