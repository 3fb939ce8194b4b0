-- A key that counts inbound requests by one rolling rule is stored as a "window". Its head has the
-- meter's name, the slices' length, the total, and the newest slice's time and amount. Each older
-- slice follows, from the oldest on, as two MessagePack numbers: its time modulo the span, and its
-- amount. That is about 4 bytes, and size matters: Lua hashes every byte of each string that it makes.
local HEAD = '<sI4ddd'

local function sliceTime(remainder, newest, spanMs)
  return newest - (newest - remainder) % spanMs
end

-- Any other key holds a ledger's state: a MessagePack map, whose logs are strings of entries.
local FORMAT = 1
local FIRST_MAP_BYTE = 0x80
-- A time and an amount.
local ENTRY, ENTRY_BYTES = '<dd', 16
