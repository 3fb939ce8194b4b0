#!/bin/sh
# Writes the campus's time zone and new random secrets to the .env beside docker-compose.yml.
# It never replaces that file.
set -eu
cd "$(dirname "$0")/../.."
if [ -e .env ]; then
  echo '.env exists, and is left as it is: your data needs its secrets.' >&2
  exit 1
fi
if [ $# -ne 1 ]; then
  echo "Give the campus's time zone, such as: $0 America/Sao_Paulo" >&2
  exit 1
fi

umask 077
for name in CATRACA_ADMIN_TOKEN CATRACA_METRICS_TOKEN CATRACA_SECRET MYSQL_PASSWORD \
  MYSQL_ROOT_PASSWORD REDIS_PASSWORD GRAFANA_PASSWORD GRAFANA_SECRET; do
  echo "$name=$(od -An -v -N24 -tx1 /dev/urandom | tr -d ' \n')"
done >.env
echo "CATRACA_TIME_ZONE=$1" >>.env
echo 'Wrote .env. Keep a copy with your backups.'
