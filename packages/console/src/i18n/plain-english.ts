/** By code, in place of the server's English where that is worded for programmers. */
export const PLAIN_ENGLISH: Record<string, string> = {
  // These put the fields' labels in place of their names.
  cell_problem: '{field}: {problem}',
  field_error: '{field}: {complaint}',
  field_errors: '{errors}',
  joined: '{first}; {second}',

  empty_text: 'is required',
  lock_timeout: 'The server is busy. Try again.',
  rate_limited: 'Too many requests. Wait a moment.',
  role_not_allowed: 'Your access does not allow this.',
  stale_version: 'Someone else changed this in the meantime.',
  visit_overlaps: 'This would overlap another of the student’s visits.',

  // The door's refusals, which the list of rejected scans names by reason alone.
  badge_revoked: 'This badge was revoked or replaced.',
  forbidden: 'Your access does not allow this.',
  idempotency_key_reused: 'Another scan was sent under the same key.',
  identity_mismatch: 'The scan names two different students.',
  invalid_request: 'The scan is malformed.',
  method_not_accepted: 'This kiosk does not accept that kind of identification.',
  not_checked_in: 'There is no check-in here to end.',
  room_not_found: 'There is no such room.',
  scan_in_future: 'The scan’s time has not come yet.',
  scan_too_old: 'The scan is too old to record.',
  student_inactive: 'This enrolment is not active.',
  student_not_found: 'There is no such student.',
  too_many_guesses: 'Too many unknown numbers were tried. Wait a minute, or use another way.',
};
