# Each virtual user is the next student of the seeded file, with the kiosks of two rooms.
config:
  target: '{{ $env.CATRACA_URL }}/api/v1'
  http: { timeout: 30 }
  plugins: { ensure: {} }
  payload:
    order: sequence
    cast: false
    fields: [matricula, room, kiosk, nextRoom, nextKiosk]
