-- The twin of src/ledger/transaction.ts, plus the waits that follow a loss.

local RECHECK_MS, CLAIM_GRACE_MS = 1000, 250

local marker = request.owner and currentMarker()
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

local function charge(plan, change, ...)
  for _, limit in ipairs(plan.limits) do
    local ledger, belowLevel = ledgerOf(limit.key), nil
    for index, check in ipairs(limit.checks) do
      local before, level = used(ledger, check), warningLevel(check)
      if level and before < level then
        belowLevel = belowLevel or {}
        belowLevel[#belowLevel + 1] = index
      end
    end
    change(ledger, ...)
    for position = 1, belowLevel and #belowLevel or 0 do
      local index = belowLevel[position]
      local after = used(ledger, limit.checks[index])
      if after >= warningLevel(limit.checks[index]) then
        crossings[#crossings + 1] =
          { operation = #outcomes, key = limit.key, rule = index - 1, used = ceil(after) }
      end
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

local function joinLine(wait, since, cost)
  awaitedKeys[wait.key] = true
  local ledger = ledgerOf(wait.key)
  if seniorClaim(ledger, since) then return end
  local expiresAt = min(wait['until'], now + RECHECK_MS) + CLAIM_GRACE_MS
  ledger.state.claim = { owner = request.owner, since = since, cost = cost, expiresAt = expiresAt }
end

local function grant(ledger, id, plan)
  takeOff(ledger, id, plan)
  local claim = ledger.state.claim
  if claim and claim.owner == request.owner then ledger.state.claim = nil end
end

local operations = {}

function operations.take(take, plan)
  for _, limit in ipairs(plan.limits) do
    if awaitedKeys[limit.key] then return 'behind' end
  end

  local since, wait = now - take.seniorityMs, nil
  for _, limit in ipairs(plan.limits) do
    local ledger = ledgerOf(limit.key)
    wait = longer(wait, waitFor(ledger, limit, plan.cost, seniorClaim(ledger, since)))
    wait = longer(wait, lossWait(marker, limit, plan.timing))
  end
  if not wait then
    charge(plan, grant, take.id, plan)
    return 'granted'
  end
  if wait['until'] - now <= take.patienceMs then joinLine(wait, since, plan.cost) end
  return wait
end

function operations.hit(hit, plan)
  local admitted, wait = hit.count, nil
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
    if admitted < hit.count then wait = longer(wait, waitFor(ledger, limit, plan.cost)) end
  end
  return { admitted = admitted, wait = wait }
end

function operations.read(_, plan)
  local limit = plan.limits[1]
  local ledger, amounts = ledgerOf(limit.key), {}
  for index, check in ipairs(limit.checks) do amounts[index] = ceil(used(ledger, check)) end
  return {
    used = amounts,
    running = ledger.running,
    pace = paceAt(ledger.state.slowdown, now),
    blockedUntil = ledger.state.blockedUntil,
    wait = longer(waitFor(ledger, limit, plan.cost), lossWait(marker, limit, plan.timing)),
  }
end

function operations.arrive(operation, plan)
  each(plan, arrive, operation.id)
end

function operations.abandon(operation, plan)
  each(plan, abandon, operation.id, operation.keepSlot)
end

function operations.renew(operation, plan)
  each(plan, renew, operation.id, plan.timing.holdMs)
end

function operations.settle(operation, plan)
  charge(plan, settle, operation.id, plan.cost, operation.cost or plan.cost)
end

function operations.block(block)
  local state = ledgerOf(block.key).state
  state.blockedUntil = max(state.blockedUntil, block['until'])
end

function operations.throttle(throttle)
  local state = ledgerOf(throttle.key).state
  state.slowdown = slowDown(state.slowdown, throttle, now)
end

function operations.lift()
  marker.origin, marker.closedUntil = 'lifted', 0
  writeMarker(marker)
end
