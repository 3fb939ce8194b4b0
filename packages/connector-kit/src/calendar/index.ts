export * from '@catraca/calendar';
