/**
 * @typedef {{method: string, url: URL, headers: import('node:http').IncomingHttpHeaders, body: Buffer}} Request
 * @typedef {{status?: number, headers?: Record<string, string>, body?: any, drop?: boolean}} Reply
 */

/** @param {{type: string}[]} events @returns {Reply} */
export function eventStream(events) {
  return {
    headers: { 'content-type': 'text/event-stream' },
    body: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''),
  };
}
