// For src/sync, which does not pass codes yet.
export { useServerText as useReasonText } from '../i18n/server-text.js';
