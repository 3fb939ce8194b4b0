# Dashboards are read, and the doors are in use, while a job makes 50 calls a second.
config:
  phases: [{ duration: 30, arrivalCount: 150 }]
  ensure:
    thresholds: [{ http.response_time.p99: 500 }]
    conditions:
      - expression: http.codes.201 == 150 and http.codes.200 == 600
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
      - get:
          url: /analytics/rooms
          headers: &staff { authorization: 'Bearer {{ $env.STAFF_TOKEN }}' }
      - get: { url: '/analytics/utilisation?roomId={{ room }}', headers: *staff }
      - get:
          url: '/jobs/{{ $env.JOB }}/status'
          headers: &operator { authorization: 'Bearer {{ $env.OPERATOR_TOKEN }}' }
      - get: { url: '/connections/{{ $env.CONNECTION }}/quota', headers: *operator }
