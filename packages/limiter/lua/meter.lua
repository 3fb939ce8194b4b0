-- The twin of src/ledger/meter.ts, which explains the shapes. A test keeps the two in step.

local floor, ceil, max, min = math.floor, math.ceil, math.max, math.min

local function dropBefore(log, time)
  local times = log.times
  while times[1] and times[1] < time do
    table.remove(times, 1)
    log.total = log.total - table.remove(log.amounts, 1)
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

local function createMeter(check, others, now)
  local type = check.kind == 'bucket' and 'bucket' or 'log'
  local fullest = { total = 0, times = {}, amounts = {} }
  for _, other in pairs(others) do
    if other.type == type and other.unit == check.unit and other.total > fullest.total then
      fullest = other
    end
  end

  local meter = { type = type, unit = check.unit, spanMs = check.spanMs, total = fullest.total }
  if type == 'bucket' then
    meter.at = now
  else
    meter.createdAt, meter.sliceMs = now, check.sliceMs
    meter.times, meter.amounts = { unpack(fullest.times) }, { unpack(fullest.amounts) }
    advance(meter, now)
  end
  return meter
end

local function add(meter, time, amount)
  if meter.type == 'bucket' then
    advance(meter, time)
  else
    local times, amounts, sliceMs = meter.times, meter.amounts, meter.sliceMs
    local last = #times
    if last > 0 and (time <= times[last] or floor(time / sliceMs) == floor(times[last] / sliceMs)) then
      if time > times[last] then times[last] = time end
      amounts[last] = amounts[last] + amount
    else
      times[last + 1], amounts[last + 1] = time, amount
    end
  end
  meter.total = meter.total + amount
end

local function refund(meter, time, amount, now)
  if meter.type == 'bucket' or time <= meter.createdAt or time <= now - meter.spanMs then return end
  for index, entry in ipairs(meter.times) do
    if entry >= time then
      if floor(entry / meter.sliceMs) == floor(time / meter.sliceMs) then
        meter.amounts[index] = meter.amounts[index] - amount
        meter.total = meter.total - amount
      end
      return
    end
  end
end

local function drainedAt(meter, amount, arrival)
  if meter.type == 'bucket' then return max(meter.at, arrival) + ceil(amount / meter.ratePerMs) end
  local amounts = meter.amounts
  for index = 1, #amounts do
    amount = amount - amounts[index]
    if amount <= 0 then return meter.times[index] + meter.spanMs end
  end
  return arrival + meter.spanMs
end
