-- The Lua version of src/ledger/ledger.ts: one key's state, brought up to now.

local UNNAMED_METER_MS = 86400000
local replyTime = now + 1

local function count(ledger, flight, calls)
  ledger.flightCount = ledger.flightCount + calls
  if flight.slotUntil > now then ledger.running = ledger.running + calls end
  if flight.landed then return end
  local pending = ledger.pending
  for unit, amount in pairs(flight.cost) do pending[unit] = (pending[unit] or 0) + calls * amount end
end

local function remove(ledger, id)
  local flight = ledger.state.flights[id]
  if not flight then return nil end
  count(ledger, flight, -1)
  ledger.state.flights[id] = nil
  return flight
end

local function put(ledger, id, flight)
  if ledger.state.flights[id] then remove(ledger, id) end
  ledger.state.flights[id] = flight
  count(ledger, flight, 1)
end

local function spend(ledger, unit, amount, time)
  if amount <= 0 then return end
  for _, meter in pairs(ledger.state.meters) do
    if meter.unit == unit then add(meter, time, amount) end
  end
end

local function markArrived(ledger, id, time)
  local flight = ledger.state.flights[id]
  put(ledger, id, newFlight(flight.cost, true, time, flight.slotUntil, flight.deadline))
  for unit, amount in pairs(flight.cost) do spend(ledger, unit, amount, time) end
end

local function catchUpFlights(ledger)
  local flights, sharers, overdue, over = ledger.state.flights, {}, {}, {}
  for id, flight in pairs(flights) do
    sharers[flight] = (sharers[flight] or 0) + 1
    if not flight.landed and flight.landsAt <= now then overdue[#overdue + 1] = id end
    if flight.slotUntil <= now and flight.deadline <= now then over[#over + 1] = id end
  end
  for flight, calls in pairs(sharers) do count(ledger, flight, calls) end
  table.sort(overdue, function(a, b) return flights[a].landsAt < flights[b].landsAt end)
  for _, id in ipairs(overdue) do markArrived(ledger, id, flights[id].landsAt) end
  for _, id in ipairs(over) do remove(ledger, id) end
end

local function openLedger(redisKey)
  local state = loadState(redisKey)
  local ledger = { redisKey = redisKey, state = state, pending = {}, running = 0, flightCount = 0 }
  if next(state.flights) then catchUpFlights(ledger) end
  for name, meter in pairs(state.meters) do
    advance(meter, now)
    if now > meter.namedAt + meter.spanMs + UNNAMED_METER_MS then state.meters[name] = nil end
  end
  return ledger
end

local function meterFor(ledger, check)
  local meters = ledger.state.meters
  local meter = meters[check.meter]
  if not meter then
    meter = createMeter(check, meters, now)
    meters[check.meter] = meter
  end
  meter.namedAt = now
  if check.kind == 'bucket' then
    meter.ratePerMs = check.ratePerMs * paceAt(ledger.state.slowdown, now)
  elseif check.kind == 'calendar' then
    keepPeriod(meter, request.periods[check.calendar.id].start)
  end
  return meter
end

local function used(ledger, check)
  if check.kind == 'concurrency' then return ledger.running end
  return meterFor(ledger, check).total + (ledger.pending[check.unit] or 0)
end

local function startCall(ledger, id, plan)
  local timing = plan.timing
  plan.flight = plan.flight or newFlight(
    plan.cost, false, now + timing.arrivalMs, now + timing.holdMs, now + timing.deadlineMs
  )
  put(ledger, id, plan.flight)
end

local function arrive(ledger, id)
  local flight = ledger.state.flights[id]
  if flight and not flight.landed then markArrived(ledger, id, replyTime) end
end

local function refundUnused(ledger, flight, actual)
  for _, meter in pairs(ledger.state.meters) do
    local unused = (flight.cost[meter.unit] or 0) - (actual[meter.unit] or 0)
    if unused > 0 then refund(meter, flight.landsAt, unused, now) end
  end
end

local function settle(ledger, id, reserved, actual)
  local slowdown = ledger.state.slowdown
  if slowdown then slowdown.ended = (slowdown.ended or 0) + (actual.requests or 0) end
  local flight = remove(ledger, id)
  local wasCharged = not flight or flight.landed
  for unit, amount in pairs(actual) do
    spend(ledger, unit, amount - (wasCharged and reserved[unit] or 0), replyTime)
  end
  if flight and wasCharged then refundUnused(ledger, flight, actual) end
end

local function withSlotUntil(flight, time)
  return newFlight(flight.cost, flight.landed, flight.landsAt, time, flight.deadline)
end

local function abandon(ledger, id, keepSlot)
  if keepSlot then return end
  local flight = remove(ledger, id)
  if flight and not flight.landed and next(ledger.state.meters) then
    put(ledger, id, withSlotUntil(flight, 0))
  end
end

local function renew(ledger, id, timing)
  local flight = remove(ledger, id) or newFlight({}, true, 0, now + timing.holdMs, 0)
  put(ledger, id, withSlotUntil(flight, max(flight.slotUntil, now + timing.leaseMs)))
end

local function closeLedger(ledger)
  local state, lastArrival = ledger.state, now
  local expiresAt = state.blockedUntil
  if state.slowdown then expiresAt = max(expiresAt, recoveredAt(state.slowdown)) end
  if state.claim then expiresAt = max(expiresAt, state.claim.expiresAt) end
  for _, flight in pairs(state.flights) do
    if not flight.landed and flight.landsAt > lastArrival then lastArrival = flight.landsAt end
    if flight.slotUntil > expiresAt then expiresAt = flight.slotUntil end
    if flight.deadline > expiresAt then expiresAt = flight.deadline end
  end
  for _, meter in pairs(state.meters) do
    expiresAt = max(expiresAt, emptyAt(meter, ledger.pending[meter.unit] or 0, lastArrival))
  end
  state.expiresAt = expiresAt
  saveState(ledger.redisKey, state)
end
