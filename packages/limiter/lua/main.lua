-- A reply without outcomes asks the caller to catch up with the marker or the clock, and try again.

if marker and marker.id ~= request.marker then return cjson.encode({ now = now, marker = marker.id }) end
if not periodsAreCurrent() then return cjson.encode({ now = now }) end

for index, operation in ipairs(request.operations) do
  outcomes[index] = operations[operation.op](operation, request.plans[operation.plan]) or 'done'
end
for _, ledger in pairs(ledgers) do closeLedger(ledger) end

return cjson.encode({ now = now, outcomes = outcomes, crossings = crossings[1] and crossings })
