// A small stateful GitHub Enterprise Server: pull requests over real bare repositories in `root`.
import { execSync } from 'node:child_process';
import { copyRef, readRef, serveGit } from './git.mjs';
import { query } from './graph.mjs';

/** @typedef {import('./http.mjs').Request} Request */
/** @typedef {import('./http.mjs').Reply} Reply */
/**
 * What happens at the requests whose "METHOD path body" matches: a shell command and a change to the
 * pull request run first; `reply` stands in for the answer, or follows the real work if `afterwards`.
 * @typedef {{match: string, skip?: number, times?: number, shell?: string, pull?: any, reply?: Reply,
 *            afterwards?: boolean}} Fault
 */

const token = 'loopback-test-token';

/** The threads' comments as REST lists them for a whole repository. @param {any[]} pulls @param {URL} url */
function reviewComments(pulls, url) {
  const all = pulls.flatMap((pull) => pull.threads.flatMap((/** @type {any} */ thread, /** @type {number} */ position) =>
    thread.comments.map((/** @type {any} */ comment, /** @type {number} */ index) => {
      const first = 2 ** 32 + pull.number * 1e6 + position * 100;
      const time = comment.createdAt ?? '2020-01-01T00:00:00Z';
      return {
        id: first + index, in_reply_to_id: index ? first : undefined, body: comment.body, path: thread.path,
        user: comment.author && { login: comment.author, type: comment.author.endsWith('[bot]') ? 'Bot' : 'User' },
        created_at: time, updated_at: time, original_commit_id: thread.commit ?? pull.headRefOid,
        html_url: `${url.origin}/${pull.repository}/pull/${pull.number}#discussion_r${first + index}`,
        pull_request_url: `${url.origin}/api/v3/repos/${pull.repository}/pulls/${pull.number}`,
      };
    })));
  const page = Number(url.searchParams.get('page'));
  return all.filter((comment) => comment.updated_at >= (url.searchParams.get('since') ?? ''))
    .sort((one, other) => one.updated_at.localeCompare(other.updated_at)).slice((page - 1) * 100, page * 100);
}

export class GitHub {
  /** @type {Map<number, any>} */
  pulls = new Map();
  /** @type {Fault[]} */
  faults = [];
  /** @type {string[]} */
  requests = [];
  labels = new Set();

  /** @param {string} root */
  constructor(root) {
    this.root = root;
  }

  /** Creates the pull request, or changes the given fields. @param {any} fields */
  setPull({ number = 1, ...fields }) {
    const pull = this.pulls.get(number) ?? {
      number, repository: 'acme/shop', fork: 'contributor/shop', permission: 'WRITE', forkPermission: 'READ',
      maintainerCanModify: true, title: 'Add discounts', body: '', state: 'OPEN', isDraft: false,
      author: 'contributor', baseRefName: 'main', headRefName: 'feature', updatedAt: '2020-01-01T00:00:00Z',
      createdAt: '2020-01-01T00:00:00Z', authorPermission: 'write',
      mergeStateStatus: 'CLEAN', mergeMethods: ['squash', 'merge'], isMergeQueueEnabled: false, isInMergeQueue: false,
      id: `pull_${number}`, labels: [], comments: [], reviews: [], threads: [], checks: [], checksByCommit: {},
      suites: [], suitesByCommit: {},
    };
    // Words move this date. Checks don't.
    if (this.pulls.has(number) && (fields.comments || fields.reviews || fields.threads)) pull.updatedAt = new Date().toISOString();
    this.pulls.set(number, Object.assign(pull, fields));
    this.catchUp(pull);
    for (const review of pull.reviews) review.commit ??= { oid: pull.headRefOid };
  }

  /** @param {any} pull */
  branchTip(pull) {
    return pull.fork && readRef(`${this.root}/${pull.fork}.git`, `refs/heads/${pull.headRefName}`);
  }

  /** @param {any} pull @returns {any[]} */
  checksOf(pull, oid = pull.headRefOid) {
    return pull.checksByCommit[oid] ?? pull.checks;
  }

  /** The pull ref and headRefOid follow the branch separately, unless a test holds one back. @param {any} pull */
  catchUp(pull) {
    const tip = this.branchTip(pull);
    if (!tip || pull.state !== 'OPEN') return;
    const base = `${this.root}/${pull.repository}.git`;
    const ref = `refs/pull/${pull.number}/head`;
    if (!pull.pullRefLags && readRef(base, ref) !== tip) copyRef(`${this.root}/${pull.fork}.git`, tip, base, ref);
    if (pull.headOidLags || pull.headRefOid === tip) return;
    if (pull.headRefOid) this.pushedTo(pull);
    pull.headRefOid = tip;
  }

  /** A writer's push leaves auto-merge on, and may dismiss approvals. @param {any} pull */
  pushedTo(pull) {
    if (pull.autoMerge) pull.state = 'MERGED';
    if (!pull.protection?.dismissesStaleReviews && !pull.ruleset?.dismissStaleReviewsOnPush) return;
    for (const review of pull.reviews) if (review.state === 'APPROVED') review.state = 'DISMISSED';
  }

  /** A stack merges only through merge-async, which takes all below too. @param {any} pull @param {any} input @param {boolean} async */
  merge(pull, input, async) {
    if (pull.stack && !async) return { status: 403, body: { message: 'Stacked pull requests must be merged asynchronously' } };
    if (input.sha !== this.branchTip(pull)) return { status: 409, body: { message: 'Head branch was modified' } };
    const methods = pull.ruleset?.allowedMergeMethods ?? pull.mergeMethods.map((/** @type {string} */ name) => name.toUpperCase());
    if (pull.isMergeQueueEnabled || !methods.includes(input.merge_method.toUpperCase()))
      return { status: 405, body: { message: 'Pull Request is not mergeable' } };
    for (const number of pull.stack?.slice(0, pull.stack.indexOf(pull.number)) ?? []) this.pulls.get(number).state = 'MERGED';
    Object.assign(pull, { state: 'MERGED', mergedWith: input });
    return async ? { status: 202, body: { status: 'pending', details: { uuid: 'merge-1' } } } : { body: { merged: true } };
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  async handle(request) {
    if (request.url.pathname.startsWith('/logs/')) return this.log(request);
    const line = `${request.method} ${request.url.pathname}${request.url.search}`;
    const isGit = request.url.pathname.includes('.git/');
    const expected = isGit ? [`Basic ${btoa(`x-access-token:${token}`)}`] : [`Bearer ${token}`, `token ${token}`];
    if (!expected.includes(request.headers.authorization ?? ''))
      return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' }, body: { message: 'Bad credentials' } };
    if (!request.headers['user-agent']) return { status: 403, body: { message: 'A User-Agent header is required.' } };
    this.requests.push(line);

    const fault = this.takeFault(isGit ? line : `${line} ${request.body}`);
    if (fault?.shell) execSync(fault.shell);
    if (fault?.pull) this.setPull(fault.pull);
    if (fault?.reply && !fault.afterwards) return fault.reply;
    for (const pull of this.pulls.values()) this.catchUp(pull);
    const reply = isGit ? serveGit(this.root, request, this.pulls.get(1)?.isInMergeQueue) : await this.api(request);
    return fault?.reply ?? reply;
  }

  /** @param {string} request */
  takeFault(request) {
    for (const fault of this.faults) {
      if (fault.times === 0 || !new RegExp(fault.match).test(request)) continue;
      if (fault.skip) {
        fault.skip--;
        continue;
      }
      fault.times = (fault.times ?? 1) - 1;
      return fault;
    }
    return undefined;
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  async api({ method, url, body }) {
    const input = body.length ? JSON.parse(body.toString()) : {};
    if (url.pathname === '/api/graphql') return { body: await query(this, input, url.origin) };

    const missing = { status: 404, body: { message: 'Not Found' } };
    const [, repository, route = ''] = url.pathname.match(/^\/api\/v3\/repos\/([^/]+\/[^/]+)\/(.*)$/) ?? [];
    const [kind, id, action, name] = route.replace('actions/', '').split('/');
    const own = [...this.pulls.values()].filter((candidate) => candidate.repository === repository);
    if (route === 'pulls/comments') return { body: reviewComments(own, url) };
    const author = kind === 'collaborators' && own.find((candidate) => candidate.author === id);
    if (author) return { body: { permission: author.authorPermission } };
    const pull = this.pulls.get((kind === 'issues' || kind === 'pulls') && id ? Number(id) : 1);
    if (pull?.repository !== repository) return missing;
    if (method !== 'GET' && pull.permission === 'READ') return { status: 403, body: { message: 'Must have triage rights' } };

    switch (`${method} ${kind}`) {
      case 'POST labels':
        if (this.labels.has(input.name)) return { status: 422, body: { errors: [{ code: 'already_exists' }] } };
        this.labels.add(input.name);
        return { status: 201, body: input };
      case 'POST issues':
        pull.labels = [...new Set([...pull.labels, ...input.labels])];
        return { body: pull.labels.map((/** @type {string} */ label) => ({ name: label })) };
      case 'DELETE issues':
        if (!pull.labels.includes(decodeURIComponent(name))) return missing;
        pull.labels = pull.labels.filter((/** @type {string} */ label) => label !== decodeURIComponent(name));
        return { body: [] };
      case 'PATCH pulls':
        pull.state = input.state.toUpperCase();
        return { body: { state: input.state } };
      case 'PUT pulls':
        return this.merge(pull, input, action === 'merge-async');
      case 'GET pulls':
        return action === 'merge-async' ? { body: { status: 'merged', details: {} } } : missing;
      case 'POST pulls': {
        const number = this.pulls.size + 1;
        const { title, body: text, head: headRefName, base: baseRefName } = input;
        this.setPull({ number, title, body: text, headRefName, baseRefName, fork: repository, forkPermission: 'WRITE' });
        return { status: 201, body: { number } };
      }
      case 'GET jobs':
        return { status: 302, headers: { location: `${url.origin}/logs/${id}` } };
      default:
        return missing;
    }
  }

  /** Job logs sit behind a signed link that takes no token. @param {Request} request @returns {Reply} */
  log({ url, headers }) {
    if (headers.authorization) return { status: 400, body: 'The token followed a redirect.' };
    return { body: this.checksOf(this.pulls.get(1))[Number(url.pathname.split('/')[2])].log ?? '' };
  }
}
