// Answers GraphQL queries from the stand-in's state, checked against GitHub's published schema.
import { readFileSync } from 'node:fs';
import { buildSchema, graphql, GraphQLError } from 'graphql';
import { readRef } from './git.mjs';

const schema = buildSchema(
  readFileSync(new URL('node_modules/@octokit/graphql-schema/schema.graphql', import.meta.url), 'utf8'),
  { assumeValid: true });

/** @param {string} type @param {string} message */
const refusal = (type, message) => new GraphQLError(message, { extensions: { type } });

/** @param {any[]} items @param {(item: any, index: number) => any} shape */
function connection(items, shape = (item) => item) {
  return (/** @type {{first?: number, last?: number, after?: string}} */ { first, last, after }) => {
    const size = first ?? last ?? 0;
    if (size < 1 || size > 100) throw refusal('EXCESSIVE_PAGINATION', 'A page holds 1 to 100 records.');
    const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
    const end = Math.min(items.length, start + size);
    return {
      totalCount: items.length,
      pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
      nodes: items.slice(start, end).map((item, index) => shape(item, start + index)),
    };
  };
}

/** @param {string} id */
const numberIn = (id) => Number(id.split('_').at(-1));

/** @param {string | null} login */
const actor = (login) =>
  login && { __typename: login.endsWith('[bot]') ? 'Bot' : 'User', login: login.replace('[bot]', '') };

/** @param {string} kind @param {string} state */
const comment = (kind, state) => (/** @type {any} */ item, /** @type {number} */ index) => ({
  id: `${kind}_${index}`,
  url: `https://example.test/${kind}_${index}`,
  state,
  createdAt: '2020-01-01T00:00:00Z',
  viewerDidAuthor: item.author === 'tester',
  ...item,
  author: actor(item.author),
});

/** @param {any} item @param {number} index */
const thread = (item, index) => ({
  __typename: 'PullRequestReviewThread',
  id: `thread_${index}`,
  isResolved: false,
  isOutdated: false,
  subjectType: 'LINE',
  ...item,
  comments: connection(item.comments, comment(`inline_${index}`, 'SUBMITTED')),
});

/** @param {any} item @param {number} index */
const check = (item, index) => ({
  __typename: item.context ? 'StatusContext' : 'CheckRun',
  status: 'COMPLETED',
  isRequired: false,
  detailsUrl: `https://example.test/actions/runs/1/job/${index}`,
  checkSuite: { app: { slug: 'github-actions' } },
  ...item,
});

/** @param {import('./github.mjs').GitHub} github @param {any} pull @param {string} origin */
function pullRequest(github, pull, origin) {
  const tip = github.branchTip(pull);
  const rollup = () => {
    if (pull.checksForbidden) throw refusal('FORBIDDEN', 'Resource not accessible by personal access token');
    const checks = github.checksOf(pull);
    return checks.length ? { contexts: connection(checks, check) } : null;
  };
  return {
    ...pull,
    url: `${origin}/${pull.repository}/pull/${pull.number}`,
    author: actor(pull.author),
    baseRef: { refUpdateRule: { requiredStatusCheckContexts: pull.requiredChecks },
      rules: connection(pull.rulesetChecks ?? [], (context) =>
        ({ parameters: { __typename: 'RequiredStatusChecksParameters', requiredStatusChecks: [{ context }] } })), target: { __typename: 'Commit', oid: readRef(`${github.root}/${pull.repository}.git`, `refs/heads/${pull.baseRefName}`) } },
    headRef: tip && { target: { __typename: 'Commit', oid: tip } },
    headRepository: pull.fork && { nameWithOwner: pull.fork, viewerPermission: pull.forkPermission },
    labels: connection(pull.labels, (name) => ({ name })),
    comments: connection(pull.comments, comment('comment', '')),
    reviews: connection(pull.reviews, comment('review', 'COMMENTED')),
    reviewThreads: connection(pull.threads, thread),
    reactions: connection(pull.reactions ?? []),
    baseRefOid: pull.baseRefOid ?? readRef(`${github.root}/${pull.repository}.git`, `refs/heads/${pull.baseRefName}`),
    commits: connection([{ commit: { oid: pull.headRefOid, committedDate: pull.updatedAt, statusCheckRollup: rollup, checkSuites: connection(pull.suites ?? []) } }]),
  };
}

/** @param {import('./github.mjs').GitHub} github @param {any} request @param {string} origin */
export async function query(github, { query: source, variables }, origin) {
  const pulls = [...github.pulls.values()];
  const rootValue = {
    viewer: { login: 'tester' },
    node: (/** @type {{id: string}} */ { id }) => pulls[0].threads.map(thread).find((/** @type {any} */ t) => t.id === id),
    enqueuePullRequest(/** @type {any} */ { input }) {
      const pull = pulls.find((candidate) => candidate.id === input.pullRequestId);
      if (input.expectedHeadOid !== github.branchTip(pull)) throw refusal('UNPROCESSABLE', 'The head has changed.');
      pull.isInMergeQueue = true;
      return {};
    },
    addComment(/** @type {any} */ { input }) {
      pulls.find((pull) => pull.id === input.subjectId).comments.push({ author: 'tester', body: input.body });
      return {};
    },
    updateIssueComment(/** @type {any} */ { input }) {
      const edited = pulls[0].comments[numberIn(input.id)];
      if (edited.author !== 'tester') throw refusal('FORBIDDEN', 'That comment is not yours.');
      edited.body = input.body;
      return {};
    },
    addPullRequestReviewThreadReply(/** @type {any} */ { input }) {
      const drafting = pulls[0].reviews.some((/** @type {any} */ review) => review.author === 'tester' && review.state === 'PENDING');
      const reply = { author: 'tester', body: input.body, state: drafting ? 'PENDING' : 'SUBMITTED' };
      pulls[0].threads[numberIn(input.pullRequestReviewThreadId)].comments.push(reply);
      return { comment: { state: reply.state } };
    },
    resolveReviewThread(/** @type {any} */ { input }) {
      pulls[0].threads[numberIn(input.threadId)].isResolved = true;
      return {};
    },
    repository(/** @type {{owner: string, name: string}} */ { owner, name }) {
      const own = pulls.filter((pull) => pull.repository === `${owner}/${name}`.toLowerCase());
      if (!own.length) throw refusal('NOT_FOUND', `Could not resolve to a Repository with the name '${owner}/${name}'.`);
      return {
        nameWithOwner: own[0].repository,
        viewerPermission: own[0].permission,
        squashMergeAllowed: own[0].mergeMethods.includes('squash'),
        mergeCommitAllowed: own[0].mergeMethods.includes('merge'),
        rebaseMergeAllowed: own[0].mergeMethods.includes('rebase'),
        pullRequests: (/** @type {any} */ page) =>
          connection(own.filter((pull) => page.states.includes(pull.state)), (pull) => pullRequest(github, pull, origin))(page),
        pullRequest(/** @type {{number: number}} */ { number }) {
          const pull = own.find((candidate) => candidate.number === number);
          if (!pull) throw refusal('NOT_FOUND', `Could not resolve to a PullRequest with the number of ${number}.`);
          return pullRequest(github, pull, origin);
        },
      };
    },
  };
  const { data, errors } = await graphql({ schema, source, rootValue, variableValues: variables });
  return { data, errors: errors?.map(({ message, path, extensions }) => ({ message, path, type: extensions.type })) };
}
