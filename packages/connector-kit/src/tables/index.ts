export * from '@catraca/tables';
