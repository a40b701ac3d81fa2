import { buildCommit, FIRST_RELEASE, findCommit } from '../scripts/build-commit.ts';

/** Before any test, so that none spends its time limit on a build. */
export default function setUp() {
  if (findCommit(FIRST_RELEASE)) buildCommit(FIRST_RELEASE);
}
