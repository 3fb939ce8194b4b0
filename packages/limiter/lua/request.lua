-- KEYS[1] is the marker and the rest match request.keys. src/stores/redis-request.ts builds ARGV[1].

local request = cjson.decode(ARGV[1])

local FIELDS_PER_OPERATION = 5

local function unsuitable(problem)
  error({ err = 'UNSUITABLE ' .. problem })
end

local function stateOfWindow(packed)
  local name, sliceMs, total, newest, newestAmount, afterHead = struct.unpack(HEAD, packed)
  local unit, span = string.match(name, '^(.+):rolling:(%d+)$')
  local spanMs, older, entries = tonumber(span), { cmsgpack.unpack(string.sub(packed, afterHead)) }, {}
  for at = 1, #older, 2 do
    entries[#entries + 1] = struct.pack(ENTRY, sliceTime(older[at], newest, spanMs), older[at + 1])
  end
  entries[#entries + 1] = struct.pack(ENTRY, newest, newestAmount)
  local log = {
    type = 'log', unit = unit, spanMs = spanMs, sliceMs = sliceMs, total = total,
    entries = table.concat(entries), createdAt = 0, namedAt = newest,
  }
  return { format = FORMAT, meters = { [name] = log }, blockedUntil = 0, expiresAt = newest + spanMs }
end

local function readValue(redisKey)
  local packed = redis.call('GET', redisKey)
  if not packed then return nil end
  if string.byte(packed) < FIRST_MAP_BYTE then return stateOfWindow(packed) end
  local value = cmsgpack.unpack(packed)
  if value.format ~= FORMAT then unsuitable(redisKey .. ' was written by a later release') end
  return value
end

-- Lua knows no time zones, so the caller sends the periods that it takes to be current.
local function periodsAreCurrent()
  for _, period in pairs(request.periods) do
    if now < period.start or now >= period['end'] then return false end
  end
  return true
end

local function readPlans()
  local plans, fields, position = {}, request.plans, 1
  while position <= #fields do
    local shape, limits = request.shapes[fields[position]], {}
    for index, checks in ipairs(shape.checks) do
      limits[index] = { key = request.keys[fields[position + index]], checks = checks }
    end
    plans[#plans + 1] = { limits = limits, cost = shape.cost, timing = shape.timing }
    position = position + 1 + #limits
  end
  return plans
end
