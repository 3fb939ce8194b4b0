# 200 students in one second, for 30 seats.
config:
  phases: [{ duration: 1, arrivalCount: 200 }]
  ensure:
    thresholds: [{ http.response_time.p99: 500 }]
    conditions:
      - expression: http.codes.201 == 30 and http.codes.409 == 170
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
