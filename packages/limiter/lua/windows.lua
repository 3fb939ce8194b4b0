-- Ends a script of its own, which counts hits on windows and answers as a ledger would.
-- src/stores/redis-windows.ts lists each key's terms in ARGV[1], and reads the reply.

local TERMS_PER_HIT = 7
local NEEDS_LEDGER = -1

-- Repacks a ledger's state. Returns nothing if it holds more than the meter of that name.
local function toWindow(state, name)
  if state.format ~= FORMAT or next(state.meters) ~= name or next(state.meters, name) then return end
  if state.flights or state.slowdown or state.claim or state.blockedUntil > now then return end
  local log = state.meters[name]
  local last = #log.entries - ENTRY_BYTES + 1
  if last < 1 then return end
  local newest, newestAmount = struct.unpack(ENTRY, log.entries, last)
  local parts = { struct.pack(HEAD, name, log.sliceMs, log.total, newest, newestAmount) }
  for at = 1, last - 1, ENTRY_BYTES do
    local time, amount = struct.unpack(ENTRY, log.entries, at)
    if newest - time >= log.spanMs then return end
    parts[#parts + 1] = cmsgpack.pack(time % log.spanMs, amount)
  end
  return table.concat(parts)
end

-- Returns the time and amount of the slice that begins after `offset` bytes, and the next one's offset.
local function sliceAt(packed, offset, newest, spanMs)
  local following, remainder, amount = cmsgpack.unpack_limit(packed, 2, offset)
  return sliceTime(remainder, newest, spanMs), amount, following < 0 and #packed or following
end

-- Returns how many were admitted, what remains, how long until more does, and until another hit fits.
-- Returns nothing if all were admitted and no more is wanted, which is the cheapest reply.
local function hit(key, name, spanMs, sliceMs, capacity, need, count, wantsRooms)
  local stored = redis.call('GET', key)
  local packed = stored or struct.pack(HEAD, name, sliceMs, 0, now, 0)
  if string.byte(packed) >= FIRST_MAP_BYTE then packed = toWindow(cmsgpack.unpack(packed), name) end
  if not packed then return NEEDS_LEDGER end
  local storedName, _, total, newest, newestAmount, afterHead = struct.unpack(HEAD, packed)
  if storedName ~= name then return NEEDS_LEDGER end

  local oldest = afterHead - 1
  while oldest < #packed do
    local time, amount, following = sliceAt(packed, oldest, newest, spanMs)
    if time + spanMs > now then break end
    total, oldest = total - amount, following
  end
  if newest + spanMs <= now then total, newestAmount = 0, 0 end

  local admitted = count
  if total + count * need > capacity then
    admitted = math.max(0, math.floor((capacity - total) / need))
  end
  if admitted > 0 then
    local closed = ''
    local isNewSlice = now - now % sliceMs > newest
    if isNewSlice and newestAmount > 0 then
      closed, newestAmount = cmsgpack.pack(newest % spanMs, newestAmount), 0
    end
    if now > newest then newest = now end
    total = total + admitted * need
    local head = struct.pack(HEAD, name, sliceMs, total, newest, newestAmount + admitted * need)
    -- If no slice came or went, only the head has changed.
    if packed == stored and oldest == #head and not isNewSlice then
      redis.call('SETRANGE', key, '0', head)
    else
      packed, oldest = head .. string.sub(packed, oldest + 1) .. closed, #head
      -- Counted from the slice's end, so that its later hits need not move the expiry.
      local expiresAt = newest - newest % sliceMs + sliceMs + spanMs
      redis.call('SET', key, packed, 'PXAT', string.format('%d', expiresAt))
    end
  end
  if admitted == count and not wantsRooms then return end

  local function msUntilDrained(amount)
    local offset = oldest
    while offset < #packed do
      local time, sliceAmount, following = sliceAt(packed, offset, newest, spanMs)
      amount, offset = amount - sliceAmount, following
      if amount <= 0 then return time + spanMs - now end
    end
    return newest + spanMs - now
  end
  local excess = total - capacity
  return admitted, math.max(0, -excess), msUntilDrained(math.max(0, excess) + 1),
    admitted < count and msUntilDrained(excess + need) or 0
end

-- The reply is the time alone, or the time and five numbers for each hit that returned any. Once a key
-- is left to the ledger so are its later hits, to keep their order.
local terms, reply, leftToLedger = cjson.decode(ARGV[1]), nil, nil
for index = 1, #KEYS do
  local key, last = KEYS[index], index * TERMS_PER_HIT
  local admitted, remaining, growsInMs, waitMs = NEEDS_LEDGER
  if not (leftToLedger and leftToLedger[key]) then
    admitted, remaining, growsInMs, waitMs = hit(key, unpack(terms, last - TERMS_PER_HIT + 1, last))
  end
  if admitted == NEEDS_LEDGER then
    leftToLedger = leftToLedger or {}
    leftToLedger[key] = true
  end
  if admitted then
    reply = reply or { now }
    local at = #reply
    reply[at + 1], reply[at + 2], reply[at + 3] = index - 1, admitted, remaining or 0
    reply[at + 4], reply[at + 5] = growsInMs or 0, waitMs or 0
  end
end
return reply or now
