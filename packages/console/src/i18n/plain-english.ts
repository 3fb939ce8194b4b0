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
  system_error:
    '{code, select, ' +
    'ECONNREFUSED {the server refused the connection} ' +
    'ECONNRESET {the connection was cut} ' +
    'EPIPE {the connection was cut} ' +
    'UND_ERR_SOCKET {the connection was cut} ' +
    'UND_ERR_RES_CONTENT_LENGTH_MISMATCH {the connection was cut} ' +
    'ENOTFOUND {the address was not found} ' +
    'EAI_AGAIN {the address was not found} ' +
    'ETIMEDOUT {it took too long} ' +
    'UND_ERR_CONNECT_TIMEOUT {it took too long} ' +
    'TimeoutError {it took too long} ' +
    'EHOSTUNREACH {the network does not reach the server} ' +
    'ENETUNREACH {the network does not reach the server} ' +
    'CERT_HAS_EXPIRED {the server’s certificate has expired} ' +
    'DEPTH_ZERO_SELF_SIGNED_CERT {the server’s certificate is not trusted} ' +
    'SELF_SIGNED_CERT_IN_CHAIN {the server’s certificate is not trusted} ' +
    'UNABLE_TO_VERIFY_LEAF_SIGNATURE {the server’s certificate is not trusted} ' +
    'UNABLE_TO_GET_ISSUER_CERT_LOCALLY {the server’s certificate is not trusted} ' +
    'ERR_TLS_CERT_ALTNAME_INVALID {the server’s certificate is not trusted} ' +
    'ENOENT {there is no such file or folder} ' +
    'ENOTDIR {there is no such file or folder} ' +
    'EACCES {permission was denied} ' +
    'EPERM {permission was denied} ' +
    'EROFS {permission was denied} ' +
    'ENOSPC {the disk is full} ' +
    'EDQUOT {the disk is full} ' +
    'EBUSY {another program is using the file} ' +
    'other {a fault of the system or the network}}, {code}',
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
