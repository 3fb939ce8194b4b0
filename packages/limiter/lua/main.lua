-- A reply without outcomes asks the caller to catch up with the marker or the clock, and try again.

if marker and marker.id ~= request.marker then
  return cjson.encode({ now = now, marker = marker.id })
end
if not periodsAreCurrent() then return cjson.encode({ now = now }) end

local subjectIsKey = { block = true, unblock = true, throttle = true }
local plans, fields = readPlans(), request.operations

for first = 1, #fields, FIELDS_PER_OPERATION do
  local name, position = fields[first], fields[first + 1]
  local subject = subjectIsKey[name] and request.keys[position] or plans[position]
  local outcome = operations[name](subject, fields[first + 2], fields[first + 3], fields[first + 4])
  outcomes[#outcomes + 1] = outcome or 'done'
end
for _, ledger in pairs(ledgers) do closeLedger(ledger) end

return cjson.encode({ now = now, outcomes = outcomes, crossings = crossings[1] and crossings })
