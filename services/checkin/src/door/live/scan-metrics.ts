import { Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Counter, Histogram } from 'prom-client';

@Injectable()
export class ScanMetrics {
  readonly performed: Counter<'room_id' | 'room_type'>;
  readonly failed: Counter<'reason'>;
  readonly duration: Histogram;

  constructor(platform: Platform) {
    const registers = [platform.metrics];
    this.performed = new Counter({
      name: 'checkins_performed_total',
      help: 'Visits opened.',
      labelNames: ['room_id', 'room_type'],
      registers,
    });
    this.failed = new Counter({
      name: 'checkins_failed_total',
      help: 'Scans that changed nothing, by the reason for the refusal, or "duplicate" for a repeat.',
      labelNames: ['reason'],
      registers,
    });
    this.duration = new Histogram({
      name: 'checkin_duration_seconds',
      help: 'Time to decide and commit a scan.',
      buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
      registers,
    });
  }
}
