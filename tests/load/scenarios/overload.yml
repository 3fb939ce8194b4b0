# 120 scans a second, with the database slowed to 40. Each is either served or told when to retry.
config:
  processor: ./count-shed.js
  phases: [{ duration: 45, arrivalCount: 5400 }]
  ensure:
    conditions:
      - expression: http.codes.201 + scans.shed == 5400
      - expression: http.codes.201 > 1400 and scans.shed > 2700
scenarios:
  - afterResponse: countShed
    flow:
      - post:
          url: /checkin
          headers: { authorization: 'Bearer {{ kiosk }}' }
          json:
            roomId: '{{ room }}'
            identificationMethod: MATRICULA
            identificationValue: '{{ matricula }}'
            idempotencyKey: '{{ $uuid }}-in'
