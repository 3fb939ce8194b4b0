# The bell rings: from 10 scans a second to 200, as 1,500 students change rooms in 15 seconds.
config:
  phases:
    - { duration: 10, arrivalCount: 50 }
    - { duration: 15, arrivalCount: 1500 }
    - { duration: 10, arrivalCount: 50 }
  ensure:
    thresholds: [{ http.response_time.p99: 250 }]
    conditions:
      - expression: http.codes.201 == 3200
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
      - think: 1
      - post:
          url: /checkin
          headers: { authorization: 'Bearer {{ nextKiosk }}' }
          json:
            roomId: '{{ nextRoom }}'
            identificationMethod: MATRICULA
            identificationValue: '{{ matricula }}'
            idempotencyKey: '{{ $uuid }}-move'
