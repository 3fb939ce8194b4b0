-- The Lua version of src/ledger/transaction.ts, plus the waits that follow a loss.

local RECHECK_MS, CLAIM_GRACE_MS, OUTRANKS_MS = 1000, 250, 60000

local marker = request.owner and currentMarker()
local mayBeClosed = marker and (marker.origin == 'loss' or marker.closedUntil > now)
local redisKeys, ledgers, awaitedKeys, outcomes, crossings = {}, {}, {}, {}, {}
for index, key in ipairs(request.keys) do redisKeys[key] = KEYS[index + 1] end

local function ledgerOf(key)
  local ledger = ledgers[key]
  if not ledger then
    ledger = openLedger(redisKeys[key])
    ledgers[key] = ledger
  end
  return ledger
end

local function chargeLongWindows(limit, change, ...)
  local ledger, before = ledgerOf(limit.key), {}
  for index, check in ipairs(limit.checks) do before[index] = used(ledger, check) end
  change(ledger, ...)
  for index, check in ipairs(limit.checks) do
    local level, after = warningLevel(check), used(ledger, check)
    if level and before[index] < level and after >= level then
      crossings[#crossings + 1] =
        { operation = #outcomes, key = limit.key, rule = index - 1, used = ceil(after) }
    end
  end
end

local function hasLongWindow(limit)
  if limit.hasLongWindow == nil then
    limit.hasLongWindow = false
    for _, check in ipairs(limit.checks) do
      if warningLevel(check) then limit.hasLongWindow = true end
    end
  end
  return limit.hasLongWindow
end

local function charge(plan, change, ...)
  for index = 1, #plan.limits do
    local limit = plan.limits[index]
    if hasLongWindow(limit) then
      chargeLongWindows(limit, change, ...)
    else
      change(ledgerOf(limit.key), ...)
    end
  end
end

local function each(plan, change, ...)
  for _, limit in ipairs(plan.limits) do change(ledgerOf(limit.key), ...) end
end

local function seniorClaim(ledger, since)
  local claim = ledger.state.claim
  local stands = claim and claim.owner ~= request.owner and claim.expiresAt > now
  return stands and claim.since <= since and claim.cost or nil
end

local function queueFor(wait, since, cost)
  awaitedKeys[wait.key] = true
  local ledger = ledgerOf(wait.key)
  if seniorClaim(ledger, since) then return end
  local expiresAt = min(wait['until'], now + RECHECK_MS) + CLAIM_GRACE_MS
  ledger.state.claim = { owner = request.owner, since = since, cost = cost, expiresAt = expiresAt }
end

local function grant(ledger, id, plan)
  startCall(ledger, id, plan)
  local claim = ledger.state.claim
  if claim and claim.owner == request.owner then ledger.state.claim = nil end
end

local operations = {}

function operations.take(plan, id, seniorityMs, patienceMs)
  local limits = plan.limits
  for index = 1, #limits do
    if awaitedKeys[limits[index].key] then return 'behind' end
  end

  local since, wait = now - seniorityMs, nil
  for index = 1, #limits do
    local limit = limits[index]
    local ledger = ledgerOf(limit.key)
    wait = longer(wait, waitFor(ledger, limit, plan.cost, seniorClaim(ledger, since)))
    if mayBeClosed then wait = longer(wait, lossWait(marker, limit, plan.timing)) end
    if seniorClaim(ledger, since - OUTRANKS_MS) then
      wait = longer(wait, { reason = 'queued', key = limit.key, ['until'] = now + POLL_MS })
    end
  end
  if not wait then
    charge(plan, grant, id, plan)
    for index = 1, #limits do
      local limit = limits[index]
      spaceCalls(ledgerOf(limit.key).state.slowdown, limit.checks, plan.cost, now)
    end
    return 'granted'
  end
  if wait['until'] - now <= patienceMs then queueFor(wait, since, plan.cost) end
  return wait
end

function operations.hit(plan, wanted, wantsRooms)
  local admitted, wait, rooms = wanted, nil, {}
  for _, limit in ipairs(plan.limits) do
    for _, check in ipairs(limit.checks) do
      local need = needOf(check, plan.cost)
      local room = max(0, check.capacity - used(ledgerOf(limit.key), check))
      if need > 0 then admitted = min(admitted, floor(room / need)) end
    end
  end
  for _, limit in ipairs(plan.limits) do
    local ledger = ledgerOf(limit.key)
    for unit, amount in pairs(plan.cost) do spend(ledger, unit, amount * admitted, now) end
    if admitted < wanted then wait = longer(wait, waitFor(ledger, limit, plan.cost)) end
    if wantsRooms then
      for _, check in ipairs(limit.checks) do rooms[#rooms + 1] = roomOf(ledger, check) end
    end
  end
  return { admitted = admitted, wait = wait, rooms = rooms[1] and rooms }
end

function operations.read(plan)
  local limit = plan.limits[1]
  local ledger, amounts = ledgerOf(limit.key), {}
  for index, check in ipairs(limit.checks) do amounts[index] = ceil(used(ledger, check)) end
  return {
    used = amounts[1] and amounts,
    running = ledger.running,
    pace = paceAt(ledger.state.slowdown, now),
    blockedUntil = ledger.state.blockedUntil,
    wait = longer(waitFor(ledger, limit, plan.cost), lossWait(marker, limit, plan.timing)),
  }
end

function operations.arrive(plan, id)
  each(plan, arrive, id)
end

function operations.abandon(plan, id, keepSlot)
  each(plan, abandon, id, keepSlot)
end

function operations.renew(plan, id)
  each(plan, renew, id, plan.timing)
end

function operations.settle(plan, id, cost)
  charge(plan, settle, id, plan.cost, cost or plan.cost)
end

function operations.block(key, time)
  local state = ledgerOf(key).state
  state.blockedUntil = max(state.blockedUntil, time)
end

function operations.unblock(key)
  ledgerOf(key).state.blockedUntil = 0
end

function operations.throttle(key, grantedAt, stepMs, callsPerStep)
  local state = ledgerOf(key).state
  state.slowdown = slowDown(state.slowdown, grantedAt, stepMs, callsPerStep, now)
end

function operations.lift()
  marker.origin, marker.closedUntil = 'lifted', 0
  writeMarker(marker)
end
