-- The marker tells whether Redis still holds all that it was told. Its origin is 'first' (nobody
-- knew of an earlier one), 'loss', or 'lifted' (an operator ended the wait).

local function infoField(section, name)
  local info = redis.call('INFO', section)
  local _, last = string.find(info, name .. ':', 1, true)
  return string.match(info, '[%w-]+', last + 1)
end

local function writeMarker(marker)
  redis.call('SET', KEYS[1], cmsgpack.pack(marker))
  return marker
end

local function currentMarker()
  local policy = infoField('memory', 'maxmemory_policy')
  if policy ~= 'noeviction' then
    unsuitable('maxmemory-policy is ' .. policy .. ', which drops counts silently: set noeviction')
  end

  local runId, known = infoField('server', 'run_id'), request.marker
  local marker = readValue(KEYS[1])
  if marker and marker.runId == runId then
    -- A new process, which knew no marker, may have mistaken a loss for a first start.
    local mistaken = marker.origin == 'first' and known and known ~= marker.id
    if not mistaken then return marker end
  end

  local origin = (marker or known) and 'loss' or 'first'
  return writeMarker({
    format = FORMAT,
    id = string.sub(runId, 1, 12) .. '-' .. clock[1] .. '.' .. clock[2] .. '-' .. origin,
    runId = runId,
    origin = origin,
    at = now,
    closedUntil = origin == 'first' and now + request.firstStartWaitMs or 0,
  })
end

-- After a loss every window counts as filled at the last moment that a lost call could arrive.
local function recoveredFromLossAt(lostAt, check, timing)
  if check.kind == 'concurrency' then return lostAt + timing.holdMs end
  local filledAt = lostAt + timing.arrivalMs
  if check.kind == 'rolling' then return filledAt + check.spanMs end
  if check.kind == 'bucket' then return filledAt + math.ceil(check.capacity / check.ratePerMs) end
  local period = request.periods[check.calendar.id]
  return filledAt < period.start and 0 or math.max(period['end'], filledAt)
end

local function lossWait(marker, limit, timing)
  local longest, rule = marker.closedUntil, nil
  if marker.origin == 'loss' then
    for index, check in ipairs(limit.checks) do
      local recovered = recoveredFromLossAt(marker.at, check, timing)
      if recovered > longest then longest, rule = recovered, index - 1 end
    end
  end
  if longest <= now then return nil end
  return { reason = 'state-lost', key = limit.key, rule = rule, ['until'] = longest }
end
