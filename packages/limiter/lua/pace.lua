-- The twin of src/ledger/pace.ts.

local CUT, RECOVERY_PER_STEP, SLOWEST_PACE = 0.8, 0.02, 0.1

local function paceAt(slowdown, now)
  if not slowdown then return 1 end
  local steps = max(0, floor((now - slowdown.cutAt) / slowdown.stepMs))
  return min(1, slowdown.pace + steps * RECOVERY_PER_STEP)
end

local function recoveredAt(slowdown)
  return slowdown.cutAt + ceil((1 - slowdown.pace) / RECOVERY_PER_STEP) * slowdown.stepMs
end

local function slowDown(current, grantedAt, stepMs, now)
  if current and (grantedAt < current.cutAt or now < current.cutAt + stepMs) then
    return current
  end
  local pace = max(SLOWEST_PACE, paceAt(current, now) * CUT)
  return { pace = pace, cutAt = now, stepMs = stepMs }
end
