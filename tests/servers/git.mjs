import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Test repositories keep loose refs. @param {string} repository @param {string} ref */
export function readRef(repository, ref) {
  const file = `${repository}/${ref}`;
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : null;
}

/** @param {string} from @param {string} oid @param {string} to @param {string} ref */
export function copyRef(from, oid, to, ref) {
  execFileSync('git', ['-C', to, 'fetch', '-q', from, `+${oid}:${ref}`]);
}

/**
 * Serves one request with git's own HTTP back end.
 * @param {string} root @param {import('./http.mjs').Request} request @param {boolean} queued
 * @returns {import('./http.mjs').Reply}
 */
export function serveGit(root, { method, url, headers, body }, queued) {
  const hooks = queued ? ['-c', `core.hooksPath=${fileURLToPath(new URL('hooks', import.meta.url))}`] : [];
  const { stdout } = spawnSync('git', [...hooks, '-c', 'receive.hideRefs=refs/pull', 'http-backend'], {
    input: body,
    maxBuffer: 1 << 30,
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'tester',
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
      GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
    },
  });
  const split = stdout.indexOf('\r\n\r\n');
  const { status = '200', ...rest } = Object.fromEntries(
    stdout.subarray(0, split).toString().toLowerCase().split('\r\n').map((line) => line.split(': ')));
  return { status: parseInt(status), headers: rest, body: stdout.subarray(split + 4) };
}
