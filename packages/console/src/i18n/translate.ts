export * from '@catraca/api-client/translate';
