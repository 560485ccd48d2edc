// Answers GraphQL queries from the stand-in's state, checked against GitHub's published schema.
import { readFileSync } from 'node:fs';
import { buildSchema, graphql } from 'graphql';
import { commitWith } from './checks.mjs';
import { readRef } from './git.mjs';
import { connection, refusal } from './paging.mjs';

const schema = buildSchema(
  readFileSync(new URL('node_modules/@octokit/graphql-schema/schema.graphql', import.meta.url), 'utf8'),
  { assumeValid: true });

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
  pullRequestReview: item.review === undefined ? null : { id: `review_${item.review}` },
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

/** Branch protection shows as one object to admins and as another to everyone else. @param {any} pull */
function rulesOfBase(pull) {
  const protection = (pull.protection || pull.requiredChecks) && {
    requiredStatusCheckContexts: pull.requiredChecks, dismissesStaleReviews: false, requireLastPushApproval: false,
    requiresLinearHistory: false, ...pull.protection,
  };
  const rules = (pull.rulesetChecks ?? []).map((/** @type {string} */ context) => ({
    type: 'REQUIRED_STATUS_CHECKS',
    parameters: { __typename: 'RequiredStatusChecksParameters', requiredStatusChecks: [{ context }] },
  }));
  if (pull.ruleset) {
    const parameters = { __typename: 'PullRequestParameters', dismissStaleReviewsOnPush: false, requireLastPushApproval: false };
    rules.push({ type: 'PULL_REQUEST', parameters: { ...parameters, ...pull.ruleset } });
  }
  const admin = pull.permission === 'ADMIN';
  return { refUpdateRule: admin ? null : protection, branchProtectionRule: admin ? protection : null, rules: connection(rules) };
}

/** @param {import('./github.mjs').GitHub} github @param {any} pull @param {string} oid */
const commitOf = (github, pull, oid) =>
  commitWith(pull, oid, github.checksOf(pull, oid), pull.suitesByCommit[oid] ?? pull.suites);

/** @param {import('./github.mjs').GitHub} github @param {any} pull @param {string} origin */
function pullRequest(github, pull, origin) {
  const tip = github.branchTip(pull);
  const base = readRef(`${github.root}/${pull.repository}.git`, `refs/heads/${pull.baseRefName}`);
  const stack = (pull.stack ?? []).map((/** @type {number} */ number, /** @type {number} */ index) =>
    ({ position: index + 1, pullRequest: github.pulls.get(number) }));
  return {
    ...pull,
    url: `${origin}/${pull.repository}/pull/${pull.number}`,
    author: actor(pull.author),
    baseRef: { ...rulesOfBase(pull), target: { __typename: 'Commit', oid: base } },
    headRef: tip && { target: { __typename: 'Commit', oid: tip } },
    headRepository: pull.fork && { nameWithOwner: pull.fork, viewerPermission: pull.forkPermission },
    labels: connection(pull.labels, (name) => ({ name })),
    comments: connection(pull.comments, comment('comment', '')),
    reviews: connection(pull.reviews, comment('review', 'COMMENTED')),
    reviewThreads: connection(pull.threads, thread),
    reactions: connection(pull.reactions ?? []),
    baseRefOid: pull.baseRefOid ?? base,
    mergeable: pull.mergeStateStatus === 'DIRTY' ? 'CONFLICTING' : 'MERGEABLE',
    autoMergeRequest: pull.autoMerge ? { mergeMethod: 'SQUASH' } : null,
    stackEntry: pull.stack && { position: pull.stack.indexOf(pull.number) + 1, stack: { entries: connection(stack) } },
    // Commits are listed by their dates, so the last is not always the head.
    commits: () => connection([{ commit: commitOf(github, pull, pull.lastCommit ?? pull.headRefOid) }])({ last: 1 }),
    statusCheckRollup: () => commitOf(github, pull, pull.headRefOid).statusCheckRollup(),
    potentialMergeCommit: {
      ...commitWith(pull, 'f'.repeat(40), pull.mergeChecks ?? [], []),
      parents: connection([{ oid: base }, { oid: pull.testMergeOf ?? pull.headRefOid }]),
    },
  };
}

/** @param {import('./github.mjs').GitHub} github @param {any} request @param {string} origin */
export async function query(github, { query: source, variables }, origin) {
  const pulls = [...github.pulls.values()];
  const unknown = pulls[0]?.olderServer && source.match(/stackEntry|allowedMergeMethods/);
  if (unknown) return { errors: [{ message: `Field '${unknown[0]}' doesn't exist on type 'PullRequest'` }] };
  const rootValue = {
    dequeuePullRequest(/** @type {any} */ { input }) {
      pulls.find((pull) => pull.id === input.id).isInMergeQueue = false;
      return {};
    },
    disablePullRequestAutoMerge(/** @type {any} */ { input }) {
      pulls.find((pull) => pull.id === input.pullRequestId).autoMerge = false;
      return {};
    },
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
        object: (/** @type {{oid: string}} */ { oid }) => commitOf(github, own.find((pull) => pull.headRefOid === oid) ?? own[0], oid),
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
