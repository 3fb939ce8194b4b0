-- The Lua version of src/ledger/admission.ts.

local POLL_MS, MAX_FLIGHTS = 25, 10000
local WARNING_RATIO, LONG_WINDOW_MS = 0.8, 3600000

local function needOf(check, cost)
  return check.kind == 'concurrency' and 1 or cost[check.unit] or 0
end

local function warningLevel(check)
  if check.spanMs and check.spanMs >= LONG_WINDOW_MS then return check.capacity * WARNING_RATIO end
end

local function longer(a, b)
  if not a or (b and b['until'] > a['until']) then return b end
  return a
end

local function fitsAt(ledger, check, need, capacity)
  local excess = used(ledger, check) + need - capacity
  if excess <= 0 then return now end
  if check.kind == 'concurrency' then return now + POLL_MS end
  if check.kind == 'calendar' then return request.periods[check.calendar.id]['end'] end
  local drained = drainedAt(meterFor(ledger, check), excess, now)
  local needsReply = (ledger.pending[check.unit] or 0) + need > capacity
  return needsReply and max(drained, now + POLL_MS) or drained
end

local function roomOf(ledger, check)
  local capacity = check.capacity
  local remaining = max(0, floor(capacity - used(ledger, check)))
  local growsAt = fitsAt(ledger, check, min(capacity, remaining + 1), capacity)
  return { remaining = remaining, growsAt = growsAt }
end

-- Returns a reason and a time, or nothing.
local function ruleWait(ledger, check, need, claimed)
  local capacity, slowdown = check.capacity, ledger.state.slowdown
  local time = fitsAt(ledger, check, need, capacity)
  if time > now then return 'rule', time end

  if slowdown then
    capacity = max(need, floor(capacity * paceAt(slowdown, now)))
    time = fitsAt(ledger, check, need, capacity)
    if time > now then return 'slowed', min(time, now + slowdown.stepMs) end
  end
  if claimed > 0 and used(ledger, check) + need + claimed > capacity then
    return 'queued', now + POLL_MS
  end
end

local function waitFor(ledger, limit, cost, claimed)
  local key, checks, longest = limit.key, limit.checks, nil
  if ledger.state.blockedUntil > now then
    longest = { reason = 'blocked', key = key, ['until'] = ledger.state.blockedUntil }
  elseif ledger.flightCount >= MAX_FLIGHTS then
    longest = { reason = 'queued', key = key, ['until'] = now + POLL_MS }
  end

  local slowdown = ledger.state.slowdown
  local turnAt = slowdown and math.ceil(slowdown.nextAt or 0) or 0
  if turnAt > now then
    longest = longer(longest, { reason = 'slowed', key = key, ['until'] = turnAt })
  end

  for index = 1, #checks do
    local check = checks[index]
    local need, claimedNeed = needOf(check, cost), claimed and needOf(check, claimed) or 0
    local reason, time = ruleWait(ledger, check, need, claimedNeed)
    if reason then
      longest = longer(longest, { reason = reason, key = key, rule = index - 1, ['until'] = time })
    end
  end
  return longest
end
