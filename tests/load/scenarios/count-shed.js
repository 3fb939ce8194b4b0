export async function countShed(_request, response, _context, events) {
  if (response.statusCode === 503 && response.headers['retry-after']) {
    events.emit('counter', 'scans.shed', 1);
  }
}
