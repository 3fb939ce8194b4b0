/** Follows the stream of one process, and keeps the rooms as a page would. */
export async function watch({ url }, token) {
  const leaving = new AbortController();
  const response = await fetch(`${url}/api/v1/analytics/live`, {
    headers: { authorization: `Bearer ${token}` },
    signal: leaving.signal,
  });
  expect(response.headers.get('content-type')).toContain('text/event-stream');
  const watcher = { rooms: new Map(), names: [], ended: undefined, leave: () => leaving.abort() };
  async function read() {
    let text = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      const events = (text + chunk).split('\n\n');
      text = events.pop();
      for (const event of events.filter((it) => !it.startsWith(':'))) {
        const [, name, data] = /^event: (\w+)\ndata: (.*)$/.exec(event);
        const { rooms, removed = [] } = JSON.parse(data);
        watcher.names.push(name);
        for (const room of rooms) watcher.rooms.set(room.roomId, room);
        for (const id of removed) watcher.rooms.delete(id);
      }
    }
    return 'cleanly';
  }
  watcher.ended = read().catch(() => 'abruptly');
  return watcher;
}
