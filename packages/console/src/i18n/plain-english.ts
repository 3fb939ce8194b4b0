/** By code, in place of the server's English where that is worded for programmers. */
export const PLAIN_ENGLISH: Record<string, string> = {
  // These put the fields' labels in place of their names.
  cell_problem: '{field}: {problem}',
  field_error: '{field}: {complaint}',
  field_errors: '{errors}',
  joined: '{first}; {second}',

  before_retention: 'is older than records are kept',
  empty_text: 'is required',
  ends_before_start: 'must not be before the check-in',
  lock_timeout: 'The server is busy. Try again.',
  overlaps_visit: 'This would overlap another of the student’s visits.',
  rate_limited: 'Too many requests. Wait a moment.',
  role_not_allowed: 'Your access does not allow this.',
  stale_version: 'Someone else changed this in the meantime.',
  taken_by: 'is already in use',
  visit_too_long: 'must be within 7 days of the check-in',

  // The door's refusals, which the list of rejected scans names by reason alone.
  badge_revoked: 'This badge was revoked or replaced.',
  idempotency_key_reused: 'Another scan was sent under the same key.',
  identity_mismatch: 'The scan names two different students.',
  method_not_accepted: 'This kiosk does not accept that kind of identification.',
  not_checked_in: 'There is no check-in here to end.',
  room_not_found: 'There is no such room.',
  scan_in_future: 'The scan’s time has not come yet.',
  scan_malformed: 'The scan is malformed.',
  scan_too_old: 'The scan is too old to record.',
  student_inactive: 'This enrolment is not active.',
  student_not_found: 'There is no such student.',
  too_many_guesses: 'Too many unknown numbers were tried. Wait a minute, or use another way.',
};
