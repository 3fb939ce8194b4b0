-- The Lua version of src/ledger/pace.ts.

local CUT, DEEPEST_CUT, SOON_STEPS, FLOOD_SIZE = 0.8, 0.25, 3, 10
local USUAL_FLOOR, FLOOR_WITHOUT_RATE, SLOWEST_PACE = 0.1, 0.005, 0.0001
local PATIENT_STEPS, MOST_STEPS, SPACING_SLACK_MS = 24, 80, 10

local function squared(value)
  return value * value
end

local function paceAt(slowdown, now)
  if not slowdown then return 1 end
  local pace, steps = slowdown.pace, max(0, floor((now - slowdown.cutAt) / slowdown.stepMs))
  local climb = squared(squared(squared(steps / PATIENT_STEPS)))
  return min(1, pace * (1 + steps * (0.01 + 0.02 * pace) + climb))
end

local function recoveredAt(slowdown)
  return slowdown.cutAt + MOST_STEPS * slowdown.stepMs
end

local function floorOf(accepted, callsPerStep)
  if callsPerStep == 0 then return FLOOR_WITHOUT_RATE end
  return min(USUAL_FLOOR, max(accepted / 2, 0.5 / callsPerStep, SLOWEST_PACE))
end

local function slowDown(current, grantedAt, stepMs, callsPerStep, now)
  local refused = current and current.refused or 0
  if current and (grantedAt < current.cutAt or now < current.cutAt + stepMs) then
    current.refused = refused + 1
    return current
  end
  local pace = paceAt(current, now)
  local cut = { cutAt = now, stepMs = stepMs, ended = 0, refused = 1, pace = CUT, accepted = 0 }
  if pace == 1 then return cut end

  local passed = max(0, (current.ended or 0) - refused)
  local allowed = callsPerStep * (now - current.cutAt) / stepMs
  local lately = allowed == 0 and 0 or passed / allowed
  local isFlood = refused >= FLOOD_SIZE and refused > 2 * passed
  cut.accepted = isFlood and lately or max(current.accepted or 0, lately)
  local hadNoEffect = allowed > 0 and now < current.cutAt + SOON_STEPS * stepMs and 2 * lately < pace
  local aim = isFlood and lately or hadNoEffect and 2 * lately or 1
  local wanted = min(pace * CUT, max(pace * DEEPEST_CUT, aim))
  cut.pace = max(wanted, min(pace, floorOf(cut.accepted, callsPerStep)))
  cut.nextAt = now
  return cut
end

local function spaceCalls(slowdown, checks, cost, now)
  if not (slowdown and slowdown.nextAt) then return end
  local pace, gapMs = paceAt(slowdown, now), 0
  for _, check in ipairs(checks) do
    if pace < 1 and check.kind ~= 'concurrency' and check.spanMs <= slowdown.stepMs then
      local ratePerMs = check.ratePerMs or check.capacity / check.spanMs
      gapMs = max(gapMs, (cost[check.unit] or 0) / (ratePerMs * pace))
    end
  end
  slowdown.nextAt = max(slowdown.nextAt, now - SPACING_SLACK_MS) + min(gapMs, slowdown.stepMs)
end
