# 25 requests a second for a minute: in, on to another room, and out, with a look at the figures.
config:
  phases: [{ duration: 60, arrivalCount: 300 }]
  ensure:
    thresholds: [{ http.response_time.p99: 50 }]
    conditions:
      - expression: http.codes.201 == 600 and http.codes.200 == 900
scenarios:
  - flow:
      - post:
          url: /checkin
          headers: { authorization: 'Bearer {{ kiosk }}' }
          json:
            roomId: '{{ room }}'
            identificationMethod: MATRICULA
            identificationValue: '{{ matricula }}'
            idempotencyKey: '{{ $uuid }}-in'
      - think: 0.44
      - get: &figures
          url: /analytics/rooms/{{ room }}
          headers: { authorization: 'Bearer {{ $env.STAFF_TOKEN }}' }
      - think: 0.44
      - post:
          url: /checkin
          headers: { authorization: 'Bearer {{ nextKiosk }}' }
          json:
            roomId: '{{ nextRoom }}'
            identificationMethod: MATRICULA
            identificationValue: '{{ matricula }}'
            idempotencyKey: '{{ $uuid }}-move'
      - think: 0.44
      - get: *figures
      - think: 0.44
      - post:
          url: /checkin/checkout
          headers: { authorization: 'Bearer {{ nextKiosk }}' }
          json:
            identificationMethod: MATRICULA
            identificationValue: '{{ matricula }}'
            idempotencyKey: '{{ $uuid }}-out'
