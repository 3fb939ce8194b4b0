-- A key's state is one MessagePack value. Its flights are stored as a flat list, which loads faster
-- than a map of maps.

local FLIGHT_FIELDS = 6

-- Flights that were granted together share one cost, which is stored once.
local function packFlights(flights)
  if not next(flights) then return nil, nil end
  local fields, last, costs, positions = {}, 0, {}, {}
  for id, flight in pairs(flights) do
    local cost = flight.cost
    if not positions[cost] then
      costs[#costs + 1] = cost
      positions[cost] = #costs
    end
    fields[last + 1], fields[last + 2], fields[last + 3] = id, positions[cost], flight.landed
    fields[last + 4], fields[last + 5] = flight.landsAt, flight.slotUntil
    fields[last + 6] = flight.deadline
    last = last + FLIGHT_FIELDS
  end
  return fields, costs
end

local function unpackFlights(fields, costs)
  local flights = {}
  for first = 1, #fields, FLIGHT_FIELDS do
    flights[fields[first]] = {
      cost = costs[fields[first + 1]],
      landed = fields[first + 2],
      landsAt = fields[first + 3],
      slotUntil = fields[first + 4],
      deadline = fields[first + 5],
    }
  end
  return flights
end

local function loadState(redisKey)
  local state = readValue(redisKey)
  if not state or state.expiresAt <= now then
    return { format = FORMAT, meters = {}, flights = {}, blockedUntil = 0 }
  end
  state.flights = state.flights and unpackFlights(state.flights, state.costs) or {}
  return state
end

local function saveState(redisKey, state)
  if state.expiresAt <= now then return redis.call('DEL', redisKey) end
  for _, meter in pairs(state.meters) do
    if meter.type == 'log' then entriesOf(meter) end
  end
  state.flights, state.costs = packFlights(state.flights)
  redis.call('SET', redisKey, cmsgpack.pack(state), 'PXAT', string.format('%d', state.expiresAt))
end
