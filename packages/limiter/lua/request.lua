-- The files of this folder are joined into one script, in the order of src/stores/redis-script.ts.
-- KEYS[1] is the marker and the rest match request.keys. src/stores/redis-request.ts builds ARGV[1].

local request = cjson.decode(ARGV[1])
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local FORMAT = 1
local FIELDS_PER_OPERATION = 5

local function unsuitable(problem)
  error({ err = 'UNSUITABLE ' .. problem })
end

local function readValue(redisKey)
  local packed = redis.call('GET', redisKey)
  if not packed then return nil end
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
