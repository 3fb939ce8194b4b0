-- Starts every script. Each is several files of this folder, joined by src/stores/redis-script.ts.

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
