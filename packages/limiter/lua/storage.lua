-- A key's state is one MessagePack value. Its flights are stored as flat lists, which load faster
-- than a map of maps: each id with the position of its record, and the records' fields.

local RECORD_FIELDS = 5

-- Never changed once made, so calls that were granted together can share one.
local function newFlight(cost, landed, landsAt, slotUntil, deadline)
  return {
    cost = cost, landed = landed, landsAt = landsAt, slotUntil = slotUntil, deadline = deadline,
  }
end

local function packFlights(flights)
  if not next(flights) then return nil, nil end
  local ids, idCount, records, last, positions = {}, 0, {}, 0, {}
  for id, flight in pairs(flights) do
    if not positions[flight] then
      positions[flight] = last + 1
      records[last + 1], records[last + 2] = flight.cost, flight.landed
      records[last + 3], records[last + 4] = flight.landsAt, flight.slotUntil
      records[last + 5] = flight.deadline
      last = last + RECORD_FIELDS
    end
    ids[idCount + 1], ids[idCount + 2] = id, positions[flight]
    idCount = idCount + 2
  end
  return ids, records
end

local function unpackFlights(ids, records)
  local flights, byPosition = {}, {}
  for index = 1, #ids, 2 do
    local position = ids[index + 1]
    byPosition[position] = byPosition[position]
      or newFlight(unpack(records, position, position + RECORD_FIELDS - 1))
    flights[ids[index]] = byPosition[position]
  end
  return flights
end

local function loadState(redisKey)
  local state = readValue(redisKey)
  if not state or state.expiresAt <= now then
    return { format = FORMAT, meters = {}, flights = {}, blockedUntil = 0 }
  end
  state.flights = state.flights and unpackFlights(state.flights, state.records) or {}
  return state
end

local function saveState(redisKey, state)
  if state.expiresAt <= now then return redis.call('DEL', redisKey) end
  for _, meter in pairs(state.meters) do
    if meter.type == 'log' then entriesOf(meter) end
  end
  state.flights, state.records = packFlights(state.flights)
  redis.call('SET', redisKey, cmsgpack.pack(state), 'PXAT', string.format('%d', state.expiresAt))
end
