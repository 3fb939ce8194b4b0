- op: add
  path: /spec/rules/0/host
  value: catraca.example.com
- op: add
  path: /spec/tls
  value:
    - hosts: [catraca.example.com]
      secretName: catraca-tls
