# Each scan is sent three times at once, and again later. Only a repeat of the first reply is 201.
config:
  phases: [{ duration: 20, arrivalCount: 200 }]
  ensure:
    thresholds: [{ http.response_time.p99: 100 }]
    conditions:
      - expression: http.codes.201 == 800
scenarios:
  - flow:
      - parallel:
          - post: &scan
              url: /checkin
              headers: { authorization: 'Bearer {{ kiosk }}' }
              json:
                roomId: '{{ room }}'
                identificationMethod: MATRICULA
                identificationValue: '{{ matricula }}'
                idempotencyKey: '{{ $uuid }}-in'
          - post: *scan
          - post: *scan
      - think: 1
      - post: *scan
