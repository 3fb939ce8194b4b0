-- The Lua version of src/ledger/meter.ts, which explains the shapes. A test keeps the two in step.
-- Here a log's entries are one string, which loads and saves faster than lists.

local floor, ceil, max, min = math.floor, math.ceil, math.max, math.min

local MAX_PERIOD_SLICES = 128

-- The entry being added to stays out of the string until someone reads it.
local function entriesOf(log)
  if log.openTime then
    log.entries = log.entries .. struct.pack(ENTRY, log.openTime, log.openAmount)
    log.openTime, log.openAmount = nil, nil
  end
  return log.entries
end

local function lastEntry(entries)
  return struct.unpack(ENTRY, entries, #entries - ENTRY_BYTES + 1)
end

local function dropBefore(log, time)
  local entries, position = entriesOf(log), 1
  while position < #entries do
    local entryTime, amount = struct.unpack(ENTRY, entries, position)
    if entryTime >= time then break end
    log.total, position = log.total - amount, position + ENTRY_BYTES
  end
  if position > 1 then log.entries = string.sub(entries, position) end
end

local function keepPeriod(log, start)
  dropBefore(log, start)
  while #log.entries > MAX_PERIOD_SLICES * ENTRY_BYTES do
    local _, oldest = struct.unpack(ENTRY, log.entries)
    local time, amount = struct.unpack(ENTRY, log.entries, ENTRY_BYTES + 1)
    log.entries = struct.pack(ENTRY, time, oldest + amount)
      .. string.sub(log.entries, 2 * ENTRY_BYTES + 1)
  end
end

local function advance(meter, time)
  if meter.type == 'log' then
    dropBefore(meter, time - meter.spanMs + 1)
  elseif time > meter.at then
    meter.total = max(0, meter.total - (time - meter.at) * meter.ratePerMs)
    meter.at = time
  end
end

local function knowsMore(a, b)
  return a.total > b.total or (a.total == b.total and a.type == 'log' and a.sliceMs < b.sliceMs)
end

local function createMeter(check, others, now)
  local type = check.kind == 'bucket' and 'bucket' or 'log'
  local fullest = { total = 0, entries = '', sliceMs = math.huge }
  for _, other in pairs(others) do
    if other.type == type and other.unit == check.unit and knowsMore(other, fullest) then
      fullest = other
    end
  end

  local meter = { type = type, unit = check.unit, spanMs = check.spanMs, total = fullest.total }
  if type == 'bucket' then
    meter.at = now
  else
    meter.createdAt, meter.sliceMs, meter.entries = now, check.sliceMs, entriesOf(fullest)
    advance(meter, now)
  end
  return meter
end

local function joinsSlice(log, time, entryTime)
  return time <= entryTime or floor(time / log.sliceMs) == floor(entryTime / log.sliceMs)
end

local function addToLog(log, time, amount)
  if not (log.openTime and joinsSlice(log, time, log.openTime)) then
    local entries = entriesOf(log)
    log.openTime, log.openAmount = time, 0
    if entries ~= '' and joinsSlice(log, time, lastEntry(entries)) then
      log.openTime, log.openAmount = lastEntry(entries)
      log.entries = string.sub(entries, 1, -ENTRY_BYTES - 1)
    end
  end
  if time > log.openTime then log.openTime = time end
  log.openAmount = log.openAmount + amount
end

local function add(meter, time, amount)
  if meter.type == 'log' then addToLog(meter, time, amount) else advance(meter, time) end
  meter.total = meter.total + amount
end

local function refund(meter, time, amount, now)
  if meter.type == 'bucket' or time <= meter.createdAt or time <= now - meter.spanMs then return end
  local entries = entriesOf(meter)
  for position = 1, #entries, ENTRY_BYTES do
    local entryTime, entryAmount = struct.unpack(ENTRY, entries, position)
    if entryTime >= time then
      if floor(entryTime / meter.sliceMs) ~= floor(time / meter.sliceMs) then return end
      meter.total = meter.total - amount
      meter.entries = string.sub(entries, 1, position - 1)
        .. struct.pack(ENTRY, entryTime, entryAmount - amount)
        .. string.sub(entries, position + ENTRY_BYTES)
      return
    end
  end
end

local function drainedAt(meter, amount, arrival)
  if meter.type == 'bucket' then return max(meter.at, arrival) + ceil(amount / meter.ratePerMs) end
  if amount <= meter.total then
    local entries = entriesOf(meter)
    for position = 1, #entries, ENTRY_BYTES do
      local time, entryAmount = struct.unpack(ENTRY, entries, position)
      amount = amount - entryAmount
      if amount <= 0 then return time + meter.spanMs end
    end
  end
  return arrival + meter.spanMs
end

local function emptyAt(meter, pending, arrival)
  if meter.total + pending == 0 then return 0 end
  if meter.type == 'bucket' or pending > 0 then
    return drainedAt(meter, meter.total + pending, arrival)
  end
  return (meter.openTime or lastEntry(meter.entries)) + meter.spanMs
end
